package compat

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/nimk"
	"example.com/nimk/internal/testkit"
)

// testdata/format1.* stand for what users have stored. They have no -update:
// every release must read them as they are.

type stored struct {
	Position nimk.Position
	Draw     nimk.Draw
	Index    int // of the draw in the position, or -1 if it is illegal there
}

var format1 = []stored{
	{nimk.Position{}, nimk.Draw{}, -1},
	{testkit.Normal(2, 1, 2, 3), nimk.NewDraw(1, 0, 0), 11},
	{testkit.Normal(2, 3, 5, 7), nimk.NewDraw(0, 2, 4), 19},
	{testkit.Misere(2, 3, 5, 7), nimk.NewDraw(3, 5, 0), 85},
	{testkit.Misere(5000), nimk.NewDraw(0), -1},
	{testkit.Normal(1, 0, 0, 0), nimk.NewDraw(-1, 256, math.MinInt32), -1},
	{testkit.Normal(math.MaxInt32, 0, math.MaxInt32), nimk.NewDraw(0, math.MaxInt32), math.MaxInt32 - 1},
	{testkit.Normal(2, 1, 500, 1000), nimk.NewDraw(0, 100, 200), 100*1001 + 200 - 1},
	{testkit.Normal(14, testkit.Repeat(1, 14)...), nimk.NewDraw(1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1), 1<<13 + 3 - 1},
}

func readGolden(t *testing.T, extension string) []byte {
	data, err := os.ReadFile("testdata/format1." + extension)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func checkFormat1(t *testing.T, got []stored, err error) {
	t.Helper()
	if diff := cmp.Diff(format1, got); diff != "" || err != nil {
		t.Errorf("error %v, (-want +got):\n%s", err, diff)
	}
}

func TestFormat1Text(t *testing.T) {
	var got []stored
	for line := range bytes.Lines(readGolden(t, "txt")) {
		fields := bytes.Split(line, []byte("|"))
		var s stored
		_, err := fmt.Sscan(string(fields[2]), &s.Index)
		if err := errors.Join(err, s.Position.UnmarshalText(fields[0]), s.Draw.UnmarshalText(fields[1])); err != nil {
			t.Errorf("%s: %v", line, err)
		}
		position, _ := s.Position.MarshalBinary()
		draw, _ := s.Draw.MarshalBinary()
		if fmt.Sprintf("%v|%v|%d\n", s.Position, s.Draw, s.Index) != string(line) || !bytes.Equal(position, fields[0]) || !bytes.Equal(draw, fields[1]) {
			t.Errorf("%s is now written as %v, or in binary as %s|%s", line, s, position, draw)
		}
		got = append(got, s)
	}
	checkFormat1(t, got, nil)
}

func TestFormat1JSON(t *testing.T) {
	golden := readGolden(t, "json")
	var got []stored
	err := json.Unmarshal(golden, &got)
	checkFormat1(t, got, err)
	if written, _ := json.MarshalIndent(format1, "", "\t"); !bytes.Equal(written, bytes.TrimSpace(golden)) {
		t.Errorf("the JSON is now written as:\n%s", written)
	}
}

func TestFormat1Gob(t *testing.T) {
	var fresh bytes.Buffer
	if err := gob.NewEncoder(&fresh).Encode(format1); err != nil {
		t.Fatal(err)
	}
	for _, data := range [][]byte{readGolden(t, "gob"), fresh.Bytes()} {
		var got []stored
		err := gob.NewDecoder(bytes.NewReader(data)).Decode(&got)
		checkFormat1(t, got, err)
	}
}

func TestFormat1Indices(t *testing.T) {
	for _, s := range format1 {
		if s.Index >= 0 {
			testkit.CheckIndex(t, s.Position, s.Index, s.Draw)
		}
	}
}

package interop

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"encoding/xml"
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	goccy "github.com/goccy/go-yaml"
	pelletier "github.com/pelletier/go-toml/v2"
	yaml "go.yaml.in/yaml/v3"

	"example.com/nimk"
)

type level struct {
	Start nimk.Position `yaml:"start,omitempty" toml:"start,omitempty"`
	Hint  nimk.Draw     `yaml:"hint,omitempty" toml:"hint,omitempty"`
}

// levels has values that an encoder could take for empty, for a number or for a key.
var levels = []level{
	{},
	{nimk.MustPosition([]int{3, 5, 7}, 2), nimk.NewDraw(0, 2, 4)},
	{nimk.MustPosition(nil, 2), nimk.NewDraw(0)},
	{nimk.Position{}.WithMisere(true), nimk.NewDraw(10)},
	{nimk.MustPosition([]int{0}, 1), nimk.NewDraw(1, 500)},
	{nimk.MustPosition([]int{math.MaxInt}, math.MaxInt), nimk.NewDraw(math.MaxInt)},
	{nimk.MustPosition(slices.Repeat([]int{300}, 100), 3), nimk.NewDraw(slices.Repeat([]int{-1}, 100)...)},
}

// earlier stands for what a variable held before it was decoded into.
var earlier = level{nimk.MustPosition([]int{9}, 9), nimk.NewDraw(9)}

// A value is either of the types that are stored.
type value interface {
	nimk.Position | nimk.Draw
	String() string
}

// A holder wraps a list or map, as a TOML or XML file cannot be one itself.
type holder[T any] struct{ Values T }

type format struct {
	marshal   func(any) ([]byte, error)
	unmarshal func([]byte, any) error
}

var (
	yamls = map[string]format{"go-yaml": {yaml.Marshal, yaml.Unmarshal}, "goccy": {goccy.Marshal, goccy.Unmarshal}}
	tomls = map[string]format{"BurntSushi": {toml.Marshal, toml.Unmarshal}, "pelletier": {pelletier.Marshal, pelletier.Unmarshal}}
	jsons = map[string]format{"json": {json.Marshal, json.Unmarshal}}
	xmls  = map[string]format{"xml": {xml.Marshal, xml.Unmarshal}}
	gobs  = map[string]format{"gob": {
		func(v any) ([]byte, error) {
			var stream bytes.Buffer
			err := gob.NewEncoder(&stream).Encode(v)
			return stream.Bytes(), err
		},
		func(data []byte, v any) error { return gob.NewDecoder(bytes.NewReader(data)).Decode(v) },
	}}
)

func joined(sets ...map[string]format) map[string]format {
	all := map[string]format{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return all
}

func everyFormat() map[string]format { return joined(jsons, yamls, tomls, xmls, gobs) }

// roundTrip writes v, and reads that into the destination.
func (f format) roundTrip(v, destination any) error {
	data, err := f.marshal(v)
	return errors.Join(err, f.unmarshal(data, destination))
}

func TestOmitemptyOmitsOnlyZero(t *testing.T) {
	for name, f := range joined(yamls, tomls) {
		for _, l := range levels {
			data, err := f.marshal(l)
			if omitted := !bytes.Contains(data, []byte("start")); omitted != (l == level{}) || err != nil {
				t.Errorf("%s: %v was written as %q, %v", name, l, data, err)
			}
		}
	}
}

func TestYAMLAsTyped(t *testing.T) {
	for text, want := range map[string]level{
		"start: k=2:3,5,7\nhint: 0,2,4":                   levels[1],
		"start: 'k=2: 3 5 7'\nhint: [0, 2, 4]":            levels[1],
		"start: |\n  k=2:\n  3 5 7\nhint:\n- 0\n- 2\n- 4": levels[1],
		"a: &a [0, 2, 4]\nhint: *a":                       {earlier.Start, levels[1].Hint},
		"hint: !!seq [0, 2, 4]":                           {earlier.Start, levels[1].Hint},
		"hint: 7":                                         {earlier.Start, nimk.NewDraw(7)},
		"hint: !!str 7":                                   {earlier.Start, nimk.NewDraw(7)},
		"hint: [-1, 500]":                                 {earlier.Start, nimk.NewDraw(-1, 500)},
		"hint: []":                                        {Start: earlier.Start},
		"start: null\nhint:":                              earlier,
	} {
		for name, f := range yamls {
			if got := earlier; f.unmarshal([]byte(text), &got) != nil || got != want {
				t.Errorf("%s: %q gave %v, want %v", name, text, got, want)
			}
		}
	}
}

func TestBadYAMLChangesNothing(t *testing.T) {
	for _, c := range []struct {
		text string
		want error
		fact string
	}{
		{"start: {k: 2, piles: [3, 5, 7]}", nimk.ErrSyntax, "k=2:3,5,7"},
		{"start:\n  k=2: 3 5 7", nimk.ErrSyntax, "k=2:3,5,7"},
		{"start: {}", nimk.ErrSyntax, "k=2:3,5,7"},
		{"start: [3, 5, 7]", nimk.ErrSyntax, "k=2:3,5,7"},
		{"start: 3", nimk.ErrSyntax, "k=2:3,5,7"},
		{"start: k=0:3", nimk.ErrBadK, "k is 0"},
		{"hint: {pile: 1, count: 2}", nimk.ErrSyntax, "[0, 2, 4]"},
		{"hint: [1, null]", nimk.ErrSyntax, "[0, 2, 4]"},
		{"hint: [[1]]", nimk.ErrSyntax, "[0, 2, 4]"},
		{"hint: ['1']", nimk.ErrSyntax, "[0, 2, 4]"},
		{"hint: [0, 1.5]", nimk.ErrSyntax, `count 1 is "1.5"`},
		{"hint: [true]", nimk.ErrSyntax, `"true"`},
		{"hint: 1,000", nimk.ErrSyntax, "leading zero"},
		{"hint: [9223372036854775808]", nimk.ErrTooLarge, "does not fit"},
	} {
		for name, f := range yamls {
			got := earlier
			if err := f.unmarshal([]byte(c.text), &got); !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.fact) || got != earlier {
				t.Errorf("%s: %q gave %v, %v; want an error that mentions %s", name, c.text, got, err, c.fact)
			}
		}
	}
}

package interop

// These are the traps that the habits of docs/storage.md avoid. If one fails, see whether
// that page still gives a true example.
//
// go.mod pins the YAML and TOML packages, but not the standard library, which may mend a
// fault in any release. So its packages appear here only for what they document.

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/BurntSushi/toml"
	goccy "github.com/goccy/go-yaml"
	pelletier "github.com/pelletier/go-toml/v2"
	yaml "go.yaml.in/yaml/v3"

	"example.com/nimk"
)

func TestPelletierPassesOverTables(t *testing.T) {
	var got level
	for _, table := range []string{"start = {k = 2, piles = [3, 5, 7]}", "hint = {pile = 1, count = 2}"} {
		for _, before := range []level{earlier, {}} {
			got = before
			if err := pelletier.Unmarshal([]byte(table), &got); err != nil || got != before {
				t.Errorf("pelletier read %q as %v, %v", table, got, err)
			}
		}
		if toml.Unmarshal([]byte(table), &got) == nil {
			t.Errorf("BurntSushi read %q as %v", table, got)
		}
	}
}

func TestGoccyConvertsUnquotedNumbers(t *testing.T) {
	for number, count := range map[string]int{"[010]": 8, "[0x10]": 16, "1.000": 1} {
		var got level
		bare, quoted := []byte("hint: "+number), []byte(`hint: "`+number+`"`)
		if err := goccy.Unmarshal(bare, &got); err != nil || got.Hint != nimk.NewDraw(count) {
			t.Errorf("goccy read %s as %v, %v", bare, got.Hint, err)
		}
		if err := goccy.Unmarshal(quoted, &got); !errors.Is(err, nimk.ErrSyntax) {
			t.Errorf("goccy read %s with error %v", quoted, err)
		}
		if err := yaml.Unmarshal(bare, &got); !errors.Is(err, nimk.ErrSyntax) {
			t.Errorf("go-yaml read %s with error %v", bare, err)
		}
	}
}

func TestListsNeedQuotes(t *testing.T) {
	draw := nimk.NewDraw
	for list, want := range map[string][]nimk.Draw{
		`[0,2,4]`:            {draw(0), draw(2), draw(4)},
		`["0,2,4"]`:          {draw(0, 2, 4)},
		`[0,2,4, 1,0,0]`:     {draw(0), draw(2), draw(4), draw(1), draw(0), draw(0)},
		`["0,2,4", "1,0,0"]`: {draw(0, 2, 4), draw(1, 0, 0)},
	} {
		for text, formats := range map[string]map[string]format{"moves: " + list: yamls, "moves = " + list: tomls} {
			for name, f := range formats {
				var got struct{ Moves []nimk.Draw }
				if err := f.unmarshal([]byte(text), &got); err != nil || !slices.Equal(got.Moves, want) {
					t.Errorf("%s read %s as %v, %v", name, text, got.Moves, err)
				}
			}
		}
	}
}

func TestYAMLFlowMappingsNeedQuotes(t *testing.T) {
	type named struct {
		Name  string
		Start nimk.Position
		Hint  nimk.Draw
	}
	for text, want := range map[string]map[string]named{
		"{name: x, start: k=2:3,5,7}": {"go-yaml": {Name: "x", Start: nimk.MustPosition([]int{3}, 2)}, "goccy": {}},
		"{name: x, hint: 0,2,4}":      {"go-yaml": {Name: "x", Hint: nimk.NewDraw(0)}, "goccy": {}},
		`{name: x, start: "k=2:3,5,7", hint: "0,2,4"}`: {
			"go-yaml": {"x", levels[1].Start, levels[1].Hint}, "goccy": {"x", levels[1].Start, levels[1].Hint},
		},
	} {
		for name, f := range yamls {
			var got named
			if err := f.unmarshal([]byte(text), &got); err != nil || got != want[name] {
				t.Errorf("%s read %s as %v, %v", name, text, got, err)
			}
		}
	}
}

func TestGoYAMLDropsNullsFromLists(t *testing.T) {
	checkNullInList(t, earlier.Start)
	checkNullInList(t, earlier.Hint)
}

func checkNullInList[T value](t *testing.T, v T) {
	var zero T
	list := []byte("- null\n- " + v.String())
	for name, want := range map[string][]T{"go-yaml": {v}, "goccy": {zero, v}} {
		var got []T
		if err := yamls[name].unmarshal(list, &got); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s read %q as %v, %v", name, list, got, err)
		}
		var pointers []*T
		if err := yamls[name].unmarshal(list, &pointers); err != nil || len(pointers) != 2 || pointers[0] != nil {
			t.Errorf("%s read %q as the pointers %v, %v", name, list, pointers, err)
		}
	}
}

func TestTOMLLosesNilInListsAndMaps(t *testing.T) {
	checkNilInTOML(t, earlier.Start)
	checkNilInTOML(t, earlier.Hint)
}

func checkNilInTOML[T value](t *testing.T, v T) {
	inList, inMap := holder[[]*T]{[]*T{nil, &v}}, holder[map[string]*T]{map[string]*T{"a": nil}}
	for name, want := range map[string][2]string{"BurntSushi": {"error", "changed"}, "pelletier": {"panic", "changed"}} {
		if got := [2]string{fate(tomls[name], inList), fate(tomls[name], inMap)}; got != want {
			t.Errorf("%s: a nil %T in a list and a map gave %v, want %v", name, &v, got, want)
		}
	}
	var got holder[map[string]*T]
	if err := tomls["pelletier"].roundTrip(inMap, &got); err != nil || !reflect.DeepEqual(got.Values["a"], new(T)) {
		t.Errorf("pelletier read back %v, %v; want a zero value", got, err)
	}
}

// fate says what a round trip does to v.
func fate[T any](f format, v T) (outcome string) {
	defer func() {
		if recover() != nil {
			outcome = "panic"
		}
	}()
	var got T
	if f.roundTrip(v, &got) != nil {
		return "error"
	} else if !reflect.DeepEqual(got, v) {
		return "changed"
	}
	return "kept"
}

func TestOptionsDropPointersToZero(t *testing.T) {
	checkPointerToZero[nimk.Position](t)
	checkPointerToZero[nimk.Draw](t)
}

func checkPointerToZero[T value](t *testing.T) {
	type pointers struct {
		Omitted *T `yaml:",omitempty" toml:",omitzero"`
		Kept    *T
	}
	for name, f := range joined(yamls, tomls) {
		var got pointers
		err := f.roundTrip(pointers{new(T), new(T)}, &got)
		if err != nil || got.Kept == nil || (got.Omitted == nil) == (name == "BurntSushi") {
			t.Errorf("%s kept the pointers %#v, %v", name, got, err)
		}
	}
}

func TestEmbeddingHidesOtherFields(t *testing.T) {
	type position struct {
		nimk.Position
		Name string
	}
	type draw struct {
		nimk.Draw
		Name string
	}
	type record struct {
		Start position
		Hint  draw
	}
	for name, f := range joined(yamls, tomls, xmls, gobs) {
		var got record
		err := f.roundTrip(record{position{earlier.Start, "lost"}, draw{earlier.Hint, "lost"}}, &got)
		if err != nil || got != (record{position{Position: earlier.Start}, draw{Draw: earlier.Hint}}) {
			t.Errorf("%s read back %v with the names %q and %q, %v", name, got, got.Start.Name, got.Hint.Name, err)
		}
	}
}

func TestEmbeddingBothLosesBoth(t *testing.T) {
	type both struct {
		nimk.Position
		nimk.Draw
		Name string
	}
	type record struct{ Level both }
	for name, f := range tomls {
		var got record
		if err := f.roundTrip(record{both{earlier.Start, earlier.Hint, "kept"}}, &got); err != nil || got.Level != (both{Name: "kept"}) {
			t.Errorf("%s read back %v, %v", name, got, err)
		}
	}
}

func TestOnlyBurntSushiRefusesKeys(t *testing.T) {
	checkAsKey(t, earlier.Start)
	checkAsKey(t, levels[1].Hint)
}

func checkAsKey[T value](t *testing.T, key T) {
	for name, f := range joined(yamls, tomls) {
		var got map[T]int
		if name == "BurntSushi" {
			_, err := f.marshal(map[T]int{key: 1})
			if readErr := f.unmarshal([]byte(`"`+key.String()+`" = 1`), &got); err == nil || readErr == nil {
				t.Errorf("%s wrote the key %v with error %v, and read it with %v", name, key, err, readErr)
			}
		} else if err := f.roundTrip(map[T]int{key: 1}, &got); err != nil || got[key] != 1 {
			t.Errorf("%s read back %v, %v", name, got, err)
		}
	}
}

package interop

// These follow the advice of docs/storage.md, which must work in every release of Go.

import (
	"reflect"
	"testing"

	"example.com/nimk"
)

type savedGame struct {
	Opening      nimk.Position
	PersonStarts bool
	Draws        []nimk.Draw
}

// checkKept requires that want, read back into a fresh variable, is whole.
func checkKept[T any](t *testing.T, formats map[string]format, want T) {
	t.Helper()
	for name, f := range formats {
		var got T
		if err := f.roundTrip(want, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s read %#v back as %#v, %v", name, want, got, err)
		}
	}
}

func TestSavedGameRoundTrips(t *testing.T) {
	checkKept(t, everyFormat(), savedGame{levels[1].Start, true, []nimk.Draw{nimk.NewDraw(0, 2, 4), nimk.NewDraw(1, 0, 0)}})
}

func TestEmptySavedGameHasAZeroOpening(t *testing.T) {
	for text, formats := range map[string]map[string]format{"": tomls, "{}": joined(jsons, yamls), "<savedGame/>": xmls} {
		for name, f := range formats {
			var got savedGame
			if err := f.unmarshal([]byte(text), &got); err != nil || !got.Opening.IsZero() {
				t.Errorf("%s read %q as %v, %v", name, text, got, err)
			}
		}
	}
}

func TestNamedFieldsRoundTrip(t *testing.T) {
	for _, want := range levels {
		checkKept(t, everyFormat(), want)
	}
}

func TestPointersTellNilFromZero(t *testing.T) {
	checkPointers(t, earlier.Start)
	checkPointers(t, earlier.Hint)
}

func checkPointers[T value](t *testing.T, v T) {
	type fields struct{ Missing, Zero, Present *T }
	checkKept(t, everyFormat(), fields{nil, new(T), &v})

	// Not gob or XML: as of Go 1.27, gob panics on both, and xml drops nil from a list and refuses any map.
	checkKept(t, joined(jsons, yamls), holder[[]*T]{[]*T{nil, new(T), &v}})
	checkKept(t, joined(jsons, yamls), holder[map[string]*T]{map[string]*T{"missing": nil, "zero": new(T), "present": &v}})
}

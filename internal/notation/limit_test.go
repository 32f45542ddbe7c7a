package notation

import (
	"errors"
	"slices"
	"testing"

	"example.com/nimk/internal/fault"
)

// yamlList stands for a YAML package that has read [4, 5, 6].
func yamlList(into any) error {
	switch into := into.(type) {
	case *any:
		*into = []any{4, 5, 6}
	case *[]string:
		*into = []string{"4", "5", "6"}
	}
	return nil
}

func TestEveryReaderTakesAListAtItsLimit(t *testing.T) {
	for name, read := range map[string]func(limit int) ([]int, error){
		"position":    func(limit int) ([]int, error) { _, piles, err := ParsePosition("k=1:4,5,6", limit); return piles, err },
		"draw":        func(limit int) ([]int, error) { return ParseDraw("4 5 6,", limit) },
		"JSON array":  func(limit int) ([]int, error) { return ParseJSONDraw("[4,5,6]", limit) },
		"JSON string": func(limit int) ([]int, error) { return ParseJSONDraw(`"4,5,6"`, limit) },
		"YAML": func(limit int) ([]int, error) {
			counts, _, err := ReadYAMLCounts(yamlList, limit, "")
			return counts, err
		},
	} {
		if got, err := read(3); !slices.Equal(got, []int{4, 5, 6}) || err != nil {
			t.Errorf("%s at the limit: got %v, %v", name, got, err)
		}
		if _, err := read(2); !errors.Is(err, fault.ErrTooLarge) {
			t.Errorf("%s past the limit: error %v", name, err)
		}
	}
}

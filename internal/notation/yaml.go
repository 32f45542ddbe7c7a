package notation

import (
	"encoding"

	"example.com/nimk/internal/fault"
)

// ReadYAML passes a YAML scalar on as text. An error says that the value is not
// what is wanted.
func ReadYAML(unmarshal func(any) error, into encoding.TextUnmarshaler, want string) error {
	var text string
	if unmarshal(&text) != nil {
		return fault.Errorf(fault.ErrSyntax, "this YAML value is not %s", want)
	}
	return into.UnmarshalText([]byte(text))
}

// ReadYAMLCounts reads at most limit counts, if the YAML value is a sequence.
func ReadYAMLCounts(unmarshal func(any) error, limit int, want string) (counts []int, isSequence bool, err error) {
	// Asked for ints, YAML packages would truncate 1.5, and drop or zero a null.
	// Asked for a slice, goccy/go-yaml panics on a tagged scalar.
	var value any
	err = unmarshal(&value)
	elements, isSequence := value.([]any)
	if err != nil || !isSequence {
		return nil, false, nil
	}
	if len(elements) > limit {
		return nil, true, fault.Errorf(fault.ErrTooLarge, "YAML has %d counts, but the limit is %d", len(elements), limit)
	}
	var texts []string // go-yaml gives these as typed, so 010 is refused, not read as 8
	ok := unmarshal(&texts) == nil && len(texts) == len(elements)
	counts = make([]int, len(elements))
	for i, element := range elements {
		if _, isString := element.(string); !ok || isString || element == nil {
			return nil, true, fault.Errorf(fault.ErrSyntax, "this YAML sequence is not all integers, so it is not %s", want)
		}
		if counts[i], err = parseField(texts[i], "count", i); err != nil {
			return nil, true, err
		}
	}
	return counts, true, nil
}

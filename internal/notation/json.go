package notation

import (
	"encoding/json"
	"strings"

	"example.com/nimk/internal/fault"
)

const jsonSpace = " \t\r\n"

// IsJSONNull reports whether data is JSON's null.
func IsJSONNull(data string) bool { return strings.Trim(data, jsonSpace) == "null" }

// ParseJSONDraw reads at most limit counts from a JSON string or array.
func ParseJSONDraw(data string, limit int) ([]int, error) {
	data = strings.Trim(data, jsonSpace)
	var text string
	switch {
	case strings.HasPrefix(data, "[") && json.Valid([]byte(data)):
		return parseJSONArray(strings.Trim(data[1:len(data)-1], jsonSpace), limit)
	case strings.HasPrefix(data, `"`) && json.Unmarshal([]byte(data), &text) == nil:
		return ParseDraw(text, limit)
	}
	return nil, notAJSONDraw(data)
}

// notAJSONDraw names what data is instead. In quotes, valid JSON would look like
// a string, and the string "0" is a draw.
func notAJSONDraw(data string) error {
	var cause string
	switch {
	case !json.Valid([]byte(data)):
		cause = "the text " + quote(data) + " is not valid JSON"
	case data[0] == '{':
		cause = "a JSON object is not a draw"
	case data[0] == '-' || isDigit(data[0]):
		cause = "a bare JSON number is not a draw"
	default: // true, false or null
		cause = "JSON's " + data + " is not a draw"
	}
	return fault.Errorf(fault.ErrSyntax, `%s; write one draw as "0,2,4" or [0,2,4], and a list of draws as ["0,2,4"] or [[0,2,4]]`, cause)
}

// parseJSONArray reads the inside of a valid array. Package json would take a
// null element for 0, and parseList would suspect [1,500, 2] of digit grouping.
func parseJSONArray(elements string, limit int) ([]int, error) {
	counts, err := reserve(elements, "count", limit)
	if err != nil || elements == "" {
		return nil, err
	}
	for element := range strings.SplitSeq(elements, ",") {
		count, err := parseField(strings.Trim(element, jsonSpace), "count", len(counts))
		if err != nil {
			return nil, err
		}
		counts = append(counts, count)
	}
	return counts, nil
}

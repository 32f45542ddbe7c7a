package notation

import (
	"strings"

	"example.com/nimk/internal/fault"
)

// ParseDraw reads at most limit counts.
func ParseDraw(s string, limit int) ([]int, error) { return parseList(s, "count", limit) }

// parseList reads at most limit numbers. Errors call each of them a noun.
func parseList(s, noun string, limit int) ([]int, error) {
	s, err := stripBrackets(s)
	if err != nil {
		return nil, err
	}
	numbers, err := reserve(s, noun, limit)
	if err != nil {
		return nil, err
	}
	var style separatorStyle
	var before gap
	for previous := s; s != ""; {
		field, rest := cutField(s, ",;")
		n, err := parseField(field, noun, len(numbers))
		if err != nil {
			return nil, err
		}
		// Only a gap between two numbers can group digits.
		if problem := style.check(before, s); problem != "" {
			return nil, fault.Errorf(fault.ErrSyntax, "after %s %d, at %s: %s", noun, len(numbers)-1, quote(previous), problem)
		}
		numbers, previous = append(numbers, n), s
		before, s = cutGap(rest)
	}
	return numbers, nil
}

// reserve returns room for the numbers in s. Counting them first refuses an
// overlong list before any memory is spent on it.
func reserve(s, noun string, limit int) ([]int, error) {
	n, inNumber := 0, false
	for i := range len(s) {
		digit := isDigit(s[i])
		if digit && !inNumber {
			n++
		}
		inNumber = digit
	}
	if n > limit {
		return nil, fault.Errorf(fault.ErrTooLarge, "text has %d %ss, but the limit is %d", n, noun, limit)
	}
	return make([]int, 0, n), nil
}

func parseField(field, noun string, index int) (int, error) {
	n, flaw := parseNumber(field)
	switch {
	case flaw == nil:
		return n, nil
	case field == "":
		return 0, fault.Errorf(fault.ErrSyntax, "%s %d is missing: a separator has no number before it", noun, index)
	case strings.ContainsAny(field, openers+closers):
		return 0, fault.Errorf(fault.ErrSyntax, "%s %d is %s, with a stray bracket; one pair may enclose the whole list", noun, index, quote(field))
	}
	return 0, fault.Errorf(flaw.sentinel, "%s %d is %s, %s", noun, index, quote(field), flaw.reason)
}

const openers, closers = "([{", ")]}"

// stripBrackets removes the blanks, and one pair of brackets, around a list.
func stripBrackets(s string) (string, error) {
	s = strings.TrimFunc(s, isBlank)
	for i := range len(openers) {
		opener, closer := openers[i:i+1], closers[i:i+1]
		if inner, opened := strings.CutPrefix(s, opener); opened {
			inner, closed := strings.CutSuffix(inner, closer)
			if !closed {
				return "", fault.Errorf(fault.ErrSyntax, "the list opens with bracket %q but does not end with %q", opener, closer)
			}
			return strings.TrimFunc(inner, isBlank), nil
		}
	}
	return s, nil
}

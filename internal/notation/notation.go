// Package notation turns text into numbers and back. It writes one frozen form,
// and reads whatever people type or paste, so long as it has only one meaning.
package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/nimk/internal/fault"
)

// Rules is the part of a position that stands before the colon.
type Rules struct {
	K      int
	Misere bool
}

// AppendRules appends the rules and their colon.
func AppendRules(text []byte, r Rules) []byte {
	text = strconv.AppendInt(append(text, "k="...), int64(r.K), 10)
	if r.Misere {
		text = append(text, ",misere"...)
	}
	return append(text, ':')
}

// AppendList appends the numbers with separator between them. It grows text once,
// and only if it must.
func AppendList(text []byte, numbers []int, separator string) []byte {
	size := 0
	for _, n := range numbers {
		size += len(separator) + decimalLen(n)
	}
	text = slices.Grow(text, max(0, size-len(separator)))
	for i, n := range numbers {
		if i > 0 {
			text = append(text, separator...)
		}
		text = strconv.AppendInt(text, int64(n), 10)
	}
	return text
}

func decimalLen(n int) int {
	length, magnitude := 1, uint64(n)
	if n < 0 {
		length, magnitude = 2, -magnitude
	}
	for power := uint64(10); power <= magnitude; power *= 10 {
		length++
	}
	return length
}

// A flaw is what is wrong with a field, worded to follow the quoted field.
type flaw struct {
	sentinel error
	reason   string
}

var (
	notANumber  = &flaw{fault.ErrSyntax, "which is not a whole number in decimal digits"}
	leadingZero = &flaw{fault.ErrSyntax, "whose leading zero may mean digit grouping; write plain digits, as in 1000"}
	outOfRange  = &flaw{fault.ErrTooLarge, "which does not fit a " + strconv.Itoa(strconv.IntSize) + "-bit int"}
)

func parseNumber(field string) (int, *flaw) {
	digits := strings.TrimPrefix(field, "-")
	for i := range len(digits) {
		if !isDigit(digits[i]) {
			return 0, notANumber
		}
	}
	switch {
	case digits == "":
		return 0, notANumber
	case len(digits) > 1 && digits[0] == '0':
		return 0, leadingZero
	case len(digits) > len("9223372036854775808"): // Atoi would copy it all into its error
		return 0, outOfRange
	}
	n, err := strconv.Atoi(field)
	if err != nil {
		return 0, outOfRange
	}
	return n, nil
}

const byteOrderMark = '\ufeff'

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == byteOrderMark }

func skipBlanks(s string) string { return strings.TrimLeftFunc(s, isBlank) }

// cutField splits s before the first blank, or the first of the ASCII
// characters in stops.
func cutField(s, stops string) (field, rest string) {
	for i, r := range s {
		if '0' <= r && r <= '9' {
			continue
		}
		if isBlank(r) || r < utf8.RuneSelf && strings.IndexByte(stops, byte(r)) >= 0 {
			return s[:i], s[i:]
		}
	}
	return s, ""
}

// quote returns the start of s, quoted, so that a message stays short.
func quote(s string) string {
	const limit = 40
	if len(s) <= limit {
		return strconv.Quote(s)
	}
	end := limit
	for end > limit-utf8.UTFMax && !utf8.RuneStart(s[end]) {
		end--
	}
	return strconv.Quote(s[:end]) + "..."
}

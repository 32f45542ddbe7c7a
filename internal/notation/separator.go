package notation

import "strings"

// A gap is what stands between two numbers: blanks, and at most one comma or
// semicolon.
type gap struct {
	text    string
	kind    rune // ',' or ';', else ' ' for white space, else 0
	newline bool
}

func cutGap(s string) (g gap, rest string) {
	for i, r := range s {
		switch {
		case (r == ',' || r == ';') && g.kind != ',' && g.kind != ';':
			g.kind = r
		case !isBlank(r):
			g.text = s[:i]
			return g, s[i:]
		case r != byteOrderMark:
			g.newline = g.newline || isLineEnd(r)
			if g.kind == 0 {
				g.kind = ' '
			}
		}
	}
	g.text = s
	return g, ""
}

func isLineEnd(r rune) bool {
	return '\n' <= r && r <= '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// A separatorStyle is what a list's gaps have been so far. It catches lists in
// which some separators may really group digits, as in "1,500 2,500".
type separatorStyle struct {
	kind          rune
	spacedComma   bool
	groupingComma bool // a bare comma before three digits
}

// check notes a gap, given the text after it, and returns any objection.
func (style *separatorStyle) check(g gap, next string) string {
	const remedy = " may mean digit grouping; write plain digits, with one kind of separator"
	switch {
	case g.text == "", g.kind == ' ' && g.newline:
		return ""
	case g.kind == 0:
		return "a byte order mark is invisible, and cannot separate numbers"
	case style.kind != 0 && style.kind != g.kind:
		return "mixed separators" + remedy
	case g.kind == ' ' && isGroupingSpace(g.text) && startsWithThreeDigits(next):
		return "a no-break or thin space before three digits" + remedy
	case g.text == ",":
		style.groupingComma = style.groupingComma || startsWithThreeDigits(next)
	case g.kind == ',' && !g.newline && strings.Trim(g.text, string(byteOrderMark)) != ",":
		style.spacedComma = true
	}
	if style.groupingComma && style.spacedComma {
		return "a bare comma before three digits, where others have a space," + remedy
	}
	style.kind = g.kind
	return ""
}

// isGroupingSpace reports whether s is a no-break, figure, thin, hair or narrow
// no-break space: the ones that typesetters put between thousands.
func isGroupingSpace(s string) bool {
	return s == "\u00a0" || s == "\u2007" || s == "\u2009" || s == "\u200a" || s == "\u202f"
}

// startsWithThreeDigits reports whether s starts with exactly three digits.
func startsWithThreeDigits(s string) bool {
	return len(s) >= 3 && isDigit(s[0]) && isDigit(s[1]) && isDigit(s[2]) && (len(s) == 3 || !isDigit(s[3]))
}

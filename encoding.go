package nimk

import (
	"fmt"

	"example.com/nimk/internal/notation"
)

// ParsePosition reads the form that [Position.String] writes, such as
// "k=2:3,5,7" or "k=2,misere:3,5,7", and the ways people type it:
//
//   - Letters may be in either case. Misère may have its accent, and may come
//     before k.
//   - White space and byte order marks may surround any part.
//   - The piles may be enclosed in one pair of (), [] or {}.
//   - The piles are separated by commas, by semicolons or by white space, and
//     one separator may trail. A line end separates piles in any list.
//
// Numbers are plain decimal digits, never grouped: "k=2:1,500" has two piles.
// Text that looks as if it groups digits is refused, not guessed at. The signs
// are a leading zero ("1,000"), mixed separators ("1,500 2,500"), a bare comma
// before three digits where other commas have a space ("1,500, 2,500"), and a
// lone no-break or thin space before three digits.
//
// Malformed text, an unknown rule included, gives [ErrSyntax], and a number
// that does not fit an int gives [ErrTooLarge]. The other errors are those of
// [NewPosition].
func ParsePosition(s string) (Position, error) {
	rules, piles, err := notation.ParsePosition(s, maxPiles)
	if err != nil {
		return Position{}, err
	}
	p, err := NewPosition(piles, rules.K)
	if err != nil {
		return Position{}, err
	}
	return p.WithMisere(rules.Misere), nil
}

// String returns the text form of p: "k=2:3,5,7", or "k=2,misere:3,5,7", or
// "k=1:" with no piles. The form is frozen, and [ParsePosition] reads it.
func (p Position) String() string { return string(p.text()) }

func (p Position) text() []byte {
	text := notation.AppendRules(make([]byte, 0, 16+3*p.Len()), notation.Rules{K: p.K(), Misere: p.IsMisere()})
	return notation.AppendList(text, p.piles.Unpack(scratch()), ",")
}

// GoString returns a Go expression whose value is p.
func (p Position) GoString() string {
	s := fmt.Sprintf("nimk.MustPosition(%#v, %d)", p.Piles(), p.K())
	if p.IsMisere() {
		s += ".WithMisere(true)"
	}
	return s
}

// MarshalText returns the bytes of [Position.String]. It never fails.
func (p Position) MarshalText() ([]byte, error) { return p.text(), nil }

// UnmarshalText sets *p as [ParsePosition] reads text.
// After an error, *p is unchanged.
func (p *Position) UnmarshalText(text []byte) error {
	parsed, err := ParsePosition(string(text))
	if err == nil {
		*p = parsed
	}
	return err
}

// MarshalBinary returns the same bytes as [Position.MarshalText].
func (p Position) MarshalBinary() ([]byte, error) { return p.MarshalText() }

// UnmarshalBinary is the same as [Position.UnmarshalText].
func (p *Position) UnmarshalBinary(data []byte) error { return p.UnmarshalText(data) }

// ParseDraw reads one count per pile, such as "0,2,4" or "[0 2 4]", in any of
// the ways that [ParsePosition] reads piles; so "1,500" has two counts. Blank
// text is the zero Draw. Like [NewDraw], it accepts negative counts.
//
// Malformed text gives [ErrSyntax]. More than 2^24 counts, or one that does not
// fit an int, gives [ErrTooLarge].
func ParseDraw(s string) (Draw, error) {
	counts, err := notation.ParseDraw(s, maxPiles)
	return NewDraw(counts...), err
}

// String returns the text form of d, such as "0,2,4", or "" for the zero Draw.
// The form is frozen, and [ParseDraw] reads it.
func (d Draw) String() string { return string(d.text(",")) }

func (d Draw) text(separator string) []byte {
	return notation.AppendList(make([]byte, 0, 2*d.Len()+8), d.counts.Unpack(scratch()), separator)
}

// GoString returns a Go expression whose value is d.
func (d Draw) GoString() string { return "nimk.NewDraw(" + string(d.text(", ")) + ")" }

// MarshalText returns the bytes of [Draw.String]. It never fails.
func (d Draw) MarshalText() ([]byte, error) { return d.text(","), nil }

// UnmarshalText sets *d as [ParseDraw] reads text.
// After an error, *d is unchanged.
func (d *Draw) UnmarshalText(text []byte) error {
	parsed, err := ParseDraw(string(text))
	if err == nil {
		*d = parsed
	}
	return err
}

// MarshalBinary returns the same bytes as [Draw.MarshalText].
func (d Draw) MarshalBinary() ([]byte, error) { return d.MarshalText() }

// UnmarshalBinary is the same as [Draw.UnmarshalText].
func (d *Draw) UnmarshalBinary(data []byte) error { return d.UnmarshalText(data) }

// UnmarshalJSON sets *d from a string in the text form or an array of integers.
// After null or an error, *d is unchanged.
func (d *Draw) UnmarshalJSON(data []byte) error {
	s := string(data)
	if notation.IsJSONNull(s) {
		return nil
	}
	counts, err := notation.ParseJSONDraw(s, maxPiles)
	if err == nil {
		*d = NewDraw(counts...)
	}
	return err
}

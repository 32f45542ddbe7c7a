package nimk

import (
	"database/sql/driver"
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
//     one separator of any kind may trail. A line end separates piles in any list.
//
// Numbers are plain decimal digits, never grouped: "k=2:1,500" has two piles.
// These signs of grouping are refused, and no others: a leading zero ("1,000"),
// mixed separators ("1,500 2,500"), a bare comma before three digits where other
// commas have a space ("1,500, 2,500"), and a lone no-break or thin space before
// three digits. So beware of a column pasted from a spreadsheet: "1,500" and
// "2,500" on two lines are four piles.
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
func (p Position) String() string { return string(p.appendText(textScratch())) }

func (p Position) appendText(b []byte) []byte {
	b = notation.AppendRules(b, notation.Rules{K: p.K(), Misere: p.IsMisere()})
	return notation.AppendList(b, p.packed.Unpack(scratch()), ",")
}

// textScratch returns room for the text of a small game, as scratch does for its piles.
func textScratch() []byte { return make([]byte, 0, 128) }

// GoString returns a Go expression whose value is p.
func (p Position) GoString() string {
	rules := fmt.Sprintf("}, %d)", p.K())
	if p.IsMisere() {
		rules += ".WithMisere(true)"
	}
	return "nimk.MustPosition([]int{" + string(notation.AppendList(nil, p.Piles(), ", ")) + rules
}

// MarshalText returns the bytes of [Position.String]. It never fails.
func (p Position) MarshalText() ([]byte, error) { return p.AppendText(make([]byte, 0, 32)) }

// AppendText appends the bytes of [Position.String] to b. It never fails, and for
// a small game it allocates only if b has too little room.
func (p Position) AppendText(b []byte) ([]byte, error) { return p.appendText(b), nil }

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

// AppendBinary is the same as [Position.AppendText].
func (p Position) AppendBinary(b []byte) ([]byte, error) { return p.AppendText(b) }

// UnmarshalBinary is the same as [Position.UnmarshalText].
func (p *Position) UnmarshalBinary(data []byte) error { return p.UnmarshalText(data) }

// IsZero reports whether p is the zero Position, which is how encoders decide to
// omit a field. Other finished games are not zero; see [Position.IsOver].
func (p Position) IsZero() bool { return p == Position{} }

// UnmarshalYAML sets *p from a scalar in the text form, for the YAML packages that
// look for this method. Any other value gives [ErrSyntax].
// After an error, *p is unchanged.
func (p *Position) UnmarshalYAML(unmarshal func(any) error) error {
	return notation.ReadYAML(unmarshal, p, `a position; the form is a string, in quotes if it has a space: "k=2:3,5,7"`)
}

// Value returns the text form of p as a string, for package database/sql.
// It never fails.
func (p Position) Value() (driver.Value, error) { return p.String(), nil }

// Scan sets *p from a database value that holds the text form, of any type that
// [database/sql.NullString] takes. NULL gives [ErrSyntax]; where a column may hold
// it, scan into a [database/sql.Null] of Position. After an error, *p is unchanged.
func (p *Position) Scan(src any) error { return notation.ReadSQL(src, p, "Position") }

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
func (d Draw) String() string { return string(d.appendText(textScratch(), ",")) }

func (d Draw) appendText(b []byte, separator string) []byte {
	return notation.AppendList(b, d.counts.Unpack(scratch()), separator)
}

// GoString returns a Go expression whose value is d.
func (d Draw) GoString() string { return "nimk.NewDraw(" + string(d.appendText(nil, ", ")) + ")" }

// MarshalText returns the bytes of [Draw.String]. It never fails.
func (d Draw) MarshalText() ([]byte, error) { return d.AppendText([]byte{}) }

// AppendText appends the bytes of [Draw.String] to b. It never fails, and for a
// small game it allocates only if b has too little room.
func (d Draw) AppendText(b []byte) ([]byte, error) { return d.appendText(b, ","), nil }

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

// AppendBinary is the same as [Draw.AppendText].
func (d Draw) AppendBinary(b []byte) ([]byte, error) { return d.AppendText(b) }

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

// IsZero reports whether d is the zero Draw, which is how encoders decide to omit a
// field. A draw whose counts are all 0 is not zero.
func (d Draw) IsZero() bool { return d == Draw{} }

// UnmarshalYAML sets *d from a scalar in the text form or a sequence of integers, for
// the YAML packages that look for this method. Any other value gives [ErrSyntax].
// After an error, *d is unchanged.
func (d *Draw) UnmarshalYAML(unmarshal func(any) error) error {
	const want = `a draw; the form is "0,2,4" or [0, 2, 4]`
	counts, isSequence, err := notation.ReadYAMLCounts(unmarshal, maxPiles, want)
	if !isSequence {
		return notation.ReadYAML(unmarshal, d, want)
	}
	if err == nil {
		*d = NewDraw(counts...)
	}
	return err
}

// Value returns the text form of d as a string, for package database/sql.
// It never fails.
func (d Draw) Value() (driver.Value, error) { return d.String(), nil }

// Scan is as [Position.Scan]. It takes an integer too, which is how a database may
// return a draw from a game of one pile.
func (d *Draw) Scan(src any) error { return notation.ReadSQL(src, d, "Draw") }

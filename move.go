package nimk

import (
	"cmp"
	"iter"
	"math/rand/v2"
	"slices"

	"example.com/nimk/internal/chance"
	"example.com/nimk/internal/drawindex"
	"example.com/nimk/internal/packed"
	"example.com/nimk/internal/sparse"
)

// A Draw is one player's move: how many counters to take from each pile.
//
// A Draw is an immutable, comparable value. Draws with the same counts are ==,
// however they were made. The zero Draw has no counts and is never legal.
//
// In JSON, YAML, TOML and SQL a Draw is written as a string, "0,2,4". In JSON and
// YAML it can also be read from a list, [0,2,4]. See docs/storage.md in this module
// for the habits that keep an encoder or decoder from losing a value.
type Draw struct {
	counts packed.Counts
}

// NewDraw returns the draw that takes counts[i] counters from pile i. It copies
// the counts and accepts any, even negative ones: [Position.Apply] is the judge.
func NewDraw(counts ...int) Draw { return Draw{packed.NewCounts(counts)} }

// drawOf returns the draw of p that has these takes, which ascend by pile.
func (p Position) drawOf(takes ...sparse.Take) Draw { return Draw{packed.FromTakes(p.Len(), takes...)} }

// Len returns the number of counts, zeros included.
func (d Draw) Len() int { return d.counts.Len() }

// Count returns how many counters d takes from pile i, numbering from 0.
// It panics if i is out of range.
func (d Draw) Count(i int) int { return d.counts.At(i) }

// Counts returns a copy of the counts, one per pile.
func (d Draw) Counts() []int { return d.counts.Unpack(nil) }

// Takes yields the pile and the count for each count that is not 0, by ascending
// pile. Its cost follows the number of those, however many piles there are.
func (d Draw) Takes() iter.Seq2[int, int] { return d.counts.Takes() }

// Equal reports whether d == e, for packages such as go-cmp that look for it.
func (d Draw) Equal(e Draw) bool { return d == e }

// IsLegal reports whether [Position.Apply] would accept d. It never allocates.
func (p Position) IsLegal(d Draw) bool { return p.packed.Allows(d.counts) }

// Apply returns the position that d leaves. Every pile keeps its index, even
// when emptied.
//
// If d is illegal, Apply returns p and a [*DrawError] for the first of these
// faults:
//
//  1. [ErrEmptyDraw]: no count is other than 0.
//  2. [ErrWrongLength]: there is not one count per pile.
//  3. [ErrNegative] or [ErrOverdraw], at the lowest pile that has either.
//  4. [ErrExceedsK]: more than k counts are above 0.
func (p Position) Apply(d Draw) (Position, error) {
	left, ok := p.packed.Minus(d.counts)
	if !ok {
		return p, p.refusal(d)
	}
	return Position{left}, nil
}

// refusal returns the first fault of an illegal draw.
func (p Position) refusal(d Draw) *DrawError {
	touched := d.counts.Touched()
	if touched == 0 {
		return &DrawError{Pile: -1, Err: ErrEmptyDraw}
	}
	if d.Len() != p.Len() {
		return &DrawError{-1, ErrWrongLength, d.Len(), p.Len()}
	}
	switch i := p.packed.FirstOutOfRange(d.counts); {
	case i < 0:
		return &DrawError{-1, ErrExceedsK, touched, p.K()}
	case d.Count(i) < 0:
		return &DrawError{i, ErrNegative, d.Count(i), p.Pile(i)}
	default:
		return &DrawError{i, ErrOverdraw, d.Count(i), p.Pile(i)}
	}
}

// FromCanonical turns a legal draw of p.Canonical() into the same draw of p, so
// that the two leave the same canonical position. Equal piles keep their order. It
// reports false if d is not legal in p.Canonical(), and takes O(n log n) time.
func (p Position) FromCanonical(d Draw) (Draw, bool) {
	if d.Len() != p.packed.NumNonEmpty() {
		return Draw{}, false
	}
	piles, order := p.packed.Unpack(scratch()), slices.Grow(scratch()[:0], d.Len())
	for i, pile := range piles {
		if pile > 0 {
			order = append(order, i)
		}
	}
	slices.SortFunc(order, func(i, j int) int { return cmp.Or(cmp.Compare(piles[i], piles[j]), i-j) })
	counts := piles
	clear(counts)
	for i, count := range d.Takes() {
		counts[order[i]] = count
	}
	// Each count now meets a pile of the same size, so e is legal exactly when d is.
	if e := NewDraw(counts...); p.IsLegal(e) {
		return e, true
	}
	return Draw{}, false
}

// Draws yields every legal draw once, in ascending order of their
// [Draw.Counts] by [slices.Compare]. That order is frozen.
//
// The draws are made on demand, so it is fine to stop early among more than
// could ever be listed. After one pass over the piles, each costs O(k). The
// draws may be kept, and the sequence may be ranged over again.
func (p Position) Draws() iter.Seq[Draw] {
	return func(yield func(Draw) bool) {
		var odometer packed.Odometer
		odometer.Start(p.packed)
		for odometer.Next() && yield(Draw{odometer.Counts}) {
		}
	}
}

// NumDraws returns the number of legal draws, in O(n·k) time. It reports false
// if that number does not fit an int.
func (p Position) NumDraws() (int, bool) {
	return drawindex.Count(p.packed.Unpack(scratch()), p.K())
}

// DrawAt returns the draw at index i of [Position.Draws], in O(n·k) time. It
// reports false if i is out of range, and may also do so whenever
// [Position.NumDraws] does.
//
// The indices are frozen, so they can be stored, but they belong to p: a later
// position numbers its draws differently. Any draw that is ever legal in a game
// is legal in its opening, so for an action space that stays fixed, always call
// DrawAt and [Position.DrawIndex] on the opening.
func (p Position) DrawAt(i int) (Draw, bool) {
	counts, ok := drawindex.At(p.packed.Unpack(scratch()), p.K(), i)
	return NewDraw(counts...), ok
}

// DrawIndex is the inverse of [Position.DrawAt]. It reports false if d is
// illegal, and may also do so whenever [Position.NumDraws] does.
func (p Position) DrawIndex(d Draw) (int, bool) {
	if !p.IsLegal(d) {
		return 0, false
	}
	return drawindex.Index(p.packed.Unpack(scratch()), p.K(), d.counts.Unpack(scratch()))
}

// RandomDraw returns a random legal draw, in O(n·k) time, or false if the game
// is over. All legal draws are equally likely if [Position.NumDraws] reports
// true; otherwise each has at least some chance.
//
// A nil r means the global source of math/rand/v2. Any other r must not be in
// use by another goroutine. A seed gives the same draws on every platform, but
// they may change between releases.
func (p Position) RandomDraw(r *rand.Rand) (Draw, bool) {
	if p.IsOver() {
		return Draw{}, false
	}
	if p.K() == 1 { // there is one draw for each counter
		if total, ok := p.packed.Total(); ok {
			return Draw{p.packed.FromCounter(chance.Below(r, total), total)}, true
		}
	}
	if ways, numDraws, ok := p.packed.CountFew(); ok {
		return Draw{p.packed.FewAt(ways, chance.Below(r, numDraws))}, true
	}
	return NewDraw(drawindex.Random(p.packed.Unpack(scratch()), p.K(), r)...), true
}

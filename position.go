package nimk

import (
	"slices"

	"example.com/nimk/internal/fault"
	"example.com/nimk/internal/packed"
)

// A Position is the state of a game: the piles, k, and whether the last counter
// wins or loses. Moore calls it a combination. It does not record whose turn it
// is; a safe position is safe for whoever leaves it.
//
// A Position is an immutable, comparable value. Positions with the same rules
// and the same piles in the same order are ==, however they were made, so they
// can be map keys, and goroutines can share them.
//
// The zero Position is a finished game: no piles, k=1 and normal play.
//
// In JSON, YAML, TOML and SQL a Position is a string that holds its text form. That
// can be an object key, and keeps large piles exact in JavaScript. Some decoders
// leave a zero Position, with no error, where none was stored; docs/storage.md in
// this module gives the habits that guard against that.
type Position struct {
	packed packed.Position
}

// NewPosition returns the position with a copy of the given piles, in normal
// play, where a draw may take from up to k piles.
//
// It accepts any k from 1 up, and up to 2^24 piles of 0 to [math.MaxInt] counters
// each. The error is [ErrBadK] for a lower k, [ErrTooLarge] for more piles, and
// [ErrNegative] for a negative one.
func NewPosition(piles []int, k int) (Position, error) {
	if k < 1 {
		return Position{}, fault.Errorf(ErrBadK, "k is %d, but must be at least 1", k)
	}
	if len(piles) > maxPiles {
		return Position{}, fault.Errorf(ErrTooLarge, "position has %d piles, but the limit is %d", len(piles), maxPiles)
	}
	p, ok := packed.NewPosition(piles, k)
	if !ok {
		i := slices.IndexFunc(piles, func(pile int) bool { return pile < 0 })
		return Position{}, fault.Errorf(ErrNegative, "pile %d is %d, but a pile cannot be negative", i, piles[i])
	}
	return Position{p}, nil
}

// MustPosition is [NewPosition] for piles and k that are known to be good.
// It panics with the error that NewPosition would return.
func MustPosition(piles []int, k int) Position {
	p, err := NewPosition(piles, k)
	if err != nil {
		panic(err)
	}
	return p
}

// K returns the most piles that one draw may take from. It is the k that was
// given, even if there are fewer piles.
func (p Position) K() int { return p.packed.K() }

// Len returns the number of piles, empty ones included.
func (p Position) Len() int { return p.packed.Len() }

// Pile returns the number of counters in pile i, numbering from 0.
// It panics if i is out of range.
func (p Position) Pile(i int) int { return p.packed.At(i) }

// Piles returns a copy of the piles, in order, empty ones included.
func (p Position) Piles() []int { return p.packed.Unpack(nil) }

// IsOver reports whether no counters are left. When none are, the player whose
// turn it is has lost if [IsSafe] reports true, and has won otherwise.
func (p Position) IsOver() bool { return p.packed.AllEmpty() }

// IsMisere reports whether the player who draws the last counter loses.
func (p Position) IsMisere() bool { return p.packed.Misere() }

// WithMisere returns the same piles and k in misère play, where the last
// counter loses, or in normal play if misere is false.
func (p Position) WithMisere(misere bool) Position { return Position{p.packed.WithMisere(misere)} }

// Canonical returns p with its empty piles dropped and the rest in ascending
// order, under the same rules. That is the same game, so it makes a good key for
// a search table.
//
// The piles are renumbered, so a draw for the result is not a draw for p until
// [Position.FromCanonical] has made it one.
func (p Position) Canonical() Position {
	return Position{p.packed.WithPiles(p.canonicalPiles(scratch()))}
}

// canonicalPiles returns the piles of the canonical position, in buf if they fit there.
func (p Position) canonicalPiles(buf []int) []int {
	piles := p.packed.Unpack(buf)
	slices.Sort(piles)
	numEmpty, _ := slices.BinarySearch(piles, 1)
	return piles[numEmpty:]
}

// Equal reports whether p == q, for packages such as go-cmp that look for it.
func (p Position) Equal(q Position) bool { return p == q }

// scratch returns room to unpack a small game. Once inlined, it is on the
// caller's stack.
func scratch() []int { return make([]int, packed.InlineLen) }

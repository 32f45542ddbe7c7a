// Package packed stores positions and counts as small comparable values, and works
// on them a word at a time. No other package knows how they are encoded.
//
// Each type has an inline encoding, which never allocates, and a long one. The
// contents alone decide which is used, and unused bits are zero, so that equal
// contents are ==.
//
// Both types are four words in three fields. Any more and the compiler moves
// them from registers to memory, which slows every small game severalfold.
package packed

import (
	"iter"
	"math/bits"
)

// The high half of the hi word, in Position and in Counts.
const (
	sizeShift  = 32 // six bits
	sizeMask   = 63 << sizeShift
	misereFlag = 1 << 38
	longFlag   = 1 << 39
	kShift     = 40 // all the rest

	maxInlineK = 1 << (64 - kShift)
)

// A Position is a list of pile sizes with the rules of its game. The zero value has
// no piles, k=1 and normal play.
//
//	          inline                long
//	lo        lanes                 k
//	hi low    more lanes            number of piles
//	hi size   number of piles       number of planes
//	hi k      k-1                   0
//	planes    empty                 the piles
type Position struct {
	planes string // first, because map lookups measure faster that way
	lo, hi uint64
}

// NewPosition packs fewer than 2^31 piles for normal play with k of at least 1.
// It reports false if a pile is negative.
func NewPosition(piles []int, k int) (Position, bool) {
	lo, hi, union := packLanes(piles)
	if union < 0 {
		return Position{}, false
	}
	if !fitsInline(len(piles), union) || k > maxInlineK {
		return newLongPosition(piles, k, (bits.Len(uint(union))+7)/8), true
	}
	return Position{lo: lo, hi: hi | uint64(k-1)<<kShift}, true
}

func (p Position) isLong() bool { return p.hi&longFlag != 0 }

// Len returns the number of piles.
func (p Position) Len() int {
	if p.hi&longFlag != 0 {
		return int(uint32(p.hi))
	}
	return int(p.hi >> sizeShift & 63)
}

// K returns k as it was given.
func (p Position) K() int {
	if p.hi&longFlag != 0 {
		return int(p.lo)
	}
	return int(p.hi>>kShift) + 1
}

// Misere reports whether the last counter loses.
func (p Position) Misere() bool { return p.hi&misereFlag != 0 }

// WithMisere returns p with that rule set or cleared.
func (p Position) WithMisere(misere bool) Position {
	p.hi &^= misereFlag
	if misere {
		p.hi |= misereFlag
	}
	return p
}

// WithPiles returns other piles, none negative, under the rules of p.
func (p Position) WithPiles(piles []int) Position {
	q, _ := NewPosition(piles, p.K())
	return q.WithMisere(p.Misere())
}

// AllEmpty reports whether no pile holds a counter.
func (p Position) AllEmpty() bool {
	if p.isLong() {
		return p.planes == ""
	}
	return p.lo|p.hi&lowHalf == 0
}

// At returns pile i. It panics if i is out of range.
func (p Position) At(i int) int {
	checkIndex(i, p.Len())
	if p.isLong() {
		return p.longAt(i)
	}
	return lane(p.lo, p.hi, i)
}

// All yields each pile's index and size, in order.
func (p Position) All() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := range p.Len() {
			var pile int
			if p.isLong() {
				pile = p.longAt(i)
			} else {
				pile = lane(p.lo, p.hi, i)
			}
			if !yield(i, pile) {
				return
			}
		}
	}
}

// Unpack returns the piles, in buf if they fit there.
func (p Position) Unpack(buf []int) []int {
	piles := sized(buf, p.Len())
	if !p.isLong() {
		unpackLanes(piles, p.lo, p.hi)
		return piles
	}
	for i := range piles {
		piles[i] = p.longAt(i)
	}
	return piles
}

package packed

import (
	"math/bits"

	"example.com/nimk/internal/sparse"
)

// Total returns the number of counters, or false if that does not fit a uint64.
func (p Position) Total() (total uint64, ok bool) {
	l := layoutOf(p.hi)
	if p.isLong() || l.width < 8 {
		return p.totalByPiles()
	}
	// Adding neighbours into lanes twice as wide leaves room for the total, and one
	// product gathers that in the top lane:
	//
	//	  3    2 |   1    0    lane
	//	  7   50 | 100  200    the piles, a byte each
	//	      57 |      300    neighbours added
	//	     357 |      300    times evenUnits
	width, hi, even := l.width&63, p.hi&lowHalf, l.evenUnits*l.max
	return (p.lo&even + p.lo>>width&even + hi&even + hi>>width&even) * l.evenUnits >> (-2 * int(width) & 63), true
}

func (p Position) totalByPiles() (total uint64, ok bool) {
	var carries, carry uint64
	for _, pile := range p.All() {
		total, carry = bits.Add64(total, uint64(pile), 0)
		carries |= carry
	}
	return total, carries == 0
}

// FromCounter numbers the total counters from 0, through each pile in turn. It
// returns the counts that take the given one and the rest of its pile.
func (p Position) FromCounter(counter, total uint64) Counts {
	l := layoutOf(p.hi)
	if p.isLong() || total > l.max/2 {
		return p.fromCounterByPiles(counter)
	}
	// A product forms the running totals, raised so that those past the counter have a
	// top bit. For counter 4, in lanes of a byte:
	//
	//	  2    1    0    lane
	//	  7    5    3    the piles
	//	 15    8    3    running totals
	//	138  131  126    raised by 127-4
	//	  0    4    0    the lowest lane above 127, less 127
	lo := (p.lo + l.max/2 - counter) * l.units
	hi := (p.hi&lowHalf + lo>>(-l.width&63)) * l.units
	start := firstBit(lo&l.tops, hi&l.tops) & -l.width
	if start >= 64 {
		lo = hi
	}
	lo, hi = place(lo>>(start&63)&l.max-l.max/2, start)
	return Counts{lo: lo, hi: hi | p.hi&sizeMask}
}

func (p Position) fromCounterByPiles(counter uint64) Counts {
	var t sparse.Take
	for i, pile := range p.All() {
		if counter < uint64(pile) {
			t = sparse.Take{Pile: i, Count: pile - int(counter)}
			break
		}
		counter -= uint64(pile)
	}
	return FromTakes(p.Len(), t)
}

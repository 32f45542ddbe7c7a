package packed

import (
	"math/bits"
	"strings"
)

// Allows reports whether c has one count per pile, each between zero and the
// size of its pile, and from 1 to k of them above zero.
func (p Position) Allows(c Counts) bool {
	if !p.isLong() {
		_, ok := p.Minus(c)
		return ok
	}
	touched := c.Touched()
	return 1 <= touched && touched <= p.K() && c.Len() == p.Len() && p.FirstOutOfRange(c) < 0
}

// FirstOutOfRange returns the lowest pile whose count is negative or above its
// size, or -1. The lengths must be equal.
func (p Position) FirstOutOfRange(c Counts) int {
	for pile, count := range c.Takes() {
		if count < 0 || count > p.At(pile) {
			return pile
		}
	}
	return -1
}

// Minus returns p with c taken away, or p and false unless p allows c.
func (p Position) Minus(c Counts) (Position, bool) {
	if p.isLong() {
		return p.longMinus(c)
	}
	l, takenHi := layoutOf(p.hi), c.hi&lowHalf
	// A count above its pile borrows from the lowest bit of the next lane.
	lo, lastBorrow := bits.Sub64(p.lo, c.lo, 0)
	hi := p.hi - takenHi
	borrows := ((p.lo^c.lo^lo)|(p.hi^takenHi^hi))&l.units | lastBorrow
	mismatch := (p.hi ^ c.hi) & (sizeMask | longFlag)
	if borrows|mismatch != 0 || uint64(l.numNonZero(c.lo, takenHi))-1 > p.hi>>kShift {
		return p, false
	}
	return Position{lo: lo, hi: hi}, true
}

func (p Position) longMinus(c Counts) (Position, bool) {
	touched := c.Touched()
	if touched < 1 || touched > p.K() || c.Len() != p.Len() {
		return p, false
	}
	const bytesPerSplice = 128 // copying this many costs about as much as one splice
	stride, left := p.stride(), p
	if stride > bytesPerSplice*touched {
		if p.FirstOutOfRange(c) >= 0 {
			return p, false
		}
		left.planes = p.spliced(c)
	} else {
		planes := append(make([]byte, 0, 256), p.planes...)
		for i := range c.numEntries() {
			at, count := c.entry(i)
			owed := count // long subtraction, a byte at a time
			for ; uint(at) < uint(len(planes)); at += stride {
				difference := int(planes[at]) - owed
				planes[at], owed = byte(difference), -(difference >> 8)
			}
			if count < 0 || owed != 0 {
				return p, false
			}
		}
		left.planes = string(planes)
	}
	return left.shrunk(), true
}

// spliced returns the planes with c taken away. As a string cannot be edited, it
// copies the stretches between the changes.
func (p Position) spliced(c Counts) string {
	var planes strings.Builder
	planes.Grow(len(p.planes))
	for b := range p.numPlanes() {
		for pile, count := range c.Takes() {
			planes.WriteString(p.planes[planes.Len() : b*p.stride()+pile])
			planes.WriteByte(byte((p.longAt(pile) - count) >> (8 * b)))
		}
	}
	planes.WriteString(p.planes[planes.Len():])
	return planes.String()
}

// shrunk returns long piles whose last planes may be zero in their proper encoding.
func (p Position) shrunk() Position {
	numColumns := p.NumColumns()
	for p.planes != "" && numColumns == 8*(p.numPlanes()-1) {
		p.planes, p.hi = p.planes[:len(p.planes)-p.stride()], p.hi-1<<sizeShift
		numColumns = p.NumColumns()
	}
	if p.Len() <= InlineLen && numColumns <= int(layouts[p.Len()].width) {
		return p.WithPiles(p.Unpack(make([]int, InlineLen)))
	}
	return p
}

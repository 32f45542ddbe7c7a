package packed

import "math/bits"

// NumColumns returns the length in binary of the largest pile.
func (p Position) NumColumns() int {
	if !p.isLong() {
		return bits.Len32(orLanes(p.lo|p.hi&lowHalf, layoutOf(p.hi).width))
	}
	if p.planes == "" {
		return 0
	}
	var union uint64
	for top := p.planes[len(p.planes)-p.stride():]; len(top) >= wordSize; top = top[wordSize:] {
		union |= load(top)
	}
	return 8*(p.numPlanes()-1) + bits.Len32(orLanes(union, 8))
}

// NumNonEmpty returns how many piles hold a counter.
func (p Position) NumNonEmpty() int { return p.numAbove(0) }

// NumBig returns how many piles hold more than one counter.
func (p Position) NumBig() int { return p.numAbove(1) }

// numAbove returns how many piles are above n, which is 0 or 1: those that are not zero
// once the bits of n are cleared. For n=1, the piles 0, 1, 2, 3 become 0, 0, 2, 2. Long
// piles go eight at a time, with the bytes of each ORed into one.
func (p Position) numAbove(n uint64) int {
	if !p.isLong() {
		l := layoutOf(p.hi)
		return l.numNonZero(p.lo&^(n*l.units), p.hi&^(n*l.units))
	}
	count, stride := 0, p.stride()
	for start := 0; start < min(stride, len(p.planes)); start += wordSize {
		union := load(p.planes[start:]) &^ (n * allBytes)
		for at := start + stride; at < len(p.planes); at += stride {
			union |= load(p.planes[at:])
		}
		count += bits.OnesCount64(layouts[maxWide].nonZero(union))
	}
	return count
}

// ColumnSums returns how many piles have each bit, up to the highest bit set. A
// draft that has lowered nothing counts just that: for 3, 5, 7 its Ones are 3, 2, 2.
func (p Position) ColumnSums() []int {
	draft := NewDraft(p, 0)
	sums := make([]int, draft.Start(p))
	for column := range sums {
		sums[column] = draft.Ones(column)
	}
	return sums
}

// NimSum returns the exclusive or of the piles.
func (p Position) NimSum() (xor int) {
	if !p.isLong() {
		return int(xorLanes(p.lo^p.hi&lowHalf, layoutOf(p.hi).width))
	}
	for b := range p.numPlanes() {
		xor |= xorBytes(p.plane(b)) << (b & 7 * 8)
	}
	return xor
}

func xorBytes(plane string) int {
	var w uint64
	for ; len(plane) >= 4*wordSize; plane = plane[4*wordSize:] {
		w ^= load(plane[0:8]) ^ load(plane[8:16]) ^ load(plane[16:24]) ^ load(plane[24:32])
	}
	for ; len(plane) >= wordSize; plane = plane[wordSize:] {
		w ^= load(plane)
	}
	return int(xorLanes(w, 8))
}

// FirstWithOne returns the index and size of the first pile that has a 1 in the
// column. There must be one.
func (p Position) FirstWithOne(column int) (i, pile int) {
	if p.isLong() {
		plane, set := p.plane(column>>3), uint64(allBytes)<<(column&7)
		for load(plane[i:])&set == 0 {
			i += wordSize
		}
		i += bits.TrailingZeros64(load(plane[i:])&set) >> 3
		return i, p.longAt(i)
	}
	l := layoutOf(p.hi)
	set := l.units << (column & 63)
	i = l.firstLane(p.lo&set, p.hi&set)
	return i, lane(p.lo, p.hi, i)
}

package packed

import "math/bits"

// An inline value keeps its numbers in 96 bits, all of one word and the low half
// of another, cut into equal lanes with lane 0 lowest. A set of lanes is a word
// with a 1 at the same place in each member.

const (
	// InlineLen is the greatest length of an inline value.
	InlineLen = 48

	inlineBits = 96
	lowHalf    = 1<<32 - 1
)

// A layout is one way to cut a word into lanes.
type layout struct {
	width uint   // of a lane: 32, 16, 8, 4 or 2
	max   uint64 // the most that a lane holds
	units uint64 // the lowest bit of each lane; as a multiplier, it totals them
	tops  uint64 // the highest bit of each lane

	evenUnits uint64 // the units of lanes 0, 2, 4 and so on
}

// layouts[n] has the widest lanes that hold n numbers. A draw leaves n alone, so
// a game never changes its layout.
var layouts = func() (table [64]layout) {
	width := uint(32)
	for n := range uint(InlineLen + 1) {
		if n*width > inlineBits {
			width /= 2
		}
		units := ^uint64(0) / (1<<width - 1)
		table[n] = layout{width, 1<<width - 1, units, units << (width - 1), units / (1<<width + 1)}
	}
	return table
}()

// layoutOf returns the layout of the inline value that has this hi word.
func layoutOf(hi uint64) *layout { return &layouts[hi>>sizeShift&63] }

// fitsInline reports whether n numbers with the given bitwise OR fit in lanes.
func fitsInline(n, union int) bool { return n <= InlineLen && uint64(union) <= layouts[n].max }

// packLanes returns the bitwise OR of the numbers and, in case they fit inline,
// their lanes and length.
func packLanes(numbers []int) (lo, hi uint64, union int) {
	if len(numbers) > InlineLen {
		for _, v := range numbers {
			union |= v
		}
		return 0, 0, union
	}
	width := layouts[len(numbers)].width
	scale, inLo := uint64(1)<<(width&63), min(len(numbers), 64>>bits.TrailingZeros(width))
	for i := len(numbers) - 1; i >= inLo; i-- {
		hi, union = hi*scale|uint64(numbers[i]), union|numbers[i]
	}
	for i := inLo - 1; i >= 0; i-- {
		lo, union = lo*scale|uint64(numbers[i]), union|numbers[i]
	}
	return lo, hi | uint64(len(numbers))<<sizeShift, union
}

// unpackLanes fills numbers from the lanes of an inline value.
func unpackLanes(numbers []int, lo, hi uint64) {
	l, at := *layoutOf(hi), uint(0)
	for i := range numbers {
		if at == 64 {
			lo = hi
		}
		numbers[i] = int(lo >> (at & 63) & l.max)
		at += l.width
	}
}

// lane returns lane i of an inline value.
func lane(lo, hi uint64, i int) int {
	l := layoutOf(hi)
	at := uint(i) * l.width
	if at >= 64 {
		lo = hi
	}
	return int(lo >> (at & 63) & l.max)
}

// place returns two words that hold v from bit at on.
func place(v uint64, at uint) (lo, hi uint64) {
	if v <<= at & 63; at >= 64 {
		return 0, v
	}
	return v, 0
}

// firstBit returns the place of the lowest 1 in the two words.
func firstBit(lo, hi uint64) uint {
	at := bits.TrailingZeros64(lo)
	return uint(at + at>>6*bits.TrailingZeros64(hi)) // at>>6 is 1 only if lo is 0
}

// firstLane returns the first lane of the two words that is not zero.
func (l *layout) firstLane(lo, hi uint64) int {
	return int(firstBit(lo, hi) >> (bits.TrailingZeros(l.width) & 63))
}

// nonZero returns the set of lanes of w that are not zero.
func (l *layout) nonZero(w uint64) uint64 { return (w&^l.tops + ^l.tops | w) & l.tops }

// numNonZero returns how many lanes of the two words are not zero.
func (l *layout) numNonZero(lo, hi uint64) int {
	return bits.OnesCount64(l.nonZero(lo) | l.nonZero(hi)&lowHalf>>1)
}

// ones returns how many bits the two words have in a set of lanes. The high half
// of hi must be zero. Moving its bits up a place lets one count serve both.
func ones(lo, hi, set uint64) int { return bits.OnesCount64(lo&set + 2*(hi&set)) }

// orLanes returns the bitwise OR of the lanes of w.
func orLanes(w uint64, width uint) uint32 {
	or := uint32(w | w>>32)
	for half := uint(16); half >= width; half /= 2 {
		or |= or << (half & 31)
	}
	return or >> (-width & 31)
}

// xorLanes returns the exclusive or of the lanes of w.
func xorLanes(w uint64, width uint) uint32 {
	xor := uint32(w ^ w>>32)
	for half := uint(16); half >= width; half /= 2 {
		xor ^= xor << (half & 31)
	}
	return xor >> (-width & 31)
}

// checkIndex panics as indexing a slice of length n would.
func checkIndex(i, n int) { _ = make([]struct{}, n)[i] }

// sized returns a non-nil slice of length n, reusing buf if it can.
func sized(buf []int, n int) []int {
	if buf == nil || n > cap(buf) {
		return make([]int, n)
	}
	return buf[:n]
}

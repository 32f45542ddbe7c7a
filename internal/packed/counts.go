package packed

import (
	"encoding/binary"
	"iter"
	"sort"
	"strings"

	"example.com/nimk/internal/sparse"
)

// Counts is a list of any ints, one per pile. The zero value is the empty list.
//
//	          inline              long
//	lo        lanes               number of counts
//	hi low    more lanes          0
//	hi size   number of counts    0
//	takes     empty               the non-zero counts
//
// A take is two words, the pile and then the count, and takes ascend by pile.
type Counts struct {
	takes  string
	lo, hi uint64
}

const takeSize = 2 * wordSize

// NewCounts packs counts.
func NewCounts(counts []int) Counts {
	if lo, hi, union := packLanes(counts); fitsInline(len(counts), union) {
		return Counts{lo: lo, hi: hi}
	}
	touched := 0
	for _, count := range counts {
		if count != 0 {
			touched++
		}
	}
	var takes strings.Builder
	takes.Grow(touched * takeSize)
	for pile, count := range counts {
		if count != 0 {
			takes.Write(appendTakes(make([]byte, 0, takeSize), sparse.Take{Pile: pile, Count: count}))
		}
	}
	return Counts{takes.String(), uint64(len(counts)), longFlag}
}

func appendTakes(b []byte, takes ...sparse.Take) []byte {
	for _, t := range takes {
		b = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(b, uint64(t.Pile)), uint64(t.Count))
	}
	return b
}

// FromTakes returns n counts that are zero but for takes, which ascend by pile.
func FromTakes(n int, takes ...sparse.Take) Counts {
	union := 0
	for _, t := range takes {
		union |= t.Count
	}
	if fitsInline(n, union) {
		c := Counts{hi: uint64(n) << sizeShift}
		for _, t := range takes {
			lo, hi := place(uint64(t.Count), uint(t.Pile)*layouts[n].width)
			c.lo, c.hi = c.lo|lo, c.hi|hi
		}
		return c
	}
	const batchLen = 8
	batch := make([]byte, 0, batchLen*takeSize)
	if len(takes) <= batchLen {
		return Counts{string(appendTakes(batch, takes...)), uint64(n), longFlag}
	}
	var long strings.Builder
	long.Grow(len(takes) * takeSize)
	for i := 0; i < len(takes); i += batchLen { // slices.Chunk would move takes to the heap
		long.Write(appendTakes(batch, takes[i:min(i+batchLen, len(takes))]...))
	}
	return Counts{long.String(), uint64(n), longFlag}
}

// numEntries returns how many counts are stored: zeros only if c is inline.
func (c Counts) numEntries() int { return len(c.takes)/takeSize + int(c.hi>>sizeShift&63) }

// entry returns the pile and count of the i-th that is stored.
func (c Counts) entry(i int) (pile, count int) {
	if c.takes == "" {
		return i, lane(c.lo, c.hi, i)
	}
	take := c.takes[i*takeSize:][:takeSize]
	return int(load(take[:8])), int(load(take[8:]))
}

func (c Counts) isLong() bool { return c.hi&longFlag != 0 }

// Len returns the number of counts.
func (c Counts) Len() int {
	if c.hi&longFlag != 0 {
		return int(c.lo)
	}
	return int(c.hi >> sizeShift)
}

// Touched returns the number of non-zero counts.
func (c Counts) Touched() int {
	if c.hi&longFlag != 0 {
		return len(c.takes) / takeSize
	}
	return layoutOf(c.hi).numNonZero(c.lo, c.hi)
}

// At returns count i. It panics if i is out of range.
func (c Counts) At(i int) int {
	checkIndex(i, c.Len())
	if !c.isLong() {
		return lane(c.lo, c.hi, i)
	}
	at, found := sort.Find(c.Touched(), func(j int) int { return i - int(load(c.takes[j*takeSize:])) })
	if !found {
		return 0
	}
	_, count := c.entry(at)
	return count
}

// Takes yields the pile and count of each non-zero count, in order.
func (c Counts) Takes() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for i := range c.numEntries() {
			if pile, count := c.entry(i); count != 0 && !yield(pile, count) {
				return
			}
		}
	}
}

// Unpack returns the counts, in buf if they fit there.
func (c Counts) Unpack(buf []int) []int {
	counts := sized(buf, c.Len())
	if !c.isLong() {
		unpackLanes(counts, c.lo, c.hi)
		return counts
	}
	clear(counts)
	for pile, count := range c.Takes() {
		counts[pile] = count
	}
	return counts
}

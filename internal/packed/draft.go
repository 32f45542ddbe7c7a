package packed

import "math/bits"

// A Draft is a draw in the making, written one column at a time from the highest
// down. It carries out its caller's decisions, and makes none.
type Draft struct {
	gifts      []uint64 // [n] has the columns where the first n piles lowered get a 1
	numLowered int
	long       *longDraft // nil for inline piles

	units       uint64
	kept, taken [2]uint64        // the lanes, split between the piles and the draw
	starts      [InlineLen]uint8 // of the lanes of the lowered piles, in the order of lowering
}

// fewLowered is a k that covers most games, and needs little room.
const fewLowered = 8

// NewDraft returns room to lower up to k of the piles. Once inlined, that is on
// the caller's stack, unless the piles are long and k is large.
func NewDraft(p Position, k int) *Draft {
	var gifts []uint64
	var long *longDraft
	if k <= fewLowered {
		gifts = make([]uint64, fewLowered+1)
	} else if k <= InlineLen {
		gifts = make([]uint64, InlineLen+1)
	} else {
		gifts = make([]uint64, k+1)
	}
	if p.isLong() {
		long = new(longDraft)
	}
	return &Draft{gifts: gifts, long: long}
}

// Start loads the piles given to NewDraft, and returns their number of columns.
func (d *Draft) Start(p Position) int {
	if d.long != nil {
		return d.long.start(p)
	}
	l := layoutOf(p.hi)
	d.kept[0], d.kept[1], d.taken[1], d.units = p.lo, p.hi&lowHalf, p.hi&sizeMask, l.units
	return bits.Len32(orLanes(p.lo|p.hi&lowHalf, l.width)) // NumColumns, without its call
}

// Ones returns how many piles that are not lowered have a 1 in the column.
func (d *Draft) Ones(column int) int {
	if d.long != nil {
		return int(d.long.sums[column&63])
	}
	return ones(d.kept[0], d.kept[1], d.units<<(column&63))
}

// Give puts a 1 in the column for the n piles that were lowered first.
func (d *Draft) Give(column, n int) { d.gifts[n] |= 1 << (column & 63) }

// Lower takes the first n of the piles that Ones counts, and clears their bits in
// the column and below. Inline, those bits move from kept to taken. For Lower(2, 1):
//
//	lane      2     1     0                2     1     0
//	kept   0111  1101  0011   becomes   0111  1000  0011
//	taken  0000  0000  0000             0000  0101  0000
func (d *Draft) Lower(column, n int) {
	earlier := d.numLowered
	d.numLowered += n
	if d.long != nil {
		d.long.lower(column, earlier, n, len(d.gifts)-1)
		return
	}
	column &= 63
	for i := earlier; i < d.numLowered; i++ {
		word := 0 // the first in which a lane still has a 1 in the column
		if d.kept[0]>>column&d.units == 0 {
			word = 1
		}
		start := bits.TrailingZeros64(d.kept[word]>>column&d.units) & 63
		cleared := d.kept[word] & ((2<<column - 1) << start)
		d.kept[word] -= cleared
		d.taken[word] += cleared
		d.starts[i] = uint8(64*word + start)
	}
}

// Counts finishes the draft, and returns what is gone from each pile.
func (d *Draft) Counts() Counts {
	if d.long != nil {
		return d.long.counts(d.gifts[1 : d.numLowered+1])
	}
	var gift uint64
	for n := d.numLowered; n > 0; n-- {
		gift |= d.gifts[n]
		start := d.starts[n-1]
		d.taken[start/64&1] -= gift << (start % 64)
	}
	return Counts{lo: d.taken[0], hi: d.taken[1]}
}

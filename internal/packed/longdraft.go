package packed

import (
	"math/bits"

	"example.com/nimk/internal/sparse"
)

// A longDraft is the Draft of long piles. It never copies them: it sums the
// columns once, and then keeps track of only the piles that it lowers.
type longDraft struct {
	piles Piles
	sums  [64]uint32 // of each column, among the piles not lowered

	// Room for the lowered piles: the first pair for a small k, or else the second.
	fewTakes  [fewLowered]sparse.Take
	fewOrder  [fewLowered]int32
	manyTakes []sparse.Take
	manyOrder []int32
}

func (d *longDraft) start(p Piles) int {
	d.piles = p
	sums := d.sums[:]
	for rest, stride := p.planes, p.stride(); rest != ""; rest, sums = rest[stride:], sums[8:] {
		(*planeSums)(sums).count(rest[:stride])
	}
	numColumns := len(d.sums) - len(sums)
	for numColumns > 0 && d.sums[numColumns-1] == 0 {
		numColumns--
	}
	return numColumns
}

// lowered returns the bits cleared from each of n lowered piles, by ascending pile,
// and how many were lowered before each. The lists grow at their start.
func (d *longDraft) lowered(n int) (takes []sparse.Take, order []int32) {
	if k := len(d.manyTakes); k > 0 {
		return d.manyTakes[k-n:], d.manyOrder[k-n:]
	}
	return d.fewTakes[fewLowered-n:], d.fewOrder[fewLowered-n:]
}

// lower adds n piles to the earlier ones, of at most k in all.
func (d *longDraft) lower(column, earlier, n, k int) {
	if k > fewLowered && earlier == 0 {
		d.manyTakes, d.manyOrder = make([]sparse.Take, k), make([]int32, k)
	}
	takes, order := d.lowered(earlier + n)
	merge(takes, order, n, d.piles.plane(column>>3), allBytes<<(column&7))
	for i := 0; n > 0; i++ {
		if t := &takes[i]; t.Count == 0 {
			t.Count = d.clear(t.Pile, column)
			n--
		}
	}
}

// clear takes a pile's bits in the column and below out of the sums, and returns them.
func (d *longDraft) clear(pile, column int) (cleared int) {
	stride, mask := d.piles.stride(), byte(2)<<(column&7)-1
	for b := column >> 3; b >= 0; b, mask = b-1, 0xff {
		low := d.piles.planes[b*stride+pile] & mask
		(*planeSums)(d.sums[b&7*8:]).remove(uint32(low))
		cleared = cleared<<8 | int(low)
	}
	return cleared
}

// merge fills the n free places at the start of the lists with the first piles that
// are in the set and not yet listed. It gives them counts of 0.
func merge(takes []sparse.Take, order []int32, n int, plane string, set uint64) {
	write, read, order := 0, n, order[:len(takes)]
	for at := 0; ; at += wordSize {
		for found := load(plane[at:]) & set; found != 0; found &= found - 1 {
			pile := at + bits.TrailingZeros64(found)>>3
			for ; read < len(takes) && takes[read].Pile < pile; write, read = write+1, read+1 {
				takes[write], order[write] = takes[read], order[read]
			}
			if read < len(takes) && takes[read].Pile == pile {
				continue
			}
			takes[write], order[write] = sparse.Take{Pile: pile}, int32(len(takes)-(read-write))
			if write++; write == read {
				return
			}
		}
	}
}

// counts finishes the draft. gifts[i] goes to the first i+1 piles that were lowered.
func (d *longDraft) counts(gifts []uint64) Counts {
	for i := len(gifts) - 1; i > 0; i-- {
		gifts[i-1] |= gifts[i]
	}
	takes, order := d.lowered(len(gifts))
	for i := range takes {
		takes[i].Count -= int(gifts[order[i]])
	}
	return FromTakes(d.piles.Len(), takes...)
}

package packed

import (
	"math/bits"

	"example.com/nimk/internal/sparse"
)

// A longDraft is the Draft of long piles. It never copies them: it sums the
// columns once, and then keeps track of only the piles that it lowers.
type longDraft struct {
	position Position
	sums     [64]uint32 // of each column, among the piles not lowered
	scanned  int        // how many words of a plane, at most

	// Room for the lowered piles: on the stack if that is enough, or else a slice.
	fewTakes  [fewLowered]sparse.Take
	fewMarks  [8]marks
	manyTakes []sparse.Take
	manyMarks []marks
}

// marks records which of the eight piles in one word of a plane are lowered.
type marks struct {
	isLowered uint8
	before    int32 // how many are lowered in earlier words; set only at the end
}

func (d *longDraft) start(p Position) int {
	d.position = p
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

// records returns the bits cleared from each pile, in the order of lowering, and the marks.
func (d *longDraft) records() ([]sparse.Take, []marks) {
	takes, words := d.manyTakes, d.manyMarks
	if takes == nil {
		takes = d.fewTakes[:]
	}
	if words == nil {
		words = d.fewMarks[:]
	}
	return takes, words
}

// lower adds n piles to the earlier ones, of at most k in all.
func (d *longDraft) lower(column, earlier, n, k int) {
	plane := d.position.plane(column >> 3)
	if earlier == 0 && k > fewLowered {
		d.manyTakes = make([]sparse.Take, k)
	}
	if earlier == 0 && len(plane) > wordSize*len(d.fewMarks) {
		d.manyMarks = make([]marks, len(plane)/wordSize)
	}
	takes, words := d.records()
	takes = takes[earlier : earlier+n]
	for word, i := 0, 0; i < len(takes); word++ {
		const gather = 0x0102040810204080 // brings the low bit of each byte into the top byte
		fresh := uint8(load(plane[word*wordSize:])>>(column&7)&allBytes*gather>>56) &^ words[word].isLowered
		for ; fresh != 0 && i < len(takes); fresh, i = fresh&(fresh-1), i+1 {
			pile := word*wordSize + bits.TrailingZeros8(fresh)
			words[word].isLowered |= fresh & -fresh
			takes[i] = sparse.Take{Pile: pile, Count: d.clear(pile, column)}
		}
		d.scanned = max(d.scanned, word+1)
	}
}

// clear takes a pile's bits in the column and below out of the sums, and returns them.
func (d *longDraft) clear(pile, column int) (cleared int) {
	stride, mask := d.position.stride(), byte(2)<<(column&7)-1
	for b := column >> 3; b >= 0; b, mask = b-1, 0xff {
		low := d.position.planes[b*stride+pile] & mask
		(*planeSums)(d.sums[b&7*8:]).remove(uint32(low))
		cleared = cleared<<8 | int(low)
	}
	return cleared
}

// counts finishes the draft. gifts[i] goes to the first i+1 piles that were lowered.
func (d *longDraft) counts(gifts []uint64) Counts {
	// Counting the marks before a pile gives its place in order, without a sort.
	takes, words := d.records()
	for word := 1; word < d.scanned; word++ {
		words[word].before = words[word-1].before + int32(bits.OnesCount8(words[word-1].isLowered))
	}
	sorted, gift := make([]sparse.Take, fewLowered), uint64(0)
	if len(gifts) > fewLowered {
		sorted = make([]sparse.Take, len(gifts))
	}
	for i := len(gifts) - 1; i >= 0; i-- {
		t, m := takes[i], words[takes[i].Pile>>3]
		gift |= gifts[i]
		t.Count -= int(gift)
		sorted[int(m.before)+bits.OnesCount8(m.isLowered&(1<<(t.Pile&7)-1))] = t
	}
	return FromTakes(d.position.Len(), sorted[:len(gifts)]...)
}

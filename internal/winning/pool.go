package winning

// A draft is a draw in the making.
type draft struct {
	piles []int
	left  []int // meaningful in the columns settled so far
}

// pools returns the two pools of the next column down.
func (d *draft) pools(column int) (unlowered, lowered pool) {
	return pool{d, column, false}, pool{d, column, true}
}

// countsIn fills buf with what is gone from each pile, once every column is settled.
func (d *draft) countsIn(buf []int) []int {
	for i, pile := range d.piles {
		buf[i] = pile - d.left[i]
	}
	return buf
}

// A pool is the piles that may be left with a bit in one column: either the
// lowered ones, or those of the rest that hold the bit.
type pool struct {
	*draft
	column    int
	ofLowered bool
}

func (p pool) has(i int) bool {
	pile, left := p.piles[i]>>p.column, p.left[i]>>p.column
	if p.ofLowered {
		return pile>>1 != left>>1
	}
	return pile == left|1 // the same above the column, and a 1 in it
}

func (p pool) size() (n int) {
	for i := range p.piles {
		if p.has(i) {
			n++
		}
	}
	return n
}

// subsets gives the bit to each subset of the given size in turn. No member may
// have it beforehand, and none has it after the last. As that bit is the only
// record of the subset, the whole listing needs only O(n) memory.
func (p pool) subsets(size int) func(yield func() bool) {
	return func(yield func() bool) {
		p.chooseFirst(size)
		for yield() && p.advance() {
		}
	}
}

func (p pool) chooseFirst(n int) {
	for i := 0; n > 0; i++ {
		if p.has(i) {
			p.left[i] |= 1 << p.column
			n--
		}
	}
}

// advance moves the end of the first streak of chosen members on by one, and sends
// the rest of that streak back to the start.
func (p pool) advance() bool {
	bit, streak := 1<<p.column, 0
	for i := range p.piles {
		switch {
		case !p.has(i):
		case p.left[i]&bit != 0:
			p.left[i] &^= bit
			streak++
		case streak > 0:
			p.left[i] |= bit
			p.chooseFirst(streak - 1)
			return true
		}
	}
	return false
}

package winning

// A pool is the piles that may be left with a bit in one column: either the
// lowered ones, or those of the rest that hold the bit.
//
// The subset chosen from it is stored as that bit of lister.left, so the whole
// listing needs only O(n) memory.
type pool struct {
	*lister
	column    int
	ofLowered bool
}

func (p pool) has(i int) bool {
	if (p.piles[i]^p.left[i])>>p.column > 1 {
		return p.ofLowered
	}
	return !p.ofLowered && p.piles[i]>>p.column&1 != 0
}

// subsets gives the bit to each subset of the given size in turn. No member may
// have it beforehand, and none has it after the last.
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

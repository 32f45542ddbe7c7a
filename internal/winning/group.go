package winning

// A group is the piles that may be left with a bit in one column: either the
// lowered ones, or those of the rest that hold the bit.
//
// The subset chosen from it is stored as that bit of lister.left, so the whole
// listing needs only O(n) memory.
type group struct {
	*lister
	column  int
	lowered bool
}

func (g group) has(i int) bool {
	if (g.piles[i]^g.left[i])>>g.column > 1 {
		return g.lowered
	}
	return !g.lowered && g.piles[i]>>g.column&1 != 0
}

// subsets gives the bit to each subset of the given size in turn. No member may
// have it beforehand, and none has it after the last.
func (g group) subsets(size int) func(yield func() bool) {
	return func(yield func() bool) {
		g.chooseFirst(size)
		for yield() && g.advance() {
		}
	}
}

func (g group) chooseFirst(n int) {
	for i := 0; n > 0; i++ {
		if g.has(i) {
			g.left[i] |= 1 << g.column
			n--
		}
	}
}

// advance moves the end of the first run of chosen members on by one, and sends
// the rest of that run back to the start.
func (g group) advance() bool {
	bit, run := 1<<g.column, 0
	for i := range g.piles {
		switch {
		case !g.has(i):
		case g.left[i]&bit != 0:
			g.left[i] &^= bit
			run++
		case run > 0:
			g.left[i] |= bit
			g.chooseFirst(run - 1)
			return true
		}
	}
	return false
}

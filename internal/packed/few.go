package packed

// FewWays is W(k), W(k-1), W(k-2) and W(k-3), where W(j) counts the ways to draw from at
// most j of some piles, and is 0 for a negative j. It is package drawindex's table for
// a k up to 4, small enough to stay in registers during a playout.
type FewWays struct{ a, b, c, d uint64 }

// maxFewPile keeps W(4) within a word: for six such piles it is about 15·2^60.
const maxFewPile = 1<<15 - 1

// CountFew returns the ways of p, and its number of legal draws. It reports false
// unless p is inline, with a k of at most 4 and no pile above maxFewPile.
func (p Position) CountFew() (w FewWays, numDraws uint64, ok bool) {
	l, lo, hi, k := layoutOf(p.hi), p.lo, p.hi&lowHalf, uint64(p.K())
	if p.isLong() || k > 4 || (lo|hi)&^(l.units*min(l.max, maxFewPile)) != 0 {
		return w, 0, false
	}
	// With no piles, W(j) is 1 from j=0 up. So c, d and e are 1 from k = 2, 3 and 4,
	// where e is W(k-4), which no pile changes.
	w, e := FewWays{1, 1, min(k/2, 1), k / 3}, k/4
	for width, most := l.width&63, l.max; lo|hi != 0; lo >>= width {
		if lo == 0 {
			lo, hi = hi, 0
		}
		pile := lo & most
		w = FewWays{w.a + pile*w.b, w.b + pile*w.c, w.c + pile*w.d, w.d + pile*e}
	}
	return w, w.a - 1, true
}

// FewAt returns the draw at an index, given the ways from CountFew.
func (p Position) FewAt(w FewWays, index uint64) Counts {
	l, lo, hi := layoutOf(p.hi), p.lo, p.hi&lowHalf
	counts, width, most, e := Counts{hi: p.hi & sizeMask}, l.width&63, l.max, uint64(p.K())/4
	for rank, at := index+1, uint(0); rank > 0; at += width {
		if at == 64 {
			lo = hi
		}
		pile := lo >> (at & 63) & most
		w.d -= pile * e // w now counts only the later piles
		w.c -= pile * w.d
		w.b -= pile * w.c
		w.a -= pile * w.b
		if rank < w.a { // so many draws leave this pile alone, and then each count has w.b
			continue
		}
		count := rank - w.a
		if rank = 0; w.b > 1 { // the last pile of a draw needs no division
			count, rank = count/w.b, count%w.b
		}
		takenLo, takenHi := place(1+count, at)
		counts.lo, counts.hi = counts.lo|takenLo, counts.hi|takenHi
		w, e = FewWays{w.b, w.c, w.d, e}, 0 // k is one less
	}
	return counts
}

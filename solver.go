package nimk

import (
	"iter"
	"math/bits"
	"math/rand/v2"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/chance"
	"example.com/nimk/internal/packed"
	"example.com/nimk/internal/sparse"
	"example.com/nimk/internal/winning"
)

// WinningDraw returns a draw that leaves a safe position. It reports false if
// there is none, because p is safe or the game is over. A finished misère game
// is the one position for which [IsSafe] and WinningDraw both report false.
//
// Where several draws win, the same position always gets the same one, but
// which one may change between releases. The cost is O(n·bits) for any k.
func WinningDraw(p Position) (Draw, bool) {
	k, lowestTarget := p.effectiveK(), p.lowestTarget()
	if k == 1 && lowestTarget == 0 {
		return winNim(p)
	}

	// Moore's construction. A pile that has lost a one is lowered: it stays
	// smaller whatever its lower bits are, so they are cleared, and it can be
	// given a one in any later column.
	modulus := arith.ModulusOf(k)
	draft, numLowered := packed.NewDraft(p.packed, k), 0
	for column := draft.Start(p.packed) - 1; column >= 0; column-- {
		ones := draft.Ones(column) // among the piles not yet lowered
		if column == 0 {
			ones += k * lowestTarget // mod k+1, that subtracts the target
		}
		if lacking := modulus.Lacking(ones); lacking <= numLowered {
			// A column with no surplus lacks nothing, and is given nothing.
			draft.Give(column, lacking)
		} else {
			// As lacking > numLowered, this lowers at most k piles in all.
			surplus := k + 1 - lacking
			draft.Lower(column, surplus)
			numLowered += surplus
		}
	}
	if numLowered == 0 {
		return Draw{}, false
	}
	return Draw{draft.Counts()}, true
}

// winNim is Bouton's rule for k=1, where the surpluses of all the columns are
// the bits of one exclusive or.
func winNim(p Position) (Draw, bool) {
	nimSum := p.packed.NimSum()
	if nimSum == 0 {
		return Draw{}, false
	}
	i, pile := p.packed.FirstWithOne(bits.Len(uint(nimSum)) - 1)
	return p.drawOf(sparse.Take{Pile: i, Count: pile - (pile ^ nimSum)}), true
}

// lowestTarget returns what a winning draw leaves in the lowest column, mod k+1.
// That is 0 as in every other column, except at the ending of a misère game,
// where the winner leaves only single counters, with one over for the loser.
func (p Position) lowestTarget() int {
	if p.IsMisere() && p.isEnding() {
		return 1
	}
	return 0
}

// isEnding reports whether one draw can lower every pile above one counter.
// Any winning draw then does, as they are too few to make a column safe.
func (p Position) isEnding() bool { return p.packed.NumBig() <= p.K() }

// WinningDraws yields every draw that leaves a safe position, once each. It
// yields nothing if p is safe or the game is over.
//
// There can be more than an int could count, so they are made on demand, at
// O(n·bits) each, without trying the losing draws. The draws may be kept, and
// the sequence may be ranged over again. Its order may change between releases.
func WinningDraws(p Position) iter.Seq[Draw] {
	return func(yield func(Draw) bool) {
		if p.IsOver() || IsSafe(p) {
			return
		}
		for counts := range winning.Draws(p.Piles(), p.packed.NumColumns(), p.effectiveK(), p.lowestTarget()) {
			if !yield(NewDraw(counts...)) {
				return
			}
		}
	}
}

// RandomWinningDraw returns a random draw that leaves a safe position. It reports
// false exactly when [WinningDraw] does; for an opponent that plays on when it is
// losing, use [RandomBestDraw]. It never searches, and costs O(n·bits) for any k.
//
// Every winning draw has a chance, and no pile is favoured for its place. But the
// draws are not equally likely in general.
//
// It treats r as [Position.RandomDraw] does: nil means the global source, and within
// one release a seed gives the same draws on every platform.
func RandomWinningDraw(p Position, r *rand.Rand) (Draw, bool) {
	if p.IsOver() || IsSafe(p) {
		return Draw{}, false
	}
	counts := winning.Random(p.packed.Unpack(scratch()), scratch(), p.packed.NumColumns(), p.effectiveK(), p.lowestTarget(), r)
	return NewDraw(counts...), true
}

// BestDraw returns a draw that wins if any does, and reports false only if the game
// is over. It costs O(n·bits).
//
// If p is unsafe, that is [WinningDraw], which can dawdle: from k=2:8,8,11,8,14 it
// wins in 31 draws, where [Remoteness] finds a win in 17. If p is safe, it is a draw
// that makes the game last longest against the fastest replies.
func BestDraw(p Position) (Draw, bool) {
	if d, ok := WinningDraw(p); ok || p.IsOver() {
		return d, ok
	}
	return slowestLoss(p), true
}

// RandomBestDraw is [BestDraw] for an opponent that does not always reply alike,
// whether it is winning or losing. It reports false only if the game is over, and
// costs O(n·bits).
//
// If p is unsafe, it is [RandomWinningDraw]. If p is safe, the draw makes the game
// last longest against the fastest replies. No pile is favoured for its place, but
// some draws that last as long may never be chosen.
//
// It treats r as [Position.RandomDraw] does: nil means the global source, and within
// one release a seed gives the same draws on every platform.
func RandomBestDraw(p Position, r *rand.Rand) (Draw, bool) {
	if d, ok := RandomWinningDraw(p, r); ok || p.IsOver() {
		return d, ok
	}
	return randomSlowestLoss(p, r), true
}

// slowestLoss takes one counter from a pile with a one in the lowest column in
// use. In normal play, a winning reply then takes k counters, the fewest possible.
func slowestLoss(p Position) Draw {
	column, _ := p.lowestColumn()
	i, _ := p.packed.FirstWithOne(column)
	return p.drawOf(sparse.Take{Pile: i, Count: 1})
}

// randomSlowestLoss takes one counter from each of 1 to k piles with a one in the lowest
// column in use. In normal play, the draw and a winning reply take only k+1 counters.
func randomSlowestLoss(p Position, r *rand.Rand) Draw {
	column, ones := p.lowestColumn() // in misère, there can be fewer than k
	touched := chance.Subset{Wanted: chance.Between(r, 1, min(p.K(), ones)), ToCome: ones}
	counts := p.packed.Unpack(scratch())
	for i, pile := range counts {
		counts[i] = 0
		if pile>>column&1 == 1 && touched.PicksNext(r) {
			counts[i] = 1
		}
	}
	return NewDraw(counts...)
}

// lowestColumn returns the lowest column in use, and its sum, without allocating as
// ColumnSums would. The game must not be over.
func (p Position) lowestColumn() (column, ones int) {
	column = bits.UintSize
	for _, pile := range p.packed.All() {
		if lowest := bits.TrailingZeros(uint(pile)); lowest < column {
			column, ones = lowest, 1
		} else if lowest == column {
			ones++
		}
	}
	return column, ones
}

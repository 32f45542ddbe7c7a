package nimk

import (
	"iter"
	"math/bits"

	"example.com/nimk/internal/packed"
	"example.com/nimk/internal/winning"
)

// WinningDraw returns a draw that leaves a safe position. It reports false if
// there is none, because p is safe or the game is over. A finished misère game
// is the one position for which [IsSafe] and WinningDraw both report false.
//
// Where several draws win, the same position always gets the same one, but
// which one may change between releases. The cost is O(n·bits) for any k.
func WinningDraw(p Position) (Draw, bool) {
	if p.IsOver() {
		return Draw{}, false
	}
	// A pile that gives up a bit is lowered whatever its lower bits become, so
	// it can supply one bit to each lower column. Find the highest column that
	// lacks more bits than the lowered piles can supply, and lower enough fresh
	// piles to remove its surplus instead. As lacking > lowered, that brings the
	// number lowered to at most k.
	modulus, lowered := p.modulus(), 0
	var piles packed.Editor
	piles.Start(p.piles, modulus, p.leavesSpare())
	for {
		column, lacking := piles.HighestLackingOver(lowered)
		if column < 0 {
			break
		}
		surplus := modulus - lacking
		piles.Lower(column, surplus)
		lowered += surplus
	}
	if lowered == 0 {
		return Draw{}, false
	}
	return Draw{piles.SupplyLacking()}, true
}

// leavesSpare reports whether a winning draw must leave the lowest column one
// above a multiple of k+1. It must in a misère ending, where the winner leaves
// only single counters, and a spare one for the loser to draw.
func (p Position) leavesSpare() bool { return p.IsMisere() && p.isEnding() }

// isEnding reports whether one draw can reach every pile above one counter.
// Any winning draw then does, as they are too few to make a column safe.
func (p Position) isEnding() bool { return p.piles.NumBig() <= p.K() }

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
		for counts := range winning.Draws(p.Piles(), p.piles.NumColumns(), p.reach(), p.leavesSpare()) {
			if !yield(NewDraw(counts...)) {
				return
			}
		}
	}
}

// BestDraw returns a perfect player's draw, and reports false only if the game
// is over. If p is unsafe, that is [WinningDraw], which is sure to win but may
// not win soonest. If p is safe, it is the draw that makes the loss take
// longest, giving the opponent the most chances to slip. It costs O(n·bits).
func BestDraw(p Position) (Draw, bool) {
	if d, ok := WinningDraw(p); ok || p.IsOver() {
		return d, ok
	}
	return slowestLoss(p), true
}

// slowestLoss takes one counter from a pile with a bit in the lowest column in
// use. No winning reply then takes more than k counters, the fewest possible.
func slowestLoss(p Position) Draw {
	best, lowest := 0, bits.UintSize
	for i, pile := range p.piles.All() {
		if column := bits.TrailingZeros(uint(pile)); column < lowest {
			best, lowest = i, column
		}
	}
	return Draw{packed.Sparse(p.Len(), packed.Take{Pile: best, Count: 1})}
}

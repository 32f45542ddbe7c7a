// Package winning lists, samples and counts the draws that leave a safe position.
//
// It settles what is left in each pile one binary column at a time, from the
// top. A pile is lowered once it has lost a bit, and may then have any bits
// below. Every choice that keeps the lowered piles to k can be completed, so
// there are no dead ends.
package winning

import "iter"

// Draws yields the counts of each winning draw, in one reused slice. The piles
// have the given number of columns, at least one, and k is at most len(piles).
// The lowest column is left lowestTarget above a multiple of k+1.
func Draws(piles []int, columns, k, lowestTarget int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		s := lister{draft{piles, make([]int, len(piles))}, make([]int, len(piles)), k, lowestTarget, yield}
		s.settle(columns-1, 0)
	}
}

type lister struct {
	draft
	counts       []int
	k            int
	lowestTarget int
	yield        func([]int) bool
}

// settle tries every safe way to fill this column and those below. It reports
// false once told to stop.
func (s *lister) settle(column, numLowered int) bool {
	if column < 0 {
		return numLowered == 0 || s.yield(s.countsIn(s.counts))
	}
	for i := range s.left {
		s.left[i] &^= 1 << column
	}
	unlowered, lowered := s.pools(column)
	ones := unlowered.size()
	change, fewest, most := waysToSettle(s.k, numLowered, ones, s.lowestTarget>>column)
	for numToLower := fewest; numToLower <= most; numToLower++ {
		for range unlowered.subsets(ones - numToLower) {
			for range lowered.subsets(numToLower + change) {
				if !s.settle(column-1, numLowered+numToLower) {
					return false
				}
			}
		}
	}
	return true
}

// waysToSettle returns the change that brings a column to its target, when so many piles
// are lowered and so many of the others have a 1 there. To make it, lower from fewest to
// most of those others, and give that many plus change ones to the piles lowered before.
func waysToSettle(k, numLowered, ones, target int) (change, fewest, most int) {
	// The change can be anything from numLowered-k to numLowered. Those are k+1
	// consecutive values, so exactly one of them is right.
	change = numLowered - (ones+numLowered-target)%(k+1)
	return change, max(0, -change), min(ones, k-numLowered, numLowered-change)
}

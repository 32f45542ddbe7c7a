package winning

import (
	"math/bits"
	"slices"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
)

const (
	overheadPerTerm = 800
	mostTerms       = search.MaxSteps / overheadPerTerm
)

// estimate returns about what countByColumns would cost if every state were to
// occur. Once the cost is past the budget, it stops adding to it. It must not rise, or a
// position that is sure of an answer would get only a trial.
func estimate(meter *search.Meter, g search.Game, groups []search.Group) (cost search.Cost, err error) {
	classes, below := classesOf(groups), make([]class, 0, len(groups))
	var supplies []int
	for column := len(g.Sums) - 1; column >= 0 && cost.Fits(); column-- {
		// A state is some of the piles that could have been lowered above the column,
		// and a term adds some that could be lowered in it.
		supplies = supplies[:0]
		for _, c := range classes {
			supplies = append(supplies, int(c.above))
		}
		states := numSelectionsUpTo(g.K, supplies)
		for _, c := range classes {
			supplies = append(supplies, c.lowBits>>column*int(c.numPiles))
		}
		cost.Add(numSelectionsUpTo(g.K, supplies), mostStepsPerTerm(g, classes), 0)
		const overhead = 100 // of a key and its place in a growing map
		bytes := overhead + 4*uint64(min(g.K, len(classes))) + search.BytesPerBig(countWords(g))
		cost.Bytes = max(cost.Bytes, arith.Mul(states, 2*bytes)) // two columns are kept at once
		if err := meter.Spend(search.StepsPerPile * uint64(len(supplies))); err != nil {
			return cost, err
		}
		classes, below = descend(classes, column, below), classes
	}
	return cost, nil
}

// numSelectionsUpTo returns the ways to select from 0 to k piles from classes that can
// each supply so many. It sorts the supplies. Above mostTerms it may fall short.
func numSelectionsUpTo(k int, supplies []int) (total uint64) {
	slices.Sort(supplies)
	exactly := []uint64{1} // [n] is the ways to select n from the classes so far
	for i, supply := range supplies {
		supply, total = min(supply, k), 0
		for n, ways := range exactly {
			total += ways * uint64(min(supply, k-n)+1)
		}
		if i == len(supplies)-1 || total > mostTerms {
			break
		}
		if withNext := arith.Binomial(supply+2, 2); withNext > mostTerms { // which is no smaller
			return withNext
		}
		exactly = append(exactly, make([]uint64, min(supply, k+1-len(exactly)))...)
		for n := 1; n < len(exactly); n++ {
			exactly[n] += exactly[n-1]
		}
		for n := len(exactly) - 1; n > supply; n-- {
			exactly[n] -= exactly[n-supply-1]
		}
	}
	return total
}

// mostStepsPerTerm is the cost of recording a term whose weight has the largest binomials.
func mostStepsPerTerm(g search.Game, classes []class) uint64 {
	largest := g.K
	for _, c := range classes {
		largest = max(largest, int(c.numPiles))
	}
	r := min(g.K, largest/2)
	perPart := arith.Add(binomialSteps(largest, r), arith.Mul(countWords(g), binomialWords(largest, r)+1))
	return arith.Add(overheadPerTerm, arith.Mul(uint64(min(g.K, len(classes))+1), perPart))
}

// countWords bounds the length of a count of draws.
func countWords(g search.Game) uint64 {
	return binomialWords(g.NonEmpty, g.K) + uint64(g.K)*uint64(len(g.Sums))/64
}

// binomialWords bounds the length of C(n, r).
func binomialWords(n, r int) uint64 {
	return min(uint64(n), uint64(r)*uint64(bits.Len(uint(n))))/64 + 1
}

// binomialSteps is the cost of C(n, r), by r products and quotients.
func binomialSteps(n, r int) uint64 {
	words := binomialWords(n, r)
	if words == 1 {
		return stepsPerSmallFactor * uint64(r)
	}
	return uint64(r) * stepsPerFactor(words)
}

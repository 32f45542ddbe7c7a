package remoteness

import (
	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
)

// estimate is the fixed rule for admission: a price for each set of k piles in each column.
// It is not a proved bound on the search, which mostly uses far less. It must not rise, or
// a position that is sure of an answer would get only a trial.
func estimate(g search.Game, groups []search.Group) search.Cost {
	const stepsPerGroup, stepsPerColumn = 4, 16
	perSet := len(g.Sums) * (stepsPerGroup*min(g.K, len(groups)+len(g.Sums)) + stepsPerColumn)
	// Choosing k piles is the same as choosing the rest.
	sets := mostSets(groups, g.NonEmpty, min(g.K, g.NonEmpty-g.K))
	return search.Cost{Steps: arith.Mul(sets, uint64(perSet))}
}

// mostSets bounds the distinct ways to choose among n grouped piles. Its three
// bounds suit different piles, many of each size, and few sizes, in that order.
func mostSets(groups []search.Group, n, choose int) uint64 {
	// Choosing from all but the largest group decides the choice from that one.
	product, largest := uint64(1), 0
	for _, group := range groups {
		count := min(group.NumPiles, choose)
		product, largest = arith.Mul(product, uint64(min(count, largest)+1)), max(count, largest)
	}
	return min(arith.Binomial(n, choose), arith.Binomial(len(groups)+choose-1, choose), product)
}

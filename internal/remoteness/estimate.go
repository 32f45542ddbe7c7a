package remoteness

import (
	"cmp"
	"slices"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
)

// groupEqualPiles returns a run for each size of non-empty pile, largest first,
// or ErrTooHard if searching them would pass the budget.
func groupEqualPiles(meter *search.Meter, g search.Game) ([]run, error) {
	// Choosing k piles is the same as choosing the rest.
	choose := min(g.K, g.NonEmpty-g.K)
	var groups []run
	indexOf := map[int]int{}
	for _, pile := range g.Piles {
		if err := meter.Spend(search.StepsPerPile); err != nil {
			return nil, err
		}
		if pile == 0 {
			continue
		}
		if i, ok := indexOf[pile]; ok {
			groups[i].count++
			continue
		}
		indexOf[pile] = len(groups)
		groups = append(groups, run{pile, 1, pile})
		// The sizes seen so far give at least this many sets. Stopping on that
		// keeps the map and the sort to some thousands of entries.
		if err := afford(g, len(groups), arith.Binomial(len(groups), min(choose, len(groups)/2))); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(groups, func(a, b run) int { return cmp.Compare(b.size, a.size) })
	return groups, afford(g, len(groups), mostSets(groups, g.NonEmpty, choose))
}

// mostSets bounds the distinct ways to choose among n grouped piles. Its three
// bounds suit different piles, many of each size, and few sizes, in that order.
func mostSets(groups []run, n, choose int) uint64 {
	// Choosing from all but the largest group decides the choice from that one.
	product, largest := uint64(1), 0
	for _, group := range groups {
		count := min(group.count, choose)
		product, largest = arith.Mul(product, uint64(min(count, largest)+1)), max(count, largest)
	}
	return min(arith.Binomial(n, choose), arith.Binomial(len(groups)+choose-1, choose), product)
}

func afford(g search.Game, groups int, sets uint64) error {
	cost := search.Cost{Steps: arith.Mul(sets, stepsPerSet(g, groups))}
	return g.Afford("the search for the fastest win", cost)
}

// stepsPerSet is the cost of a set that passes every column. Each column splits
// at most one run in two.
func stepsPerSet(g search.Game, groups int) uint64 {
	const stepsPerRun, stepsPerColumn = 4, 16
	runs := min(g.K, groups+len(g.Sums))
	return uint64(len(g.Sums)) * uint64(stepsPerRun*runs+stepsPerColumn)
}

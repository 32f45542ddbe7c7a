package winning

import (
	"context"
	"math/big"
	"math/bits"

	"example.com/nimk/internal/search"
)

// Count returns how many draws Draws would yield for g, which is unsafe and not over.
func Count(ctx context.Context, g search.Game, lowestTarget int) (*big.Int, error) {
	meter := search.NewMeter(ctx)
	switch {
	case g.NonEmpty <= g.K && g.Misere: // leave one counter, in any pile
		return big.NewInt(int64(g.NonEmpty)), nil
	case g.NonEmpty <= g.K: // take all
		return big.NewInt(1), nil
	case len(g.Sums) == 1: // empty any set of as many single counters as are too many
		surplus := (g.NonEmpty - lowestTarget) % (g.K + 1)
		if err := meter.Admit(g, job, search.Cost{Steps: binomialSteps(g.NonEmpty, min(surplus, g.NonEmpty-surplus))}); err != nil {
			return nil, err
		}
		count, m := big.NewInt(1), multiplier{meter: meter}
		if err := m.timesBinomial(count, g.NonEmpty, surplus); err != nil {
			return nil, err
		}
		return count, nil
	case g.K == 1: // lower any pile that has a 1 in the highest odd column
		return big.NewInt(int64(g.Sums[bits.Len(uint(g.NimSum()))-1])), nil
	}
	groups, err := g.Groups(meter, job)
	if err == nil && !meter.OnTrial() {
		var cost search.Cost
		if cost, err = estimate(meter, g, groups); err == nil {
			err = meter.Admit(g, job, cost)
		}
	}
	if err != nil {
		return nil, err
	}
	return countByColumns(meter, g, groups, lowestTarget)
}

const job = "counting the winning draws"

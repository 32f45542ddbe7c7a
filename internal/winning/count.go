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
		if err := g.Afford(job, search.Cost{Steps: binomialSteps(g.NonEmpty, min(surplus, g.NonEmpty-surplus))}); err != nil {
			return nil, err
		}
		return timesBinomial(meter, big.NewInt(1), g.NonEmpty, surplus)
	case g.K == 1: // lower any pile that has a 1 in the highest odd column
		return big.NewInt(int64(g.Sums[bits.Len(uint(g.NimSum()))-1])), nil
	}
	classes, cost, err := estimate(meter, g)
	if err != nil {
		return nil, err
	}
	if cost.Fits() {
		return countByColumns(meter, g, classes, lowestTarget)
	}
	// The estimate can be far too high where few draws win.
	if count, ok, err := countByListing(meter, g, lowestTarget); ok || err != nil {
		return count, err
	}
	return nil, g.Afford(job, cost)
}

const job = "counting the winning draws"

// countByListing reports false unless the draws run out soon.
func countByListing(meter *search.Meter, g search.Game, lowestTarget int) (count *big.Int, ok bool, err error) {
	const allowedSteps, allowedBytes, bytesPerPile = 100_000_000, 8 << 20, 24
	stepsPerDraw := 10 * uint64(g.NonEmpty) * uint64(len(g.Sums))
	if stepsPerDraw > allowedSteps || g.NonEmpty > allowedBytes/bytesPerPile {
		return nil, false, nil
	}
	var listed uint64
	for range Draws(g.NonEmptyPiles(), len(g.Sums), g.K, lowestTarget) {
		if err := meter.Spend(stepsPerDraw); err != nil {
			return nil, false, err
		}
		if listed++; listed*stepsPerDraw > allowedSteps {
			return nil, false, nil
		}
	}
	return new(big.Int).SetUint64(listed), true, nil
}

package drawindex

import (
	"math/rand/v2"

	"example.com/nimk/internal/chance"
)

// Random returns the counts of a random legal draw, overwriting piles with them.
// Some pile must hold a counter. The choice is uniform unless the number of
// draws overflows a uint64.
func Random(piles []int, k int, r *rand.Rand) []int {
	var w ways
	k, ok := w.count(piles, k)
	if ok {
		w.unrank(piles, k, 1+chance.Below(r, w[k]-1))
	} else {
		scatter(piles, k, r)
	}
	return piles
}

// scatter picks how many piles to touch, then which, then each count, all
// uniformly. That favours some draws, but leaves out none. At least k piles
// must hold counters.
func scatter(piles []int, k int, r *rand.Rand) {
	touched := chance.Subset{Wanted: chance.Between(r, 1, k), ToCome: countNonEmpty(piles)}
	for i, pile := range piles {
		piles[i] = 0
		if pile > 0 && touched.PicksNext(r) {
			piles[i] = chance.Between(r, 1, pile)
		}
	}
}

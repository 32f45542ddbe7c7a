package drawindex

import "math/rand/v2"

// Below returns a uniform number from 0 to n-1. A nil r is the global source.
func Below(r *rand.Rand, n uint64) uint64 {
	if r == nil {
		return rand.Uint64N(n)
	}
	return r.Uint64N(n)
}

// Random returns the counts of a random legal draw, overwriting piles with them.
// Some pile must hold a counter. The choice is uniform unless the number of
// draws overflows a uint64.
func Random(piles []int, k int, r *rand.Rand) []int {
	var w ways
	k, ok := w.count(piles, k)
	if ok {
		w.unrank(piles, k, 1+Below(r, w[k]-1))
	} else {
		scatter(piles, k, r)
	}
	return piles
}

// scatter picks how many piles to touch, then which, then each count, all
// uniformly. That favours some draws, but leaves out none. At least k piles
// must hold counters.
func scatter(piles []int, k int, r *rand.Rand) {
	wanted, numLeft := 1+Below(r, uint64(k)), uint64(countNonEmpty(piles))
	for i, pile := range piles {
		if pile == 0 {
			continue
		}
		piles[i] = 0
		if wanted > 0 && Below(r, numLeft) < wanted {
			piles[i] = 1 + int(Below(r, uint64(pile)))
			wanted--
		}
		numLeft--
	}
}

package remoteness

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/nimk/internal/search"
	"example.com/nimk/internal/search/searchtest"
)

// onesInSet returns how many piles of a set, given as bits, have a 1 in the column.
func onesInSet(piles []int, set uint, column int) (ones int) {
	for i, pile := range piles {
		ones += int(set>>i&1) * (pile >> column & 1)
	}
	return ones
}

// These have too many winning draws to list, but few enough sets of piles.
func TestCoverAgreesWithEverySet(t *testing.T) {
	r := rand.New(rand.NewPCG(14, 4))
	for i := range 1500 {
		piles, k := make([]int, 7+r.IntN(6)), 2+r.IntN(5)
		for j := range piles {
			piles[j] = 1 + []int{r.IntN(1 << 20), r.IntN(1<<20) & r.IntN(1<<20), (1<<r.IntN(8) | 2<<r.IntN(7)) - 1}[i%3]
			if j > 0 && r.IntN(1+i%7) == 1 {
				piles[j] = piles[r.IntN(j)]
			}
		}
		g, meter := searchtest.Game(k, piles), search.NewMeter(t.Context())
		groups, _ := g.Groups(meter, job)
		s, _ := newCoverSearch(meter, g, groups)
		var sets []uint // those that cover the columns so far
		for set := range uint(1) << len(piles) {
			if bits.OnesCount(set) == k {
				sets = append(sets, set)
			}
		}
		for column := range slices.Backward(g.Sums) {
			remaining := slices.DeleteFunc(slices.Clone(sets), func(set uint) bool { return onesInSet(piles, set, column) < g.Surplus(column) })
			if got, err := s.coverAlso(column); got != (len(remaining) > 0) || err != nil {
				t.Fatalf("k=%d %v, column %d: got %v, %v, but %d sets cover it", k, piles, column, got, err, len(remaining))
			} else if got {
				sets = remaining
			}
		}
	}
}

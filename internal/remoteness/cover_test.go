package remoteness

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/nimk/internal/search"
	"example.com/nimk/internal/search/searchtest"
)

// everyChoice returns the column sums of each way to choose k piles, by how many come from each group.
func everyChoice(groups []search.Group, k int, sums [32]int8) (choices [][32]int8) {
	if k == 0 {
		return [][32]int8{sums}
	} else if len(groups) == 0 {
		return nil
	}
	for n := range min(k, groups[0].NumPiles) + 1 {
		choices = append(choices, everyChoice(groups[1:], k-n, sums)...)
		for column := range sums {
			sums[column] += int8(groups[0].Size >> column & 1)
		}
	}
	return choices
}

func checkCovers(t *testing.T, k int, piles []int) {
	g, meter := searchtest.Game(k, piles), search.NewMeter(t.Context())
	groups, _ := g.Groups(meter, job)
	covers := everyChoice(groups, g.K, [32]int8{}) // of the columns so far
	s, _ := newCoverSearch(meter, g, groups)
	for column := range slices.Backward(g.Sums) {
		remaining := slices.DeleteFunc(slices.Clone(covers), func(sums [32]int8) bool { return int(sums[column]) < g.Surplus(column) })
		if got, err := s.coverAlso(column); got != (len(remaining) > 0) || err != nil {
			t.Fatalf("k=%d %v, column %d: got %v, %v, but %d choices cover it", k, piles, column, got, err, len(remaining))
		} else if got {
			covers = remaining
		}
	}
}

// These have too many winning draws to list, but few enough choices of piles.
func TestCoverOfFewPilesAgreesWithEveryChoice(t *testing.T) {
	r := rand.New(rand.NewPCG(14, 4))
	for i := range 1500 {
		piles, k := make([]int, 7+r.IntN(6)), 2+r.IntN(5)
		for j := range piles {
			piles[j] = 1 + []int{r.IntN(1 << 20), r.IntN(1<<20) & r.IntN(1<<20), (1<<r.IntN(8) | 2<<r.IntN(7)) - 1}[i%3]
			if j > 0 && r.IntN(1+i%7) == 1 {
				piles[j] = piles[r.IntN(j)]
			}
		}
		checkCovers(t, k, piles)
	}
}

// A cover may need far fewer of some equal piles than the search tries first.
func TestCoverOfEqualPilesAgreesWithEveryChoice(t *testing.T) {
	repeat := func(pile, n int) []int { return slices.Repeat([]int{pile}, n) }
	checkCovers(t, 14, slices.Concat(repeat(118, 13), repeat(113, 7), repeat(110, 6), repeat(248, 1), repeat(89, 16)))
	checkCovers(t, 50, slices.Concat(repeat(895_092, 20), repeat(361_600, 45), repeat(77_284, 26), repeat(791_353, 58)))
	r := rand.New(rand.NewPCG(14, 5))
	for range 1000 {
		var piles []int
		for range 4 {
			piles = append(piles, repeat(1+r.IntN(1<<20), 1+r.IntN(30))...)
		}
		checkCovers(t, 1+r.IntN(len(piles)), piles)
	}
}

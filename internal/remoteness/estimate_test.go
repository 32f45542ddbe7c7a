package remoteness

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"example.com/nimk/internal/search"
	"example.com/nimk/internal/search/searchtest"
)

func fits(t *testing.T, k int, piles []int) bool {
	g, meter := searchtest.Game(k, piles), search.NewMeter(t.Context())
	groups, err := g.Groups(meter, job)
	if err != nil {
		t.Fatal(err)
	}
	return !meter.OnTrial() && estimate(g, groups).Fits()
}

// These are the sizes that docs/theory.md says need no trial. A twentieth more piles do.
func TestDocumentedLimits(t *testing.T) {
	if strconv.IntSize < 64 {
		t.Skip("the piles have 40 bits")
	}
	different := func(n int) []int {
		piles := make([]int, n)
		for i := range piles {
			piles[i] = math.MaxInt>>23 - i
		}
		return piles
	}
	for k, n := range map[int]int{2: 4500, 3: 375, 6: 43, 10: 25} {
		if !fits(t, k, different(n)) || fits(t, k, different(n+n/20)) {
			t.Errorf("the limit at k=%d is not %d piles", k, n)
		}
	}
	if !fits(t, 7899, different(7900)) || fits(t, 8299, different(8300)) {
		t.Error("the limit at k=n-1 is not 7,900 piles")
	}
}

// Each of the three bounds on the sets is the only one that admits some position.
func TestEachBoundIsNeeded(t *testing.T) {
	each := func(n, sizes int) (piles []int) {
		for size := range sizes {
			piles = append(piles, slices.Repeat([]int{size + 1}, n)...)
		}
		return piles
	}
	for name, c := range map[string]struct {
		k     int
		piles []int
	}{
		"different piles":   {8, each(1, 36)},
		"many of each size": {4, each(100, 60)},
		"the most sizes":    {13_299, each(1, 13_300)},
		"few sizes":         {2000, append(each(2000, 3), 4)},
	} {
		if !fits(t, c.k, c.piles) {
			t.Errorf("%s are refused", name)
		}
	}
}

// stepsToCover returns what the search for covers uses on groups of piles, and their estimate.
func stepsToCover(t *testing.T, k int, groups ...search.Group) (used, estimated uint64) {
	var piles []int
	for _, group := range groups {
		piles = append(piles, slices.Repeat([]int{group.Size}, group.NumPiles)...)
	}
	g, meter := searchtest.Game(k, piles), search.NewMeter(t.Context())
	groups, err := g.Groups(search.NewMeter(t.Context()), job)
	if err == nil {
		_, _, err = risingColumns(meter, g, groups)
	}
	if err != nil {
		t.Fatal(err)
	}
	return meter.Steps(), estimate(g, groups).Steps
}

// Sums near a multiple of k+1 are the hardest. Random sizes are seldom hard, so half
// the positions have three that are known to be.
func TestManyPilesOfFewSizesKeepToTheEstimate(t *testing.T) {
	r := rand.New(rand.NewPCG(20, 1))
	for i := range 1000 {
		k, sizes := 50+r.IntN(200), []int{159, 96, 160}
		if i%2 == 0 {
			sizes = r.Perm(256)[:3+r.IntN(2)]
		}
		var groups []search.Group
		for j, size := range sizes {
			groups = append(groups, search.Group{Size: size, NumPiles: (1+j/2)*k + r.IntN(12) - 4})
		}
		if used, estimated := stepsToCover(t, k, groups...); used > estimated {
			t.Errorf("k=%d %v: %d steps, but the estimate is %d", k, groups, used, estimated)
		}
	}
}

// Each needs one of the bounds in worthChoosing, or takes hundreds of times as many steps.
func TestHopelessNumbersOfAGroupAreNotTried(t *testing.T) {
	of := func(numPiles, size int) search.Group { return search.Group{Size: size, NumPiles: numPiles} }
	for name, c := range map[string]struct {
		k      int
		groups []search.Group
		most   uint64
	}{
		"too few":  {6450, []search.Group{of(6456, 159), of(6453, 96), of(12_898, 160)}, 5_000_000},
		"too many": {994, []search.Group{of(1056, 112), of(1235, 55), of(2684, 71)}, 30_000},
	} {
		if used, estimated := stepsToCover(t, c.k, c.groups...); used > min(c.most, estimated) {
			t.Errorf("%s: %d steps, want at most %d; the estimate is %d", name, used, c.most, estimated)
		}
	}
}

package remoteness

import (
	"math"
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

package winning

import (
	"context"
	"math/rand/v2"
	"testing"

	"example.com/nimk/internal/oracle"
	"example.com/nimk/internal/search"
	"example.com/nimk/internal/search/searchtest"
)

// These are the sizes that docs/theory.md says need no trial.
func TestDocumentedLimits(t *testing.T) {
	r := rand.New(rand.NewPCG(10, 1))
	for _, c := range []struct{ k, limit int }{{2, 700}, {3, 90}, {4, 35}} {
		for _, n := range []int{c.limit, c.limit * 5 / 4} {
			piles, k, want := make([]int, n), c.k, n == c.limit
			for i := range piles {
				piles[i] = r.IntN(1 << 30)
			}
			g, meter := searchtest.Game(k, piles), search.NewMeter(t.Context())
			groups, err := g.Groups(meter, job)
			if err != nil {
				t.Fatal(err)
			}
			if cost, err := estimate(meter, g, groups); err != nil || cost.Fits() != want {
				t.Errorf("%d piles at k=%d: cost %+v, %v", len(piles), k, cost, err)
			}
		}
	}
}

// Nothing else keeps an admitted count within the budget. Any k of these piles can be
// lowered in the top column, so every state occurs.
func TestEstimateCoversLiveMemory(t *testing.T) {
	for k, n := range map[int]int{2: 401, 3: 71, 4: 34} {
		piles := make([]int, n)
		for i := range piles {
			piles[i] = 1<<18 + i
		}
		g, meter := searchtest.Game(k, piles), search.NewMeter(t.Context())
		groups, _ := g.Groups(meter, job)
		cost, err := estimate(meter, g, groups)
		if err != nil {
			t.Fatal(err)
		}
		peak := searchtest.PeakHeld(t.Context(), func(ctx context.Context) { _, err = Count(ctx, g, 0) })
		if peak > cost.Bytes || peak < cost.Bytes/8 || err != nil {
			t.Errorf("%d piles at k=%d held %d bytes, against an estimate of %d; error %v", n, k, peak, cost.Bytes, err)
		}
	}
}

func TestNumSelectionsUpTo(t *testing.T) {
	r := rand.New(rand.NewPCG(10, 2))
	for range 300 {
		sizes, k := make([]int, 1+r.IntN(5)), 1+r.IntN(9)
		for i := range sizes {
			sizes[i] = r.IntN(5)
		}
		want := uint64(1) // selecting nothing
		for counts := range oracle.Draws(sizes, len(sizes)) {
			total := 0
			for _, count := range counts {
				total += count
			}
			if total <= k {
				want++
			}
		}
		if got := numSelectionsUpTo(k, sizes); got != want {
			t.Fatalf("up to %d from %v: got %d, want %d", k, sizes, got, want)
		}
	}
}

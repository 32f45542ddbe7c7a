package bench

// These size the searches for a server. They have no baseline, as plain code cannot do the work.

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/nimk"
	"example.com/nimk/internal/testkit"
)

// Each run is the same 2,000 unsafe positions, half in misère. A k of 0 stands for every k in turn.
func BenchmarkRemoteness(b *testing.B) {
	for _, s := range []shape{{100, 8, 0}, {1000, 4, 0}, {30, 40, 0}, {375, 40, 3}, {43, 40, 6}, {25, 40, 10}, {40, 40, 0}, {200, 10, 0}} {
		b.Run(s.String(), func(b *testing.B) {
			r := rand.New(rand.NewPCG(1910, 4))
			var positions []nimk.Position
			for i := 0; len(positions) < 2000; i++ {
				piles := testkit.RandomPiles(r, s.piles, min(s.bits, testkit.MaxBits-8))
				if p := testkit.Normal(cmp.Or(s.k, 1+i%s.piles), piles...).WithMisere(r.IntN(2) == 0); !nimk.IsSafe(p) {
					positions = append(positions, p)
				}
			}
			var times []time.Duration
			refused := 0
			for b.Loop() {
				for _, p := range positions {
					start := time.Now()
					if _, _, err := nimk.Remoteness(b.Context(), p); err != nil {
						refused++
					}
					times = append(times, time.Since(start))
				}
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms")
			b.ReportMetric(1000*times[len(times)-1].Seconds(), "worst-ms")
			b.ReportMetric(1000*float64(refused)/float64(len(times)), "refused/1000")
		})
	}
}

// The first two use up a trial. The last has too few sizes to be refused before it is all read.
func BenchmarkRefusal(b *testing.B) {
	r := rand.New(rand.NewPCG(1910, 8))
	remoteness := func(p nimk.Position) error {
		_, _, err := nimk.Remoteness(b.Context(), p)
		return err
	}
	count := func(p nimk.Position) error {
		_, err := nimk.NumWinningDraws(b.Context(), p)
		return err
	}
	sizes, most := testkit.RandomPiles(r, 1<<14, testkit.MaxBits), make([]int, testkit.MaxPiles)
	for i := range most {
		most[i] = sizes[r.IntN(len(sizes))]
	}
	for _, c := range []struct {
		name   string
		search func(nimk.Position) error
		p      nimk.Position
	}{
		{"Remoteness,200x26,k=30", remoteness, testkit.Normal(30, testkit.RandomPiles(r, 200, 26)...)},
		{"NumWinningDraws,40x30,k=8", count, testkit.Normal(8, testkit.RandomPiles(r, 40, 30)...)},
		{"NumWinningDraws,2^24,k=8", count, testkit.Normal(8, most...)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if err := c.search(c.p); !errors.Is(err, nimk.ErrTooHard) {
					b.Fatalf("error %v, want a refusal", err)
				}
			}
		})
	}
}

// This count nearly fills the budget of memory. Run it alone, and watch the process.
func BenchmarkLargestCount(b *testing.B) {
	piles := make([]int, 1202)
	for i := range piles {
		piles[i] = 1<<18 + i
	}
	for b.Loop() {
		if _, err := nimk.NumWinningDraws(b.Context(), testkit.Normal(2, piles...)); err != nil {
			b.Fatal(err)
		}
	}
}

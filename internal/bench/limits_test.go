package bench

// These size the searches for a server. They have no baseline, as plain code cannot do the work.

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/nimk"
	"example.com/nimk/internal/testkit"
)

// A k of 0 stands for a random k in each position.
func BenchmarkRemoteness(b *testing.B) {
	for _, s := range []shape{{100, 8, 0}, {1000, 4, 0}, {30, 40, 0}, {375, 40, 3}, {43, 40, 6}, {25, 40, 10}, {40, 40, 0}, {200, 10, 0}} {
		sampleRemoteness(b, s)
	}
}

// A game has one k, and a mean over k hides the worst.
func BenchmarkEachK(b *testing.B) {
	for k := 1; k <= 100; k++ {
		sampleRemoteness(b, shape{100, 8, k})
	}
}

// Each iteration is a fresh unsafe position, half of them in misère, so give the size of the
// sample as in -benchtime 20000x.
func sampleRemoteness(b *testing.B, s shape) {
	b.Run(s.String(), func(b *testing.B) {
		r := rand.New(rand.NewPCG(1910, 4))
		var times []time.Duration
		refused := 0
		for b.Loop() {
			var p nimk.Position
			for p.IsOver() || nimk.IsSafe(p) {
				piles := testkit.RandomPiles(r, s.piles, min(s.bits, testkit.MaxBits-8))
				p = testkit.Normal(cmp.Or(s.k, 1+r.IntN(s.piles)), piles...).WithMisere(r.IntN(2) == 0)
			}
			start := time.Now()
			if _, _, err := nimk.Remoteness(b.Context(), p); err != nil {
				refused++
			}
			times = append(times, time.Since(start))
		}
		slices.Sort(times)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(1000*times[len(times)/2].Seconds(), "median-ms")
		b.ReportMetric(1000*times[len(times)-1].Seconds(), "worst-ms")
		b.ReportMetric(float64(refused), "refused")
	})
}

// rareRefusal is of a shape that Remoteness nearly always serves.
var rareRefusal = testkit.Normal(31,
	198, 124, 142, 59, 122, 202, 119, 163, 142, 232, 172, 179, 63, 158, 128, 40, 13, 219, 117, 136, 255, 108, 224, 38, 29,
	92, 109, 158, 89, 121, 220, 151, 214, 206, 55, 92, 161, 129, 133, 14, 6, 94, 55, 78, 5, 71, 118, 95, 186, 230,
	98, 240, 58, 242, 214, 220, 197, 154, 120, 207, 6, 64, 174, 111, 5, 40, 53, 95, 24, 181, 106, 115, 183, 24, 15,
	68, 109, 220, 115, 147, 103, 14, 199, 175, 213, 153, 170, 232, 57, 197, 186, 211, 120, 47, 150, 163, 148, 150, 43, 205,
)

// The first three use up a trial. The last has too few sizes to be refused before it is all read.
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
		{"Remoteness,100x8,k=31", remoteness, rareRefusal},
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

// The position and the answer come on top of the budget. Run this alone too.
func BenchmarkLargestAnswer(b *testing.B) {
	piles := testkit.Repeat(6, testkit.MaxPiles)
	piles[len(piles)-2], piles[len(piles)-1] = 4, 2
	p := testkit.Normal(len(piles)-1, piles...)
	for b.Loop() {
		if _, _, err := nimk.Remoteness(b.Context(), p); err != nil {
			b.Fatal(err)
		}
	}
}

// This answer needs no search, so it does not stop at its deadline.
func BenchmarkMissedDeadline(b *testing.B) {
	p := testkit.Normal(testkit.MaxPiles, testkit.Repeat(5, testkit.MaxPiles)...)
	for b.Loop() {
		ctx, cancel := context.WithTimeout(b.Context(), 10*time.Millisecond)
		_, _, err := nimk.Remoteness(ctx, p)
		cancel()
		if err != nil {
			b.Fatal(err)
		}
	}
}

package bench

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/nimk"
	"example.com/nimk/internal/testkit"
)

// sink keeps the compiler from discarding results.
var sink int

// race times both sides in turn, so that a busy machine slows them alike. Each
// call of a side covers the same number of inputs. A speedup above 1 is ours.
func race(b *testing.B, inputs int, ours, baseline func() int) {
	var oursTime, baselineTime time.Duration
	for b.Loop() {
		start := time.Now()
		sink += ours()
		between := time.Now()
		sink += baseline()
		oursTime += between.Sub(start)
		baselineTime += time.Since(between)
	}
	calls := float64(b.N * inputs)
	b.ReportMetric(float64(oursTime)/calls, "ns/op")
	b.ReportMetric(float64(baselineTime)/calls, "baseline-ns/op")
	b.ReportMetric(float64(baselineTime)/float64(oursTime), "speedup")
}

// negamax reports whether the player to draw wins, searching with no cut-offs.
func negamax(p nimk.Position, known map[nimk.Position]bool) bool {
	win, ok := known[p]
	if ok {
		return win
	}
	for d := range p.Draws() {
		next, _ := p.Apply(d)
		if !negamax(next, known) {
			win = true
		}
	}
	known[p] = win
	return win
}

func BenchmarkNegamax(b *testing.B) {
	ours := func() int {
		known := map[nimk.Position]bool{}
		negamax(testkit.Normal(2, 4, 5, 6, 7, 8), known)
		return len(known)
	}
	b.Run("slice=ints", func(b *testing.B) {
		race(b, 1, ours, func() int {
			known := map[string]bool{}
			searchInts([]int{4, 5, 6, 7, 8}, 2, make([]byte, 5), known)
			return len(known)
		})
	})
	b.Run("slice=bytes", func(b *testing.B) {
		race(b, 1, ours, func() int {
			known := map[string]bool{}
			searchBytes([]byte{4, 5, 6, 7, 8}, 2, known)
			return len(known)
		})
	})
}

// playouts are openings of each lane width. The last is past the kernel for a k up to 4.
var playouts = []nimk.Position{
	testkit.Normal(1, 1, 3, 5, 7),
	testkit.Normal(2, 3, 5, 7, 9, 11),
	testkit.Normal(2, 100, 200, 300, 400, 500),
	testkit.Normal(4, 3, 5, 7, 9, 11),
	testkit.Normal(3, 100, 200, 300, 400, 500, 600),
	testkit.Normal(2, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100),
	testkit.Normal(3, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
	testkit.Normal(2, slices.Repeat([]int{3, 9, 15}, 6)...),
	testkit.Normal(4, slices.Repeat([]int{3, 9, 15}, 6)...),
	testkit.Normal(5, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
}

func playout(p nimk.Position, r *rand.Rand) (draws int) {
	for ; !p.IsOver(); draws++ {
		d, _ := p.RandomDraw(r)
		p, _ = p.Apply(d)
	}
	return draws
}

func BenchmarkPlayout(b *testing.B) {
	const games = 1000
	r := rand.New(rand.NewPCG(1910, 2))
	for _, p := range playouts {
		opening, piles, k := p.Piles(), p.Piles(), p.K()
		table := make([]uint64, (len(piles)+1)*(k+1))
		b.Run(shape{len(piles), len(nimk.ColumnSums(p)), k}.String(), func(b *testing.B) {
			race(b, games, func() (draws int) {
				for range games {
					draws += playout(p, r)
				}
				return draws
			}, func() (draws int) {
				for range games {
					if copy(piles, opening); k == 1 {
						draws += slicePlayout(piles, r)
					} else {
						draws += tablePlayout(piles, k, table, r)
					}
				}
				return draws
			})
		})
	}
}

func BenchmarkGrundy(b *testing.B) {
	ours := func() int {
		value, _ := nimk.Grundy(b.Context(), testkit.Normal(2, 20, 20, 20, 20))
		return value
	}
	baseline := func() int { return memoisedMex([4]int{20, 20, 20, 20}, map[[4]int]int{}) }
	race(b, 1, ours, baseline)
	b.ReportMetric(float64(testkit.Allocated(func() { ours() })), "bytes/op")
	b.ReportMetric(float64(testkit.Allocated(func() { baseline() })), "baseline-bytes/op")
}

// Each side handles the same piles: ours in one position, the baseline in ten.
// A speedup near 1 means that the cost is linear.
func BenchmarkScaling(b *testing.B) {
	for _, c := range []struct {
		name     string
		numPiles int
		prepare  func(piles []int) func()
	}{
		{"NewPosition", 1e6, func(piles []int) func() { return func() { testkit.Normal(4, piles...) } }},
		{"ParsePosition", 1e6, func(piles []int) func() {
			text := testkit.Normal(4, piles...).String()
			return func() { nimk.ParsePosition(text) }
		}},
		{"WinningDraw,k=half", 1e6, func(piles []int) func() {
			p := testkit.Normal(len(piles)/2, piles...)
			return func() { nimk.WinningDraw(p) }
		}},
		{"WinningDraw,k=n", 1e6, func(piles []int) func() {
			p := testkit.Normal(len(piles), piles...)
			return func() { nimk.WinningDraw(p) }
		}},
		{"RandomWinningDraw,k=half", 200_000, func(piles []int) func() {
			p, r := testkit.Normal(len(piles)/2, piles...), rand.New(rand.NewPCG(1910, 7))
			return func() { nimk.RandomWinningDraw(p, r) }
		}},
	} {
		b.Run(c.name, func(b *testing.B) {
			inParts := func(parts int) func() int {
				var runs []func()
				all := testkit.RandomPiles(rand.New(rand.NewPCG(1910, 3)), c.numPiles, testkit.MaxBits-1)
				for piles := range slices.Chunk(all, len(all)/parts) {
					runs = append(runs, c.prepare(piles))
				}
				return func() int {
					for _, run := range runs {
						run()
					}
					return len(runs)
				}
			}
			race(b, 1, inParts(1), inParts(10))
		})
	}
}

// The baseline is BestDraw, so 1/speedup is the price of variety. In an unsafe position, that
// races RandomWinningDraw against WinningDraw.
func BenchmarkRandomBestDraw(b *testing.B) {
	r := rand.New(rand.NewPCG(1910, 7))
	for _, safe := range []bool{false, true} {
		for _, s := range []shape{{7, 4, 2}, {7, 8, 2}, {7, 8, 3}, {7, 30, 3}, {7, 8, 1}, {1000, 20, 3}, {20_000, 20, 10_000}} {
			b.Run(fmt.Sprint("safe=", safe, "/", s), func(b *testing.B) {
				c := s.fill(safe)
				race(b, len(c.positions), func() (total int) {
					for _, p := range c.positions {
						d, _ := nimk.RandomBestDraw(p, r)
						total += d.Len()
					}
					return total
				}, func() (total int) {
					for _, p := range c.positions {
						d, _ := nimk.BestDraw(p)
						total += d.Len()
					}
					return total
				})
			})
		}
	}
}

// Both sides find the value of every sorted position of four piles up to 40.
func BenchmarkGrundyTable(b *testing.B) {
	race(b, 1, func() (total int) {
		table, _ := nimk.NewGrundyTable(b.Context(), testkit.Normal(2, 40, 40, 40, 40))
		testkit.EachMultiset(make([]int, 0, 4), 40, func(piles []int) {
			value, _ := table.Value(nimk.MustPosition(piles, 2))
			total += value
		})
		return total
	}, func() (total int) {
		known := map[[4]int]int{}
		memoisedMex([4]int{40, 40, 40, 40}, known)
		for _, value := range known {
			total += value
		}
		return total
	})
}

// The baseline scans the draws for one that leaves the value, with the same table.
func BenchmarkDrawTo(b *testing.B) {
	p := testkit.Normal(2, 25, 31, 36, 40)
	table, _ := nimk.NewGrundyTable(b.Context(), p)
	own, _ := table.Value(p)
	race(b, own, func() (found int) {
		for value := range own {
			d, _ := table.DrawTo(p, value)
			found += d.Len()
		}
		return found
	}, func() (found int) {
		for value := range own {
			for d := range p.Draws() {
				left, _ := p.Apply(d)
				if v, _ := table.Value(left); v == value {
					found += d.Len()
					break
				}
			}
		}
		return found
	})
}

// The baseline draws five piles until they are safe, by the textbook verdict.
func BenchmarkDeal(b *testing.B) {
	const deals = 100
	r := rand.New(rand.NewPCG(1910, 6))
	dealer, _ := nimk.NewDealer(b.Context(), nimk.Family{NumPiles: 5, Min: 10, Max: 99, K: 2})
	piles := make([]int, 5)
	race(b, deals, func() (total int) {
		for range deals {
			p, _ := dealer.Safe(r)
			total += p.Pile(0)
		}
		return total
	}, func() (total int) {
		for dealt := 0; dealt < deals; {
			for i := range piles {
				piles[i] = 10 + r.IntN(90)
			}
			if textbookSafe(piles, 2) {
				dealt, total = dealt+1, total+piles[0]
			}
		}
		return total
	})
}

package bench

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"example.com/nimk"
	"example.com/nimk/internal/testkit"
)

// A shape is one cell of the grid.
type shape struct{ piles, bits, k int }

var grid = []shape{
	// Small games.
	{3, 4, 2}, {3, 10, 2}, {3, 32, 2}, {4, 10, 2}, {6, 16, 3}, {8, 6, 2}, {12, 8, 3}, {13, 3, 2}, {24, 4, 2}, {48, 2, 3},
	// Between.
	{4, 30, 2}, {10, 12, 2}, {16, 8, 2}, {32, 8, 2}, {1000, 20, 500},
	// 64 piles and up, with a small k.
	{64, 31, 4}, {1000, 20, 3}, {1 << 20, 62, 4},
	// Ordinary Nim.
	{4, 3, 1}, {4, 10, 1}, {16, 4, 1}, {64, 31, 1}, {1 << 20, 62, 1},
}

func (s shape) String() string { return fmt.Sprintf("%dx%d,k=%d", s.piles, s.bits, s.k) }

// A cell is seeded inputs of one shape, as slices and as positions.
type cell struct {
	k         int
	lists     [][]int
	positions []nimk.Position
}

// fill returns a cell whose positions are all safe or all unsafe.
func (s shape) fill(safe bool) cell {
	r, c := rand.New(rand.NewPCG(1910, 1)), cell{k: s.k}
	for len(c.lists) < max(4, min(4096, 1<<16/s.piles)) {
		piles := testkit.RandomPiles(r, s.piles, min(s.bits, testkit.MaxBits))
		if safe {
			testkit.MakeSafe(r, piles, s.k)
		}
		if p := nimk.MustPosition(piles, s.k); nimk.IsSafe(p) == safe {
			c.lists, c.positions = append(c.lists, piles), append(c.positions, p)
		}
	}
	return c
}

func eachCell(b *testing.B, safe bool, run func(*testing.B, cell)) {
	for _, s := range grid {
		b.Run(s.String(), func(b *testing.B) { run(b, s.fill(safe)) })
	}
}

func safeAndUnsafe(b *testing.B, run func(*testing.B, cell)) {
	b.Run("safe", func(b *testing.B) { eachCell(b, true, run) })
	b.Run("unsafe", func(b *testing.B) { eachCell(b, false, run) })
}

func (c cell) verdicts() (safe int) {
	for _, p := range c.positions {
		if nimk.IsSafe(p) {
			safe++
		}
	}
	return safe
}

func (c cell) plainVerdicts() (safe int) {
	if c.k == 1 {
		for _, piles := range c.lists {
			if xor(piles) == 0 {
				safe++
			}
		}
		return safe
	}
	for _, piles := range c.lists {
		if textbookSafe(piles, c.k) {
			safe++
		}
	}
	return safe
}

func BenchmarkIsSafe(b *testing.B) {
	safeAndUnsafe(b, func(b *testing.B, c cell) { race(b, len(c.lists), c.verdicts, c.plainVerdicts) })
}

// A single question pays for packing the slice too.
func BenchmarkNewPositionAndIsSafe(b *testing.B) {
	safeAndUnsafe(b, func(b *testing.B, c cell) {
		race(b, len(c.lists), func() (safe int) {
			for _, piles := range c.lists {
				if p, _ := nimk.NewPosition(piles, c.k); nimk.IsSafe(p) {
					safe++
				}
			}
			return safe
		}, c.plainVerdicts)
	})
}

// A winning turn leaves a new position and keeps the old, as a fresh copy of the
// slice does. A reused copy does less, and is the harder baseline.
func BenchmarkTurn(b *testing.B) {
	for _, copies := range []string{"fresh", "reused"} {
		b.Run(copies, func(b *testing.B) {
			eachCell(b, false, func(b *testing.B, c cell) {
				plain, fresh := plainSolver{}, copies == "fresh"
				race(b, len(c.lists), func() (wins int) {
					for _, p := range c.positions {
						d, _ := nimk.WinningDraw(p)
						if _, err := p.Apply(d); err == nil {
							wins++
						}
					}
					return wins
				}, func() (wins int) {
					for _, piles := range c.lists {
						if fresh {
							plain.left = nil
						}
						if _, ok := plain.win(piles, c.k); ok {
							wins++
						}
					}
					return wins
				})
			})
		})
	}
}

// With one input the piles stay in cache, which favours the single pass.
func BenchmarkIsSafeAgainstOnePass(b *testing.B) {
	all := shape{1 << 20, 62, 4}.fill(true)
	for _, n := range []int{1, len(all.lists)} {
		c := cell{all.k, all.lists[:n], all.positions[:n]}
		b.Run(fmt.Sprint("inputs=", n), func(b *testing.B) {
			race(b, n, c.verdicts, func() (sum int) {
				for _, piles := range c.lists {
					sum ^= onePass(piles)
				}
				return sum
			})
		})
	}
}

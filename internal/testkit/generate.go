package testkit

import (
	"math"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"example.com/nimk"
)

// A Size bounds generated positions.
type Size struct{ Piles, Bits int }

// The usual sizes.
var (
	Small = Size{5, 3} // every draw can be tried
	Large = Size{50, MaxBits}
)

func (s Size) drawK(t *rapid.T, n int) int {
	return rapid.OneOf(
		rapid.IntRange(1, 4), rapid.IntRange(1, n+2), rapid.IntRange(1, max(n/2, 1)), rapid.IntRange(1, math.MaxInt),
	).Draw(t, "k")
}

// Arbitrary generates positions that are mostly unsafe.
func (s Size) Arbitrary() *rapid.Generator[nimk.Position] {
	return rapid.Custom(func(t *rapid.T) nimk.Position {
		n := rapid.IntRange(0, s.Piles).Draw(t, "n")
		most := math.MaxInt >> (MaxBits - rapid.IntRange(1, s.Bits).Draw(t, "bits"))
		pile := rapid.OneOf(rapid.IntRange(0, most), rapid.IntRange(most/2, most), rapid.SampledFrom([]int{0, 1, most}))
		piles := rapid.SliceOfN(pile, n, n).Draw(t, "piles")
		return Normal(s.drawK(t, n), piles...).WithMisere(rapid.Bool().Draw(t, "misere"))
	})
}

// Safe generates positions that the theorem calls safe, a column at a time.
func (s Size) Safe() *rapid.Generator[nimk.Position] {
	return rapid.Custom(func(t *rapid.T) nimk.Position {
		piles := make([]int, s.Piles-rapid.IntRange(0, s.Piles-1).Draw(t, "fewer piles"))
		k := s.drawK(t, len(piles))
		modulus := min(k, len(piles)) + 1
		fill := func(column, target int) {
			most := (len(piles) - target) / modulus
			sum := target + modulus*(most-rapid.IntRange(0, most).Draw(t, "fewer multiples"))
			for _, i := range DrawIndices(t, len(piles))[:sum] {
				piles[i] |= 1 << column
			}
		}
		for column := range rapid.IntRange(1, s.Bits).Draw(t, "bits") - 1 {
			fill(column+1, 0)
		}
		isMisere := rapid.Bool().Draw(t, "misere")
		if isMisere && slices.Max(piles) == 0 {
			fill(0, 1)
		} else {
			fill(0, 0)
		}
		return Normal(k, piles...).WithMisere(isMisere)
	})
}

// DrawIndices generates the numbers below n in some order.
func DrawIndices(t *rapid.T, n int) []int {
	return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "order"), 0)).Perm(n)
}

// LegalDraw generates a legal draw for p, which must not be over.
func LegalDraw(p nimk.Position) *rapid.Generator[nimk.Draw] {
	return rapid.Custom(func(t *rapid.T) nimk.Draw {
		open := slices.DeleteFunc(DrawIndices(t, p.Len()), func(i int) bool { return p.Pile(i) == 0 })
		counts := make([]int, p.Len())
		for _, i := range open[:rapid.IntRange(1, min(p.K(), len(open))).Draw(t, "touched")] {
			counts[i] = rapid.OneOf(rapid.IntRange(1, p.Pile(i)), rapid.Just(p.Pile(i))).Draw(t, "count")
		}
		return nimk.NewDraw(counts...)
	})
}

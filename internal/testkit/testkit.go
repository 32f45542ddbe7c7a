// Package testkit holds what the tests share: ways to make positions, none of
// which uses the solver, and common checks.
package testkit

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"example.com/nimk"
	"example.com/nimk/internal/oracle"
)

// The limits of a position.
const (
	MaxPiles = 1 << 24
	MaxBits  = strconv.IntSize - 1
	TopBit   = 1 << (MaxBits - 1)
)

// Normal returns a position in normal play.
func Normal(k int, piles ...int) nimk.Position { return nimk.MustPosition(piles, k) }

// Misere returns a position in misère play.
func Misere(k int, piles ...int) nimk.Position { return Normal(k, piles...).WithMisere(true) }

// Repeat returns n equal piles.
func Repeat(pile, n int) []int { return slices.Repeat([]int{pile}, n) }

// RandomPiles returns n uniform piles of at most so many bits.
func RandomPiles(r *rand.Rand, n, bits int) []int {
	piles := make([]int, n)
	for i := range piles {
		piles[i] = int(r.Uint64() >> (64 - bits))
	}
	return piles
}

// MakeSafe clears the surplus bits of each column, from a random pile on.
func MakeSafe(r *rand.Rand, piles []int, k int) {
	for column, sum := range oracle.ColumnSums(piles) {
		surplus := sum % (min(k, len(piles)) + 1)
		for i := r.IntN(len(piles)); surplus > 0; i = (i + 1) % len(piles) {
			surplus -= piles[i] >> column & 1
			piles[i] &^= 1 << column
		}
	}
}

// EveryEncoding returns p, and the same game behind enough empty piles for each
// narrower lane, and for none.
func EveryEncoding(p nimk.Position) []nimk.Position {
	games := []nimk.Position{p}
	for _, n := range []int{6, 12, 24, 48, 49} {
		if n > p.Len() {
			games = append(games, Normal(p.K(), append(make([]int, n-p.Len()), p.Piles()...)...).WithMisere(p.IsMisere()))
		}
	}
	return games
}

// SmallGames are the largest sizes that are played without allocating.
var SmallGames = []Size{{3, min(32, MaxBits)}, {6, 16}, {12, 8}, {24, 4}, {48, 2}}

// BoundaryLens are numbers of piles around each lane width, a word, a block of
// 128 and 15 blocks.
var BoundaryLens = []int{
	0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 15, 16, 17, 24, 25, 32, 33, 48, 49, 64, 65,
	119, 120, 121, 127, 128, 129, 255, 256, 257, 1919, 1920, 1921, 2048, 3969,
}

// BoundaryBits returns lengths in binary around each lane width and each byte.
func BoundaryBits() (widths []int) {
	for b := 0; b <= MaxBits; b += 8 {
		widths = append(widths, max(b, 1), b+1)
	}
	return append(widths[1:], 2, 3, 4, 5, 7, MaxBits)
}

// BoundaryKs returns values of k around n and around each limit of an encoding.
func BoundaryKs(n int) []int {
	return []int{1, 2, 4, 8, 9, 11, 12, 13, 16, 48, 256, max(n/2, 1), max(n-1, 1), max(n, 1), 1 << 24, 1<<24 + 1, math.MaxInt}
}

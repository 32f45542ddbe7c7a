// Package drawindex counts, numbers and samples the legal draws of a position
// without listing them.
//
// Draws are numbered in lexicographic order. Within this package a rank counts
// from the empty draw, so it is one more than an index.
package drawindex

import (
	"math"

	"example.com/nimk/internal/arith"
)

// A ways counts the draws open to some piles. Element j is the number
// that touch at most j of them, the empty draw included. Touching 64 piles gives
// 2^64 draws or more, so no longer row is of use.
type ways [64]uint64

// count fills w for all the piles. It returns k capped at the number of
// non-empty piles, and false if a count saturates.
func (w *ways) count(piles []int, k int) (int, bool) {
	if k = min(k, countNonEmpty(piles)); k >= len(w) {
		return k, false
	}
	for j := range k + 1 {
		w[j] = 1
	}
	for _, pile := range piles {
		for j := k; j > 0; j-- {
			w[j] = arith.Add(w[j], arith.Mul(uint64(pile), w[j-1]))
		}
	}
	return k, w[k] != arith.Saturated
}

func countNonEmpty(piles []int) (n int) {
	for _, pile := range piles {
		n += min(pile, 1)
	}
	return n
}

// countInt is count, but false unless the legal draws can be numbered by ints.
func (w *ways) countInt(piles []int, k int) (int, bool) {
	k, ok := w.count(piles, k)
	return k, ok && w[k]-1 <= math.MaxInt
}

// drop takes a pile out of those counted, in elements up to k.
func (w *ways) drop(pile, k int) {
	for j := 1; j <= k; j++ {
		w[j] -= uint64(pile) * w[j-1]
	}
}

// unrank overwrites piles with the counts of the draw that has the given rank.
func (w *ways) unrank(piles []int, k int, rank uint64) {
	for i, pile := range piles {
		w.drop(pile, k)
		piles[i] = 0
		// The first w[k] draws leave this pile alone; then each count has w[k-1].
		if rank >= w[k] {
			rank -= w[k]
			k--
			piles[i] = 1 + int(rank/w[k])
			rank %= w[k]
		}
	}
}

// Count returns the number of legal draws, or false if it does not fit an int.
func Count(piles []int, k int) (int, bool) {
	var w ways
	k, ok := w.countInt(piles, k)
	if !ok {
		return 0, false
	}
	return int(w[k] - 1), true
}

// At returns the counts of the draw at index, overwriting piles with them. It
// reports false if the index is out of range or Count would report false.
func At(piles []int, k, index int) ([]int, bool) {
	var w ways
	k, ok := w.countInt(piles, k)
	if !ok || index < 0 || uint64(index) >= w[k]-1 {
		return nil, false
	}
	w.unrank(piles, k, uint64(index)+1)
	return piles, true
}

// Index returns the index of a legal draw, or false if Count would report false.
func Index(piles []int, k int, counts []int) (int, bool) {
	var w ways
	k, ok := w.countInt(piles, k)
	if !ok {
		return 0, false
	}
	var rank uint64
	for i, pile := range piles {
		w.drop(pile, k)
		if counts[i] > 0 {
			rank += w[k] + uint64(counts[i]-1)*w[k-1]
			k--
		}
	}
	return int(rank - 1), true
}

package remoteness

import (
	"slices"

	"example.com/nimk/internal/search"
	"example.com/nimk/internal/sparse"
)

// A batch is piles of one size that the draw has so far treated alike.
type batch struct {
	search.Group
	left int // in each
}

// drawFrom returns the draw from the cover's piles in which just these columns rise.
func drawFrom(meter *search.Meter, g search.Game, cover []search.Group, rising columns) ([]sparse.Take, error) {
	batches := make([]batch, len(cover), len(cover)+len(g.Sums)) // a column splits at most one
	for i, group := range cover {
		batches[i] = batch{group, group.Size}
	}
	for column := range slices.Backward(g.Sums) {
		if err := meter.Spend(stepsPerCandidate * uint64(len(batches))); err != nil {
			return nil, err
		}
		if bit, surplus := 1<<column, g.Surplus(column); rising.has(column) {
			// Enough lowered piles have a zero here, or the column could have fallen.
			batches = flip(batches, bit, g.K+1-surplus, func(b batch) bool { return b.left < b.Size && b.left&bit == 0 })
		} else {
			batches = flip(batches, bit, surplus, func(b batch) bool { return b.left&bit != 0 })
		}
	}
	return assign(meter, g, batches)
}

// flip changes the bit in n of the piles that can take that change. Batches of one size
// stay together.
func flip(batches []batch, bit, n int, can func(batch) bool) []batch {
	for i := 0; n > 0; i++ {
		b := batches[i]
		if !can(b) {
			continue
		}
		if b.NumPiles > n {
			b.NumPiles, batches[i].NumPiles = b.NumPiles-n, n
			batches = slices.Insert(batches, i+1, b)
		}
		batches[i].left ^= bit
		n -= batches[i].NumPiles
	}
	return batches
}

// assign gives each batch's count to the first piles of its size.
func assign(meter *search.Meter, g search.Game, batches []batch) ([]sparse.Take, error) {
	batches = slices.DeleteFunc(batches, func(b batch) bool { return b.left == b.Size })
	firstOfSize, touched := make(map[int]int, len(batches)), 0
	for i, b := range slices.Backward(batches) {
		if err := meter.Spend(search.StepsPerPile); err != nil {
			return nil, err
		}
		firstOfSize[b.Size], touched = i, touched+b.NumPiles
	}
	takes := make([]sparse.Take, 0, touched)
	for pile, size := range g.Piles {
		if err := meter.Spend(search.StepsPerPile); err != nil {
			return nil, err
		}
		if i, ok := firstOfSize[size]; ok && i < len(batches) && batches[i].Size == size {
			takes = append(takes, sparse.Take{Pile: pile, Count: size - batches[i].left})
			if batches[i].NumPiles--; batches[i].NumPiles == 0 {
				firstOfSize[size]++
			}
		}
	}
	return takes, nil
}

package remoteness

import (
	"slices"

	"example.com/nimk/internal/search"
	"example.com/nimk/internal/sparse"
)

// A lot is piles of one size that the draw has so far treated alike.
type lot struct {
	search.Group
	left int // in each
}

// drawFrom returns the draw from the cover's piles in which just these columns rise.
func drawFrom(meter *search.Meter, g search.Game, cover []search.Group, rising columns) ([]sparse.Take, error) {
	lots := make([]lot, len(cover), len(cover)+len(g.Sums)) // a column splits at most one
	for i, group := range cover {
		lots[i] = lot{group, group.Size}
	}
	for column := range slices.Backward(g.Sums) {
		if err := meter.Spend(stepsPerCandidate * uint64(len(lots))); err != nil {
			return nil, err
		}
		if bit, surplus := 1<<column, g.Surplus(column); rising.has(column) {
			// Enough lowered piles have a zero here, or the column could have fallen.
			lots = flip(lots, bit, g.K+1-surplus, func(l lot) bool { return l.left < l.Size && l.left&bit == 0 })
		} else {
			lots = flip(lots, bit, surplus, func(l lot) bool { return l.left&bit != 0 })
		}
	}
	return assign(meter, g, lots)
}

// flip changes the bit in n of the piles that can take that change. Lots of one size
// stay together.
func flip(lots []lot, bit, n int, can func(lot) bool) []lot {
	for i := 0; n > 0; i++ {
		l := lots[i]
		if !can(l) {
			continue
		}
		if l.NumPiles > n {
			l.NumPiles, lots[i].NumPiles = l.NumPiles-n, n
			lots = slices.Insert(lots, i+1, l)
		}
		lots[i].left ^= bit
		n -= lots[i].NumPiles
	}
	return lots
}

// assign gives each lot's count to the first piles of its size.
func assign(meter *search.Meter, g search.Game, lots []lot) ([]sparse.Take, error) {
	lots = slices.DeleteFunc(lots, func(l lot) bool { return l.left == l.Size })
	firstOfSize, touched := make(map[int]int, len(lots)), 0
	for i, l := range slices.Backward(lots) {
		if err := meter.Spend(search.StepsPerPile); err != nil {
			return nil, err
		}
		firstOfSize[l.Size], touched = i, touched+l.NumPiles
	}
	takes := make([]sparse.Take, 0, touched)
	for pile, size := range g.Piles {
		if err := meter.Spend(search.StepsPerPile); err != nil {
			return nil, err
		}
		if i, ok := firstOfSize[size]; ok && i < len(lots) && lots[i].Size == size {
			takes = append(takes, sparse.Take{Pile: pile, Count: size - lots[i].left})
			if lots[i].NumPiles--; lots[i].NumPiles == 0 {
				firstOfSize[size]++
			}
		}
	}
	return takes, nil
}

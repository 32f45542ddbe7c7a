package remoteness

import (
	"context"
	"slices"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
	"example.com/nimk/internal/sparse"
)

const job = "the search for the fastest win"

// FastestWin returns the winning draw that takes the most counters. The game
// must be unsafe, with more than k piles above one counter, so that misère
// makes no difference to which draws win.
func FastestWin(ctx context.Context, g search.Game) ([]sparse.Take, error) {
	meter := search.NewMeter(ctx)
	if g.K == 1 {
		return fastestInNim(meter, g)
	}
	if err := checkLength(g, 0); err != nil {
		return nil, err
	}
	groups, err := g.Groups(meter, job)
	if err == nil && !meter.OnTrial() {
		err = meter.Admit(g, job, estimate(g, groups))
	}
	if err != nil {
		return nil, err
	}
	rising, cover, err := risingColumns(meter, g, groups)
	if err != nil {
		return nil, err
	}
	return drawFrom(search.NewMeter(ctx), g, cover, rising) // any trial has been passed
}

// risingColumns returns the columns that rise in the fastest win, and piles that cover the rest.
//
// A winning draw makes a column's sum fall by its surplus, or rise by what it lacks of
// k+1. A rise in column j leaves (k+1)·2^j more counters than a fall, which is more than
// all lower rises together. So each column falls if k piles can cover it together with
// those above that fall.
func risingColumns(meter *search.Meter, g search.Game, groups []search.Group) (columns, []search.Group, error) {
	s, err := newCoverSearch(meter, g, groups)
	if err != nil {
		return 0, nil, err
	}
	var rising columns
	for column := range slices.Backward(g.Sums) {
		falls, err := s.coverAlso(column)
		if !falls && err == nil {
			rising |= 1 << column
			err = checkLength(g, rising)
		}
		if err != nil {
			return 0, nil, err
		}
	}
	return rising, s.cover, nil
}

// checkLength returns ErrTooLarge if the game is too long for an int when these
// columns rise, even if all the others fall.
func checkLength(g search.Game, rising columns) error {
	var left arith.Wide
	for column, sum := range g.Sums {
		if sum -= g.Surplus(column); rising.has(column) {
			sum += g.K + 1
		}
		left = left.Plus(arith.Product(sum, 1<<column))
	}
	_, err := lengthAfter(g, left)
	return err
}

// fastestInNim needs no search: each pile has at most one winning draw.
func fastestInNim(meter *search.Meter, g search.Game) ([]sparse.Take, error) {
	nimSum := g.NimSum()
	var best sparse.Take
	for i, pile := range g.Piles {
		if err := meter.Spend(search.StepsPerPile); err != nil {
			return nil, err
		}
		if count := pile - (pile ^ nimSum); count > best.Count {
			best = sparse.Take{Pile: i, Count: count}
		}
	}
	return []sparse.Take{best}, nil
}

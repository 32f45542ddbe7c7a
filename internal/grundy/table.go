package grundy

import (
	"context"
	"slices"

	"example.com/nimk/internal/search"
)

// A Table answers for every position that can arise from an opening. Its methods
// take piles that are not empty.
type Table struct {
	k       int
	opening []int

	// These are unset if the opening has a formula.
	positions ranking
	values    values
	runStart  int // from this layer on, if there are more, each value is the total
	layers    int // how many have their values stored
}

// NewTable returns the table for an opening.
func NewTable(ctx context.Context, g search.Game) (Table, error) {
	return newTable(ctx, g, usualLayersPerCounter)
}

func newTable(ctx context.Context, g search.Game, layersPerCounter int) (Table, error) {
	if outlineOfGame(g).formula() != noFormula {
		if err := ctx.Err(); err != nil {
			return Table{}, err
		}
		return Table{k: g.K, opening: sortedPiles(g)}, nil
	}
	s, err := solve(search.NewMeter(ctx), g, request{true, layersPerCounter})
	if err != nil {
		return Table{}, err
	}
	return Table{g.K, s.piles, s.positions, s.values, s.runStart, s.runEnd}, nil
}

// Covers reports whether each pile has its own pile of the opening that is no smaller.
func (t *Table) Covers(piles []int) bool {
	missing := len(t.opening) - len(piles)
	if missing < 0 {
		return false
	}
	for i, pile := range piles {
		if pile > t.opening[missing+i] {
			return false
		}
	}
	return true
}

// Value returns the value, saturated, of piles that t covers.
func (t *Table) Value(piles []int) uint64 {
	if n := len(piles); n > 0 && piles[n-1] < t.layers {
		return uint64(t.values.at(t.positions.of(piles)))
	}
	o := outlineOf(piles, t.k)
	if o.formula() != noFormula {
		return o.value()
	}
	return o.total.Narrow()
}

// LowerTo returns what a draw leaves of piles that t covers, in their own order,
// to give a value below their own.
func (t *Table) LowerTo(piles []int, value int) (left []int) {
	o, last := outlineOf(piles, t.k), len(piles)-1
	if o.formula() != noFormula {
		return o.lowerTo(piles, value)
	}
	if piles[last] >= t.layers {
		others := int(totalWithout(o.total, piles[last]))
		if value-others >= t.runStart {
			return append(slices.Clone(piles[:last]), value-others)
		}
	}
	f := finder{t, piles, make([]int, len(piles)), value}
	f.fill(last, t.layers-1, last, t.k, 0) // every lower value is one draw away, so it succeeds
	return pair(piles, f.found)
}

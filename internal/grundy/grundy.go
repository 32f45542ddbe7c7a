// Package grundy finds Grundy values in normal play, and draws that leave a
// given value.
//
// Within it, a list of piles ascends. A layer is all the positions that share
// their largest pile.
package grundy

import (
	"context"

	"example.com/nimk/internal/search"
)

// Value returns the Grundy value of g. It sweeps only if no formula applies, and
// keeps no values.
func Value(ctx context.Context, g search.Game) (int, error) {
	value, ok := closedForm(g)
	if !ok {
		s, err := solve(search.NewMeter(ctx), g, request{layersPerCounter: usualLayersPerCounter})
		if err != nil {
			return 0, err
		}
		if value = uint64(s.lastValue); s.isCutOff() {
			value = g.Total().Narrow()
		}
	}
	return search.Answer("Grundy value", value)
}

// closedForm adds to the formulas the two values that the columns reveal.
func closedForm(g search.Game) (value uint64, ok bool) {
	if o := outlineOfGame(g); o.formula() != noFormula {
		return o.value(), true
	}
	for column := 1; column < len(g.Sums); column++ {
		if g.Surplus(column) != 0 {
			return 0, false
		}
	}
	surplus := g.Surplus(0)
	return uint64(surplus), surplus <= 1
}

// solve sweeps the positions below g, for which no formula applies.
func solve(meter *search.Meter, g search.Game, r request) (*sweep, error) {
	p, err := firstPlan(g, r)
	if err == nil {
		err = meter.Err()
	}
	if err != nil {
		return nil, err
	}
	s, err := p.sweep(meter)
	if err != nil || s.isCutOff() || p.lastLayer == p.largest() {
		return s, err
	}
	// No position is known to get here, but neither is it proved that none does.
	if p, err = newPlan(g, r, p.piles, p.largest(), p.cost.Steps); err != nil {
		return nil, err
	}
	return p.sweep(meter)
}

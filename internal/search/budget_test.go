package search

import (
	"testing"

	"example.com/nimk/internal/arith"
)

// Each of these would wrap around to a cost that fits.
func TestCostsSaturate(t *testing.T) {
	for _, c := range []struct{ before, n, each uint64 }{{0, 1 << 32, 1 << 32}, {5, 1<<63 + 1, 2}, {1 << 63, 1, 1 << 63}} {
		cost := Cost{c.before, c.before}
		if cost.Add(c.n, c.each, c.each); cost != (Cost{arith.Saturated, arith.Saturated}) {
			t.Errorf("%+v: got %+v", c, cost)
		}
	}
}

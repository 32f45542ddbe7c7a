// Package search holds what the exact searches share: their input, their budget,
// and the trial that a search gets when its estimate passes the budget.
package search

import (
	"fmt"
	"iter"
	"math"
	"strconv"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/fault"
)

// A Game describes a position. It has no slice of the piles, so that a search
// can refuse millions of them without a copy being made.
type Game struct {
	Piles    iter.Seq2[int, int] // the index and size of each, in order
	Sums     []int               // of the binary columns, lowest first
	NonEmpty int
	K        int // small enough that K+1 fits an int
	Misere   bool
}

// Total returns the number of counters.
func (g Game) Total() (total arith.Wide) {
	for column, sum := range g.Sums {
		total = total.Plus(arith.Product(sum, 1<<column))
	}
	return total
}

// Surplus returns the sum of a column, mod k+1.
func (g Game) Surplus(column int) int { return g.Sums[column] % (g.K + 1) }

// NonEmptyPiles returns a copy of the piles that hold counters.
func (g Game) NonEmptyPiles() []int {
	piles := make([]int, 0, g.NonEmpty)
	for _, pile := range g.Piles {
		if pile > 0 {
			piles = append(piles, pile)
		}
	}
	return piles
}

// NimSum returns the exclusive or of the piles.
func (g Game) NimSum() (xor int) {
	for column, sum := range g.Sums {
		xor |= sum & 1 << column
	}
	return xor
}

// Describe returns the name of a job on g, for an error.
func (g Game) Describe(job string) string {
	return fmt.Sprintf("%s for %d non-empty piles of up to %d bits at k=%d", job, g.NonEmpty, len(g.Sums), g.K)
}

// Afford returns ErrTooHard unless the cost of a job on g fits the budget.
func (g Game) Afford(job string, cost Cost) error {
	if cost.Fits() {
		return nil
	}
	return cost.Refusal(g.Describe(job))
}

// Answer returns a value as an int, or ErrTooLarge with the value's name.
func Answer(name string, value uint64) (int, error) {
	if value > math.MaxInt {
		return 0, fault.Errorf(fault.ErrTooLarge, "%s is at least %d, which does not fit a %d-bit int", name, value, strconv.IntSize)
	}
	return int(value), nil
}

package deal

import (
	"fmt"
	"math/bits"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
)

// afford returns ErrTooHard unless counting f fits the budget.
func (f Family) afford() error {
	if cost := f.cost(); !cost.Fits() {
		return cost.Refusal(fmt.Sprintf("counting the family with NumPiles %d, Min %d, Max %d and k=%d", f.N, f.Min, f.Max, f.K))
	}
	return nil
}

// cost estimates New, with a term for each of its loops.
func (f Family) cost() (cost search.Cost) {
	// The power that numbers the members cannot be cancelled. Charging it as long
	// multiplication, which math/big far outruns, keeps that call short.
	words := f.words(bits.Len64(f.numSizes() - 1))
	cost.Add(1, arith.Mul(words, words), 8*search.BytesPerBig(words))
	if _, ok := f.settled(); ok {
		return cost
	}

	// countSubsets keeps two slices for each row r, and fills r/2+1 binomials of it.
	n, split := uint64(f.N), f.split()
	rows := n + 1 - uint64(f.firstRow())
	cost.Add(n+1, 1, 2*sliceBytes)
	cost.Add(rows*(uint64(f.firstRow())+n+4)/4, stepsPerBinomial(f.N), search.BytesPerBig(f.words(1)))
	// firstChoices has one for each multiple of k+1.
	cost.Add(n/uint64(f.K+1)+1, f.stepsPerChoice(split), 0)
	if split == 0 || !cost.Fits() {
		return cost
	}
	// countSubsets also keeps each row's sums by residue.
	cost.Add(rows*uint64(min(f.K, f.N/2)+1), 0, search.BytesPerBig(f.words(1)))
	// count keeps a total for each state of each lower column, and visits its choices. A
	// state splits the piles three ways: at Max, at Min and free. A choice splits them
	// once more for each bound that they can depart from.
	for column := range split {
		maxBit, minBit := f.Max>>column&1, f.Min>>column&1
		cuts := 2 + maxBit + 1 - minBit
		states, choices := arith.Binomial(f.N+2, 2), arith.Binomial(f.N+cuts, cuts)
		if column == split-1 { // only the first choices lead here, and no pile is free
			states, choices = n+1, 0
			for atMax := 0; atMax <= f.N; atMax += f.K + 1 {
				choices += uint64(atMax*maxBit+1) * uint64((f.N-atMax)*(1-minBit)+1)
			}
		}
		cost.Add(states, f.stepsPerChoice(column), search.BytesPerBig(f.words(column+1)))
		cost.Add(choices, f.stepsPerChoice(column), 0)
	}
	return cost
}

const sliceBytes = 24

// words returns the length of a count of the ways to fill so many columns.
func (f Family) words(columns int) uint64 { return uint64(f.N)*uint64(columns)/64 + 1 }

// stepsPerChoice is the cost of the three products in a weight, and of adding it.
func (f Family) stepsPerChoice(column int) uint64 {
	const overhead = 120
	short, long := f.words(1), f.words(column)
	if column == 0 {
		long = 1
	}
	if column == f.split() { // a single product
		return overhead + arith.Mul(short+2, long+2)
	}
	return overhead + short*short/2 + (short+2)*long
}

// stepsPerBinomial is the cost of one in row n, with its share of the sums by residue.
func stepsPerBinomial(n int) uint64 { return 250 + 10*uint64(n/64) }

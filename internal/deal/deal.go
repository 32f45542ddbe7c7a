// Package deal counts the safe positions whose piles lie in a range, and picks
// one uniformly.
//
// It fills the binary columns from the top. A pile is tight while its bits so far
// are those of the least or the most that it may hold, and is free once it has
// departed from that bound. The piles are interchangeable, so all that matters is
// how many are tight to each bound.
package deal

import (
	"context"
	"math/big"
	"math/bits"

	"example.com/nimk/internal/search"
)

// A Family is every list of N piles from Min to Max, with its rules.
type Family struct {
	N, Min, Max int
	K           int // small enough that K+1 fits an int
	Misere      bool
}

// split returns the highest column in which the bounds differ, or -1. Above it
// all piles are alike.
func (f Family) split() int { return bits.Len(uint(f.Min^f.Max)) - 1 }

// numSizes returns how many sizes a pile can have.
func (f Family) numSizes() uint64 { return uint64(f.Max-f.Min) + 1 }

// target returns what a column must sum to, mod k+1. That is 1 only for the lowest
// in a misère game of single counters: one where Min has no higher bit, and every
// pile has agreed with Min so far.
func (f Family) target(column int, allTightToMin bool) int {
	if f.Misere && column == 0 && allTightToMin && f.Min <= 1 {
		return 1
	}
	return 0
}

// settled returns the number of safe members if no columns need to be counted.
func (f Family) settled() (numSafe int64, ok bool) {
	modulus := f.K + 1
	switch {
	case f.N == 0 || f.Max == 0: // the finished game
		ok = true
		if !f.Misere {
			numSafe = 1
		}
	case f.Min == f.Max:
		ok = true
		if f.N%modulus == f.target(0, true) {
			numSafe = 1
		}
	default: // a column that all the piles share may fail
		ok = f.Min>>(f.split()+1) != 0 && f.N%modulus != 0
	}
	return numSafe, ok
}

// A Dealer holds the counts for one Family. It may be copied, as every big.Int is behind
// a pointer or in a slice.
type Dealer struct {
	Family
	NumSafe, NumUnsafe *big.Int

	binomials [][]big.Int // [n] is the first half of row n of Pascal's triangle
	byResidue [][]big.Int // [n][r] counts the subsets of n whose size is r mod k+1

	// ways[j][free][atMax] counts the ways to make columns j and below safe, when so
	// many piles are free and tight to Max, and the rest are tight to Min.
	ways [][][]big.Int
}

// New returns the Dealer for f, or ErrTooHard, or the context's error.
func New(ctx context.Context, f Family) (*Dealer, error) {
	if err := f.afford(); err != nil {
		return nil, err
	}
	meter := search.NewMeter(ctx)
	if err := meter.Err(); err != nil {
		return nil, err
	}
	d := &Dealer{Family: f, NumSafe: new(big.Int), NumUnsafe: new(big.Int)}
	if numSafe, ok := f.settled(); ok {
		d.NumSafe.SetInt64(numSafe)
	} else if err := d.count(meter); err != nil {
		return nil, err
	}
	d.NumUnsafe.Exp(new(big.Int).SetUint64(f.numSizes()), big.NewInt(int64(f.N)), nil)
	d.NumUnsafe.Sub(d.NumUnsafe, d.NumSafe)
	return d, nil
}

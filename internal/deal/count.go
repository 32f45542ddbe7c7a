package deal

import (
	"iter"
	"math/big"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
)

// A state is how many piles are tight to each bound.
type state struct{ atMax, atMin int }

// A choice is one way to treat the tight piles in a column.
type choice struct {
	next    state
	residue int      // of the number of free piles that must then take a 1
	weight  *big.Int // the ways to do so and finish safely; valid until the next choice
}

// products holds the partial products of a weight.
type products [3]big.Int

var one = big.NewInt(1)

// waysBelow returns the ways to make the columns below this one safe.
func (d *Dealer) waysBelow(column int, s state) *big.Int {
	if column == 0 {
		return one
	}
	return &d.ways[column-1][d.N-s.atMax-s.atMin][s.atMax]
}

func (d *Dealer) binomial(n, r int) *big.Int { return &d.binomials[n][min(r, n-r)] }

// firstChoices yields the choices in the split column, where each pile becomes tight
// to Max by taking a 1, or to Min by taking a 0.
func (d *Dealer) firstChoices(buf *products) iter.Seq[choice] {
	return func(yield func(choice) bool) {
		for ones := d.target(d.split(), true); ones <= d.N; ones += d.K + 1 {
			next := state{ones, d.N - ones}
			if !yield(choice{next, 0, buf[0].Mul(d.binomial(d.N, ones), d.waysBelow(d.split(), next))}) {
				return
			}
		}
	}
}

// choices yields the choices in a lower column. A pile can depart from Max where
// that has a 1, and from Min where that has a 0.
func (d *Dealer) choices(column int, s state, buf *products) iter.Seq[choice] {
	return func(yield func(choice) bool) {
		maxBit, minBit, modulus := d.Max>>column&1, d.Min>>column&1, arith.ModulusOf(d.K)
		subsets, target := d.byResidue[d.N-s.atMax-s.atMin], d.target(column, s.atMin == d.N)
		for fromMax := range s.atMax*maxBit + 1 {
			for fromMin := range s.atMin*(1-minBit) + 1 {
				next := state{s.atMax - fromMax, s.atMin - fromMin}
				ones := maxBit*next.atMax + minBit*s.atMin + fromMin
				residue := (modulus.Lacking(ones) + target) % (d.K + 1)
				if residue >= len(subsets) { // too few piles are free
					continue
				}
				buf[0].Mul(d.binomial(s.atMax, fromMax), d.binomial(s.atMin, fromMin))
				buf[1].Mul(&buf[0], &subsets[residue])
				if !yield(choice{next, residue, buf[2].Mul(&buf[1], d.waysBelow(column, next))}) {
					return
				}
			}
		}
	}
}

// count fills the tables, from the lowest column up, and then NumSafe.
func (d *Dealer) count(meter *search.Meter) error {
	if err := d.countSubsets(meter); err != nil {
		return err
	}
	var buf products
	var sum big.Int
	total := func(into *big.Int, column int, choices iter.Seq[choice]) error {
		sum.SetInt64(0)
		steps := d.stepsPerChoice(column)
		for c := range choices {
			if err := meter.Spend(steps); err != nil {
				return err
			}
			sum.Add(&sum, c.weight)
		}
		into.Set(&sum)
		return meter.Spend(steps)
	}
	d.ways = make([][][]big.Int, d.split())
	for column := range d.ways {
		mostFree, atMaxStep := d.N, 1
		if column == d.split()-1 { // only the first choices lead here
			mostFree, atMaxStep = 0, d.K+1
		}
		d.ways[column] = make([][]big.Int, mostFree+1)
		for free := range d.ways[column] {
			row := make([]big.Int, d.N-free+1)
			for atMax := 0; atMax < len(row); atMax += atMaxStep {
				if err := total(&row[atMax], column, d.choices(column, state{atMax, d.N - free - atMax}, &buf)); err != nil {
					return err
				}
			}
			d.ways[column][free] = row
		}
	}
	return total(d.NumSafe, d.split(), d.firstChoices(&buf))
}

// countSubsets fills the binomials and their sums by residue.
func (d *Dealer) countSubsets(meter *search.Meter) error {
	d.binomials, d.byResidue = make([][]big.Int, d.N+1), make([][]big.Int, d.N+1)
	var product, factor big.Int
	for n := d.firstRow(); n <= d.N; n++ {
		row, steps := make([]big.Int, n/2+1), stepsPerBinomial(n)
		row[0].SetInt64(1)
		for r := 1; r < len(row); r++ {
			if err := meter.Spend(steps); err != nil {
				return err
			}
			product.Mul(&row[r-1], factor.SetInt64(int64(n-r+1)))
			row[r].Set(product.Quo(&product, factor.SetInt64(int64(r))))
		}
		if d.binomials[n] = row; d.split() == 0 {
			break
		}
		d.byResidue[n] = make([]big.Int, min(d.K, n)+1)
		for residue := range d.byResidue[n] {
			product.SetInt64(0)
			for r := residue; r <= n; r += d.K + 1 {
				product.Add(&product, d.binomial(n, r))
			}
			d.byResidue[n][residue].Set(&product)
		}
	}
	return nil
}

// firstRow returns the first row of binomials that is needed. With only the split
// column to fill, that is the last.
func (f Family) firstRow() int {
	if f.split() == 0 {
		return f.N
	}
	return 0
}

package deal

import (
	"encoding/binary"
	"iter"
	"math/big"
	"math/rand/v2"
	"slices"
)

// Safe returns a uniform safe member. There must be one. A nil r is the global source.
func (d *Dealer) Safe(r *rand.Rand) []int {
	piles := slices.Repeat([]int{d.Min}, d.N)
	if _, ok := d.settled(); ok {
		return piles
	}
	p := &picker{r: orGlobal(r)}
	s := p.pick(d.NumSafe, d.firstChoices(&p.buf)).next
	for i := range s.atMax {
		piles[i] = d.Max
	}
	// The piles tight to Max come first, then the free ones, then those tight to Min.
	for column := d.split() - 1; column >= 0; column-- {
		c := p.pick(d.waysBelow(column+1, s), d.choices(column, s, &p.buf))
		free, bit := piles[s.atMax:d.N-s.atMin], 1<<column
		for i := range d.pickSubsetSize(p, len(free), c.residue) {
			j := i + p.r.IntN(len(free)-i)
			free[i], free[j] = free[j], free[i]
			free[i] |= bit
		}
		// A pile that departs keeps its bound's higher bits, flips this one, and clears the rest.
		for i := c.next.atMax; i < s.atMax; i++ {
			piles[i] = d.Max&-bit - bit
		}
		for i := c.next.atMin; i < s.atMin; i++ {
			piles[d.N-1-i] = d.Min&-bit + bit
		}
		s = c.next
	}
	p.r.Shuffle(d.N, func(i, j int) { piles[i], piles[j] = piles[j], piles[i] })
	return piles
}

// pickSubsetSize returns the size of a uniform one of the subsets of n whose size
// has the residue.
func (d *Dealer) pickSubsetSize(p *picker, n, residue int) int {
	if residue+d.K >= n {
		return residue
	}
	p.setBelow(&d.byResidue[n][residue])
	size := residue
	for ; p.number.Sub(&p.number, d.binomial(n, size)).Sign() >= 0; size += d.K + 1 {
	}
	return size
}

// Any returns a uniform member, safe or not. A nil r is the global source.
func (f Family) Any(r *rand.Rand) []int {
	r, piles := orGlobal(r), make([]int, f.N)
	for i := range piles {
		piles[i] = f.Min + int(r.Uint64N(f.numSizes()))
	}
	return piles
}

// A picker makes exactly weighted choices.
type picker struct {
	r      *rand.Rand
	bytes  []byte // of number
	number big.Int
	buf    products
}

// setBelow makes p.number uniform from 0 to n-1. It is not big.Int.Rand, which reads the
// stream by machine words, and so would deal other games on a 32-bit platform.
func (p *picker) setBelow(n *big.Int) {
	length := uint(n.BitLen())
	for {
		p.bytes = binary.BigEndian.AppendUint64(p.bytes[:0], p.r.Uint64()>>(-length%64))
		for range (length - 1) / 64 {
			p.bytes = binary.BigEndian.AppendUint64(p.bytes, p.r.Uint64())
		}
		if p.number.SetBytes(p.bytes).Cmp(n) < 0 { // as at least half the tries are
			return
		}
	}
}

// pick returns one of the choices, whose weights add up to total.
func (p *picker) pick(total *big.Int, choices iter.Seq[choice]) (picked choice) {
	p.setBelow(total)
	for picked = range choices {
		if p.number.Sub(&p.number, picked.weight).Sign() < 0 {
			break
		}
	}
	return picked
}

func orGlobal(r *rand.Rand) *rand.Rand {
	if r == nil {
		return rand.New(globalSource{})
	}
	return r
}

type globalSource struct{}

func (globalSource) Uint64() uint64 { return rand.Uint64() }

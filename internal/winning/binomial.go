package winning

import (
	"math/big"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
)

// words returns the length of n in words of 64 bits, on every platform.
func words(n *big.Int) uint64 { return uint64(n.BitLen())/64 + 1 }

// A multiplier multiplies by binomials in room that it reuses. Unlike big.Int.Binomial,
// it can be cancelled.
type multiplier struct {
	meter                     *search.Meter
	binomial, factor, product big.Int
}

// timesBinomial multiplies ways by C(n, r), and charges for those operands.
func (m *multiplier) timesBinomial(ways *big.Int, n, r int) error {
	if r = min(r, n-r); r == 0 {
		return nil
	}
	steps := stepsPerProduct + stepsPerSmallFactor*uint64(r)
	if small := arith.Binomial(n, r); small != arith.Saturated {
		m.binomial.SetUint64(small)
	} else if err := m.setBinomial(n, r); err != nil {
		return err
	}
	ways.Set(m.product.Mul(ways, &m.binomial))
	return m.meter.Spend(steps + words(ways)*words(&m.binomial))
}

func (m *multiplier) setBinomial(n, r int) error {
	m.binomial.SetInt64(1)
	for i := range r {
		if err := m.meter.Spend(stepsPerFactor(words(&m.binomial))); err != nil {
			return err
		}
		m.product.Mul(&m.binomial, m.factor.SetInt64(int64(n-i)))
		m.binomial.Quo(&m.product, m.factor.SetInt64(int64(i+1)))
	}
	return nil
}

const (
	stepsPerProduct     = 30
	stepsPerSmallFactor = 10
)

// stepsPerFactor is the cost of one product and one quotient in a binomial of so many words.
func stepsPerFactor(words uint64) uint64 { return 80 + 8*words }

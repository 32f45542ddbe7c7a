package winning

import (
	"encoding/binary"
	"math/big"
	"slices"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
)

// A part is some of the piles in one class.
type part struct{ class, piles int }

// A columnCount makes the same choices in a column as a lister, but for all the
// draws at once that have lowered the same number of piles from each class.
type columnCount struct {
	meter        *search.Meter
	stepsPerTerm uint64
	classes      []class
	holders      []int // the classes that have a 1 in the column

	lowered      []part
	loweredFrom  []int               // how many from each class, before this column
	next         map[string]*big.Int // the ways to arrive at each set of parts in the column below
	key          []byte
	sortedByNext []part
}

func countByColumns(meter *search.Meter, g search.Game, classes []class, lowestTarget int) (*big.Int, error) {
	states := map[string]*big.Int{"": big.NewInt(1)}
	for column, sum := range slices.Backward(g.Sums) {
		below := descend(classes, column, nil)
		c := columnCount{
			meter: meter, stepsPerTerm: stepsPerTerm(g, classes), classes: classes,
			loweredFrom: make([]int, len(classes)), next: map[string]*big.Int{},
		}
		for i, class := range classes {
			if class.lowBits>>column == 1 {
				c.holders = append(c.holders, i)
			}
		}
		for key, ways := range states {
			if err := c.settle(key, ways, g.K, column, sum, lowestTarget>>column); err != nil {
				return nil, err
			}
		}
		states, classes = c.next, below
	}
	total := new(big.Int)
	for _, ways := range states {
		total.Add(total, ways)
	}
	return total, nil
}

// settle tries each way to bring the column's sum to the target, mod k+1, after the
// piles in the key have been lowered.
func (c *columnCount) settle(key string, ways *big.Int, k, column, sum, target int) error {
	for _, p := range c.lowered {
		c.loweredFrom[p.class] = 0
	}
	c.lowered = appendParts(c.lowered[:0], key)
	numLowered, ones := 0, sum
	for _, p := range c.lowered {
		c.loweredFrom[p.class] = p.piles
		numLowered += p.piles
		ones -= c.classes[p.class].lowBits >> column * p.piles
	}
	modulus := arith.NewModulus(k + 1)
	for losers := range min(ones, k-numLowered) + 1 {
		given := modulus.Lacking(ones - losers + k*target) // mod k+1, that subtracts the target
		if given > numLowered {
			continue
		}
		weight, err := timesBinomial(c.meter, ways, numLowered, given)
		if err == nil {
			err = c.lower(c.holders, ones, losers, weight)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// lower tries each way to lower wanted more piles, of those available in the holders.
func (c *columnCount) lower(holders []int, available, wanted int, ways *big.Int) error {
	if wanted == 0 {
		c.record(ways)
		return c.meter.Spend(c.stepsPerTerm)
	}
	for i := 0; available >= wanted; i++ {
		class := holders[i]
		fresh := c.classes[class].numPiles - c.loweredFrom[class]
		available -= fresh
		for n := max(1, wanted-available); n <= min(fresh, wanted); n++ {
			c.lowered = append(c.lowered, part{class, n})
			weight, err := timesBinomial(c.meter, ways, fresh, n)
			if err == nil {
				err = c.lower(holders[i+1:], available, wanted-n, weight)
			}
			if err != nil {
				return err
			}
			c.lowered = c.lowered[:len(c.lowered)-1]
		}
	}
	return nil
}

// record adds ways to the state that the lowered piles make in the column below.
func (c *columnCount) record(ways *big.Int) {
	parts := c.sortedByNext[:0]
	for _, p := range c.lowered {
		parts = append(parts, part{c.classes[p.class].next, p.piles})
	}
	slices.SortFunc(parts, func(a, b part) int { return a.class - b.class })
	c.sortedByNext, c.key = parts, c.key[:0]
	for i, p := range parts {
		if i+1 < len(parts) && parts[i+1].class == p.class {
			parts[i+1].piles += p.piles
		} else {
			c.key = binary.AppendUvarint(binary.AppendUvarint(c.key, uint64(p.class)), uint64(p.piles))
		}
	}
	if total, ok := c.next[string(c.key)]; ok {
		total.Add(total, ways)
	} else {
		c.next[string(c.key)] = new(big.Int).Set(ways)
	}
}

// appendParts reads a key that record wrote.
func appendParts(parts []part, key string) []part {
	for rest := []byte(key); len(rest) > 0; {
		class, i := binary.Uvarint(rest)
		piles, j := binary.Uvarint(rest[i:])
		parts, rest = append(parts, part{int(class), int(piles)}), rest[i+j:]
	}
	return parts
}

// timesBinomial returns ways·C(n, r), which may be ways itself. Unlike
// big.Int.Binomial, it can be cancelled.
func timesBinomial(meter *search.Meter, ways *big.Int, n, r int) (*big.Int, error) {
	if r = min(r, n-r); r == 0 {
		return ways, nil
	}
	var binomial, factor big.Int
	if small := arith.Binomial(n, r); small != arith.Saturated {
		return new(big.Int).Mul(ways, binomial.SetUint64(small)), nil
	}
	binomial.SetInt64(1)
	steps := binomialSteps(n, r) / uint64(r)
	for i := range r {
		if err := meter.Spend(steps); err != nil {
			return nil, err
		}
		binomial.Mul(&binomial, factor.SetInt64(int64(n-i)))
		binomial.Quo(&binomial, factor.SetInt64(int64(i+1)))
	}
	return new(big.Int).Mul(ways, &binomial), nil
}

package winning

import (
	"math/big"
	"slices"

	"example.com/nimk/internal/search"
)

// A columnCount makes the same choices in a column as a lister, but for all the
// draws at once that have lowered the same number of piles from each class.
type columnCount struct {
	multiplier
	k       int
	classes []class
	next    stateSet // of the column below

	// Room that each state and term reuses.
	holders             []part // the piles with a 1 in the column
	unlowered           []part // those of them that are not lowered
	lowered, merged     []part // the lowered piles, by their classes in this column and in the next
	chosen              []selection
	key                 []byte
	afterGiving, weight big.Int // the ways so far, once ones are given, and once piles are lowered too
}

const (
	stepsPerClass = 8
	stepsPerTerm  = 250
	stepsPerPart  = 12
	bytesPerClass = 2*24 + 5*8 + 16 // two columns, the lists of parts, and a key
)

func countByColumns(meter *search.Meter, g search.Game, groups []search.Group, lowestTarget int) (*big.Int, error) {
	if err := meter.Hold(bytesPerClass * uint64(len(groups))); err != nil {
		return nil, err
	}
	parts := func() []part { return make([]part, 0, len(groups)) }
	c := columnCount{
		multiplier: multiplier{meter: meter}, k: g.K, classes: classesOf(groups),
		holders: parts(), lowered: parts(), unlowered: parts(), merged: parts(), chosen: make([]selection, 0, len(groups)),
	}
	states, below := stateSet{list: []*state{{}}}, make([]class, 0, len(groups))
	states.list[0].ways.SetInt64(1)
	for column, sum := range slices.Backward(g.Sums) {
		if err := meter.Spend(stepsPerClass * uint64(len(c.classes))); err != nil {
			return nil, err
		}
		below, c.next, c.holders = descend(c.classes, column, below), stateSet{byKey: map[string]*state{}}, c.holders[:0]
		for i, class := range c.classes {
			if class.lowBits>>column == 1 {
				c.holders = append(c.holders, part{int32(i), class.numPiles})
			}
		}
		for _, s := range states.list {
			if err := c.settle(s, column, sum, lowestTarget>>column); err != nil {
				return nil, err
			}
		}
		meter.Release(states.bytes)
		states, c.classes, below = c.next, below, c.classes
	}
	total := new(big.Int)
	for _, s := range states.list {
		total.Add(total, &s.ways)
	}
	return total, nil
}

// settle tries each way to bring the column's sum to the target, mod k+1, from a state.
func (c *columnCount) settle(s *state, column, sum, target int) error {
	c.key = append(c.key[:0], s.key...)
	c.lowered = appendParts(c.lowered[:0], c.key)
	numLowered, ones := 0, sum
	for _, p := range c.lowered {
		numLowered += int(p.piles)
		ones -= c.classes[p.class].lowBits >> column * int(p.piles)
	}
	change, fewest, most := waysToSettle(c.k, numLowered, ones, target)
	if most > 0 {
		c.findUnlowered()
	}
	for numToLower := fewest; numToLower <= most; numToLower++ {
		if err := c.timesBinomial(c.afterGiving.Set(&s.ways), numLowered, numToLower+change); err != nil {
			return err
		}
		for chosen := range selections(c.unlowered, ones, numToLower, c.chosen) {
			if err := c.addTerm(chosen); err != nil {
				return err
			}
		}
	}
	return nil
}

// findUnlowered takes the lowered piles out of those that have a 1 in the column.
func (c *columnCount) findUnlowered() {
	unlowered, lowered := c.unlowered[:0], c.lowered
	for _, p := range c.holders {
		for ; len(lowered) > 0 && lowered[0].class <= p.class; lowered = lowered[1:] {
			if lowered[0].class == p.class {
				p.piles -= lowered[0].piles
			}
		}
		if p.piles > 0 {
			unlowered = append(unlowered, p)
		}
	}
	c.unlowered = unlowered
}

// addTerm adds the ways to lower the chosen piles to the state that they lead to.
func (c *columnCount) addTerm(chosen []selection) error {
	c.weight.Set(&c.afterGiving)
	lowered := c.lowered
	c.merged = c.merged[:0]
	for _, p := range chosen {
		from := c.unlowered[p.index]
		if err := c.timesBinomial(&c.weight, int(from.piles), int(p.piles)); err != nil {
			return err
		}
		for ; len(lowered) > 0 && lowered[0].class < from.class; lowered = lowered[1:] {
			c.carryDown(lowered[0])
		}
		c.carryDown(part{from.class, p.piles})
	}
	for _, p := range lowered {
		c.carryDown(p)
	}
	c.key = appendKey(c.key[:0], c.merged)
	if err := c.next.add(c.meter, c.key, &c.weight); err != nil {
		return err
	}
	return c.meter.Spend(stepsPerTerm + stepsPerPart*uint64(len(c.lowered)+len(chosen)) + 2*words(&c.weight))
}

// carryDown adds lowered piles to their class in the column below.
func (c *columnCount) carryDown(p part) {
	p.class = c.classes[p.class].next
	if last := len(c.merged) - 1; last >= 0 && c.merged[last].class == p.class {
		c.merged[last].piles += p.piles
	} else {
		c.merged = append(c.merged, p)
	}
}

package grundy

import (
	"math"
	"slices"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
)

// A formula is a kind of position whose values and draws need no table. Every
// position that can arise from one has a formula too.
type formula int

const (
	noFormula formula = iota
	ordinaryNim
	atMostKPiles
	singleCounters
	oneMorePileThanK
)

// An outline is all that the formulas need to know of a position.
type outline struct {
	k, nonEmpty int
	nimSum      int
	total       arith.Wide
	smallest    int // non-empty pile; needed only for oneMorePileThanK
}

func outlineOfGame(g search.Game) outline {
	o := outline{g.K, g.NonEmpty, g.NimSum(), g.Total(), math.MaxInt}
	if o.formula() == oneMorePileThanK {
		for _, pile := range g.Piles {
			if pile > 0 {
				o.smallest = min(o.smallest, pile)
			}
		}
	}
	return o
}

// outlineOf describes piles that are not empty.
func outlineOf(piles []int, k int) outline {
	o := outline{k: k, nonEmpty: len(piles), smallest: math.MaxInt}
	for _, pile := range piles {
		o.nimSum ^= pile
		o.total = o.total.Plus(arith.Product(pile, 1))
		o.smallest = min(o.smallest, pile)
	}
	return o
}

func (o outline) formula() formula {
	switch {
	case o.k == 1:
		return ordinaryNim
	case o.nonEmpty <= o.k:
		return atMostKPiles
	case o.total == arith.Product(o.nonEmpty, 1):
		return singleCounters
	case o.nonEmpty == o.k+1:
		return oneMorePileThanK
	}
	return noFormula
}

// value returns the value, saturated, of a position that has a formula.
func (o outline) value() uint64 {
	switch o.formula() {
	case ordinaryNim:
		return uint64(o.nimSum)
	case singleCounters:
		return uint64(o.nonEmpty % (o.k + 1))
	case oneMorePileThanK: // the formula of Jenkyns and Mayberry
		excess := o.total.Minus(arith.Product(o.smallest, o.nonEmpty)).Narrow()
		if z := triangle(excess); uint64(o.smallest) > z {
			return z + (uint64(o.smallest)-z-1)%(excess+1)
		}
	}
	return o.total.Narrow()
}

// totalWithout returns the total, saturated, of all the piles but one.
func totalWithout(total arith.Wide, pile int) uint64 {
	return total.Minus(arith.Product(pile, 1)).Narrow()
}

// triangle returns n(n+1)/2. If the product saturates, half of it is still no
// less than any pile.
func triangle(n uint64) uint64 { return arith.Mul(n, arith.Add(n, 1)) / 2 }

// lowerTo returns what a draw leaves of the piles that o outlines, to give a value
// below their own.
func (o outline) lowerTo(piles []int, value int) (left []int) {
	left = slices.Clone(piles)
	switch o.formula() {
	case ordinaryNim:
		change := o.nimSum ^ value
		left[slices.IndexFunc(piles, func(pile int) bool { return pile^change < pile })] ^= change
	case atMostKPiles:
		share(left, 0, value)
	case singleCounters:
		clear(left[:int(o.value())-value])
	case oneMorePileThanK:
		lowerAllButOne(left, o.total, value)
	}
	return left
}

// lowerAllButOne inverts the formula for k+1 piles. It chooses the smallest pile
// to leave, the floor, and how far the total is to exceed k+1 floors.
func lowerAllButOne(piles []int, total arith.Wide, value int) {
	smallest, floor, excess := piles[0], 0, value
	if value < smallest {
		excess = triangularRoot(value)
		floor = smallest - (smallest-value-1)%(excess+1)
	} else if others := totalWithout(total, smallest); uint64(value) > others {
		piles[0] = value - int(others)
		return
	}
	// One of the two smallest piles goes to the floor, and the other is left alone.
	floored, kept := 0, 1
	if excess < piles[1]-floor {
		floored, kept = 1, 0
	}
	piles[floored] = floor
	share(piles[2:], floor, excess-(piles[kept]-floor))
}

// triangularRoot returns the largest n whose triangle is at most value.
func triangularRoot(value int) int {
	var n uint64
	for bit := uint64(1) << 31; bit > 0; bit >>= 1 {
		if triangle(n|bit) <= uint64(value) {
			n |= bit
		}
	}
	return int(n)
}

// share lowers the piles until they hold excess counters above the floor in all.
func share(piles []int, floor, excess int) {
	for i, pile := range piles {
		above := min(pile-floor, excess)
		piles[i], excess = floor+above, excess-above
	}
}

package winning

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"example.com/nimk/internal/search"
)

// A class is the piles that are alike in some column and those below it.
type class struct {
	lowBits  int
	numPiles int
	above    int // how many of them have a 1 in a higher column
	next     int // the index of its class in the column below
}

// classesOf returns the classes of the top column, or false if there are more than
// limit. They are ordered so that those which merge in any lower column are neighbours.
func classesOf(meter *search.Meter, g search.Game, limit int) (classes []class, ok bool, err error) {
	numOfSize := map[int]int{}
	for _, pile := range g.Piles {
		if err := meter.Spend(search.StepsPerPile); err != nil || len(numOfSize) > limit {
			return nil, false, err
		}
		if pile > 0 {
			numOfSize[pile]++
		}
	}
	lowestBitFirst := func(a, b int) int { return cmp.Compare(bits.Reverse(uint(a)), bits.Reverse(uint(b))) }
	classes = make([]class, len(numOfSize))
	for i, pile := range slices.SortedFunc(maps.Keys(numOfSize), lowestBitFirst) {
		classes[i] = class{lowBits: pile, numPiles: numOfSize[pile]}
	}
	return classes, true, nil
}

// descend returns the classes of the column below, in buf, and sets each next.
func descend(classes []class, column int, buf []class) []class {
	below := buf[:0]
	for i, c := range classes {
		lowBits := c.lowBits &^ (1 << column)
		if len(below) == 0 || below[len(below)-1].lowBits != lowBits {
			below = append(below, class{lowBits: lowBits})
		}
		if lowBits != c.lowBits {
			c.above = c.numPiles
		}
		classes[i].next = len(below) - 1
		below[len(below)-1].numPiles += c.numPiles
		below[len(below)-1].above += c.above
	}
	return below
}

package remoteness

import (
	"iter"
	"math/bits"

	"example.com/nimk/internal/search"
)

// columns is a set of columns, written as the pile that has a 1 in each.
type columns uint64

func onesOf(g search.Group) columns { return columns(g.Size) }

func (c columns) has(column int) bool { return c>>column&1 == 1 }

func (c columns) len() int { return bits.OnesCount64(uint64(c)) }

func (c columns) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; c != 0 && yield(bits.TrailingZeros64(uint64(c))&63); c &= c - 1 {
		}
	}
}

// onesIn returns how many of the piles have a 1 in the column.
func onesIn(groups []search.Group, column int) (ones int) {
	for _, g := range groups {
		ones += g.Size >> column & 1 * g.NumPiles
	}
	return ones
}

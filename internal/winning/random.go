package winning

import (
	"iter"
	"math/rand/v2"

	"example.com/nimk/internal/chance"
)

// Random returns the counts of one of Draws, in buf if they fit there. It makes each
// of the listing's choices once, at random. Some draw must win.
func Random(piles, buf []int, columns, k, lowestTarget int, r *rand.Rand) []int {
	d, numLowered := draft{piles, append(buf[:0], piles...)}, 0
	for column := columns - 1; column >= 0; column-- {
		unlowered, lowered := d.pools(column)
		ones := unlowered.size()
		change, fewest, most := waysToSettle(k, numLowered, ones, lowestTarget>>column)
		numToLower := chance.Between(r, fewest, most)
		for i := range unlowered.sample(numToLower, ones, r) {
			d.left[i] &^= 2<<column - 1
		}
		for i := range lowered.sample(numToLower+change, numLowered, r) {
			d.left[i] |= 1 << column
		}
		numLowered += numToLower
	}
	return d.countsIn(d.left)
}

// sample yields the wanted number of members, from a pool of the given size.
func (p pool) sample(wanted, size int, r *rand.Rand) iter.Seq[int] {
	return func(yield func(int) bool) {
		subset := chance.Subset{Wanted: wanted, ToCome: size}
		for i := 0; subset.Wanted > 0; i++ {
			if p.has(i) && subset.PicksNext(r) && !yield(i) {
				return
			}
		}
	}
}

package winning

import (
	"iter"
	"math/rand/v2"

	"example.com/nimk/internal/drawindex"
)

// Random returns the counts of one of Draws, in buf if they fit there. It makes each
// of the listing's choices once, at random. Some draw must win.
func Random(piles, buf []int, columns, k, lowestTarget int, r *rand.Rand) []int {
	d, numLowered := draft{piles, append(buf[:0], piles...)}, 0
	for column := columns - 1; column >= 0; column-- {
		unlowered, lowered := d.pools(column)
		ones := unlowered.size()
		change, fewest, most := waysToSettle(k, numLowered, ones, lowestTarget>>column)
		numToLower := fewest + int(drawindex.Below(r, uint64(most-fewest+1)))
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

// sample yields some members of a pool of the given size. It takes each with the chance
// (still wanted)/(still to come), which makes every subset equally likely.
func (p pool) sample(wanted, size int, r *rand.Rand) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; wanted > 0; i++ {
			if !p.has(i) {
				continue
			}
			if drawindex.Below(r, uint64(size)) < uint64(wanted) {
				if wanted--; !yield(i) {
					return
				}
			}
			size--
		}
	}
}

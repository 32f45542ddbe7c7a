package grundy

import "slices"

// A finder looks in a table for a position of some value that is one draw from the
// piles: nowhere larger, and with at most k sizes that the piles do not supply.
type finder struct {
	*Table
	piles, found []int
	value        int
}

// fill tries each way to set found[:i+1] to sizes up to most, and stops at the value.
// piles[:unused+1] can still supply sizes, numNew more sizes may be new, and rank
// is that of the larger ones. No position is tried twice.
func (f *finder) fill(i, most, unused, numNew, rank int) bool {
	if i < 0 {
		return f.values.at(rank) == f.value
	}
	row := f.positions[len(f.positions)-len(f.piles)+i]
	for size := min(most, f.piles[i]); size >= 0; size-- {
		for unused >= 0 && f.piles[unused] > size {
			unused--
		}
		if i-unused > numNew { // too few piles are left to supply the rest
			return false
		}
		if numNew == 0 {
			size = f.piles[unused]
		}
		f.found[i] = size
		if unused >= 0 && f.piles[unused] == size {
			if f.fill(i-1, size, unused-1, numNew, rank+int(row[size])) {
				return true
			}
		} else if f.fill(i-1, size, unused, numNew-1, rank+int(row[size])) {
			return true
		}
	}
	return false
}

// pair returns the sizes in found, rearranged so that as many piles as possible
// keep their size. The others get the remaining sizes in ascending order.
func pair(piles, found []int) (left []int) {
	var lowered, newSizes []int
	i := 0
	for _, size := range found {
		for ; i < len(piles) && piles[i] < size; i++ {
			lowered = append(lowered, i)
		}
		if i < len(piles) && piles[i] == size {
			i++
		} else {
			newSizes = append(newSizes, size)
		}
	}
	for ; i < len(piles); i++ {
		lowered = append(lowered, i)
	}
	left = slices.Clone(piles)
	for j, i := range lowered {
		left[i] = newSizes[j]
	}
	return left
}

// Package sparse describes a draw by its non-zero counts alone, so that the work
// on it follows k and not the number of piles.
package sparse

import "iter"

// A Take is a non-zero count and the index of its pile.
type Take struct{ Pile, Count int }

// An Odometer steps through the legal draws in lexicographic order.
//
// Each step adds one to the last count that has room, and zeroes those after
// it. While k piles are touched, the piles after the last of them have no room.
type Odometer struct {
	Takes []Take // of the current draw, by ascending pile

	k      int
	wheels []Take // the greatest take of each pile, so that empty ones cost nothing
	turned []int  // the wheel of each of Takes
}

// NewOdometer returns an Odometer that stands just before the first draw.
func NewOdometer(piles iter.Seq2[int, int], numNonEmpty, k int) *Odometer {
	o := &Odometer{k: k, wheels: make([]Take, 0, numNonEmpty)}
	for i, pile := range piles {
		if pile > 0 {
			o.wheels = append(o.wheels, Take{i, pile})
		}
	}
	return o
}

// Next moves to the next draw, and reports false if there is none.
func (o *Odometer) Next() bool {
	wheel := len(o.wheels) - 1
	if len(o.Takes) == o.k {
		wheel = o.turned[o.k-1]
	}
	for ; wheel >= 0; wheel-- {
		last := len(o.Takes) - 1
		switch {
		case last < 0 || o.turned[last] != wheel:
			o.Takes = append(o.Takes, Take{o.wheels[wheel].Pile, 1})
			o.turned = append(o.turned, wheel)
			return true
		case o.Takes[last].Count < o.wheels[wheel].Count:
			o.Takes[last].Count++
			return true
		}
		o.Takes, o.turned = o.Takes[:last], o.turned[:last]
	}
	return false
}

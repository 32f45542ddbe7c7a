package packed

import (
	"math/bits"

	"example.com/nimk/internal/sparse"
)

// An Odometer is a [sparse.Odometer] whose draws are Counts. On inline piles it
// takes the same steps in the lanes, and allocates nothing.
type Odometer struct {
	Counts   // the current ones
	position Position
	long     *sparse.Odometer

	full           bool   // k piles are touched
	stepLo, stepHi uint64 // one, in the lane of the last of them
	stepsLeft      uint64
}

// Start sets o, which must be a zero Odometer, just before the first counts.
func (o *Odometer) Start(p Position) {
	o.position, o.hi = p, p.hi&sizeMask
	if p.isLong() {
		o.long = sparse.NewOdometer(p.All(), p.NumNonEmpty(), p.K())
	}
}

// Next moves to the next counts, and reports false if there are none. It adds one to
// the last count that can grow, and zeroes those after it. For piles 1,2,2 at k=2:
//
//	counts   left    next
//	1,0,1            1,0,2   the last of k counts just grows, until its pile is gone
//	1,0,2    0,2,0   1,1,0   the highest lane with counters left gets the carry
//	1,2,0    0,0,2   none    with k piles touched, those after the last do not count
func (o *Odometer) Next() bool {
	if o.stepsLeft > 0 {
		o.lo, o.hi, o.stepsLeft = o.lo+o.stepLo, o.hi+o.stepHi, o.stepsLeft-1
		return true
	}
	p, l := &o.position, layoutOf(o.position.hi)
	if o.long != nil {
		ok := o.long.Next()
		o.Counts = FromTakes(p.Len(), o.long.Takes...)
		return ok
	}
	leftLo, leftHi := p.lo-o.lo, (p.hi-o.hi)&lowHalf
	if o.full {
		leftLo, leftHi = leftLo&(o.stepLo-1), leftHi&(max(o.stepHi, 1)-1)
	}
	var left uint64
	switch {
	case leftHi != 0:
		start := uint(bits.Len64(leftHi)-1) & -l.width & 63
		o.stepLo, o.stepHi, left = 0, 1<<start, leftHi>>start
		o.hi = o.hi&(o.stepHi*(l.max+1)-1|sizeMask) + o.stepHi
	case leftLo != 0:
		start := uint(bits.Len64(leftLo)-1) & -l.width & 63
		o.stepLo, o.stepHi, left = 1<<start, 0, leftLo>>start
		o.lo, o.hi = o.lo&(o.stepLo*(l.max+1)-1)+o.stepLo, o.hi&sizeMask
	default:
		return false
	}
	if o.full = l.numNonZero(o.lo, o.hi) == p.K(); o.full {
		o.stepsLeft = left - 1
	}
	return true
}

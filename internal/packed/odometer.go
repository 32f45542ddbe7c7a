package packed

import (
	"math/bits"

	"example.com/nimk/internal/sparse"
)

// An Odometer is a [sparse.Odometer] whose draws are Counts. On inline piles it
// takes the same steps in the lanes, and allocates nothing.
type Odometer struct {
	Counts // the current ones
	piles  Piles
	long   *sparse.Odometer

	full           bool   // k piles are touched
	stepLo, stepHi uint64 // one, in the lane of the last of them
	stepsLeft      uint64
}

// Start sets o, which must be a zero Odometer, just before the first counts.
func (o *Odometer) Start(p Piles) {
	o.piles, o.hi = p, p.hi&sizeMask
	if p.isLong() {
		o.long = sparse.NewOdometer(p.All(), p.NumNonEmpty(), p.K())
	}
}

// Step moves to the next counts if that only adds to the last of k. Otherwise it
// reports false, and leaves the move to Carry.
func (o *Odometer) Step() bool {
	if o.stepsLeft == 0 {
		return false
	}
	o.lo, o.hi, o.stepsLeft = o.lo+o.stepLo, o.hi+o.stepHi, o.stepsLeft-1
	return true
}

// Carry moves to the next counts, and reports false if there are none.
func (o *Odometer) Carry() bool {
	p, l := &o.piles, layoutOf(o.piles.hi)
	if o.long != nil {
		ok := o.long.Next()
		o.Counts = FromTakes(p.Len(), o.long.Takes...)
		return ok
	}
	roomLo, roomHi := p.lo-o.lo, (p.hi-o.hi)&lowHalf
	if o.full { // Step has used up the last pile
		roomLo, roomHi = roomLo&(o.stepLo-1), roomHi&(max(o.stepHi, 1)-1)
	}
	var room uint64
	switch {
	case roomHi != 0:
		start := uint(bits.Len64(roomHi)-1) & -l.width & 63
		o.stepLo, o.stepHi, room = 0, 1<<start, roomHi>>start
		o.hi = o.hi&(o.stepHi*(l.max+1)-1|sizeMask) + o.stepHi
	case roomLo != 0:
		start := uint(bits.Len64(roomLo)-1) & -l.width & 63
		o.stepLo, o.stepHi, room = 1<<start, 0, roomLo>>start
		o.lo, o.hi = o.lo&(o.stepLo*(l.max+1)-1)+o.stepLo, o.hi&sizeMask
	default:
		return false
	}
	if o.full = l.numNonZero(o.lo, o.hi) == p.K(); o.full {
		o.stepsLeft = room - 1
	}
	return true
}

package arith

import "math/bits"

// A Wide is an unsigned 128-bit integer: room for the total of any piles.
type Wide struct{ hi, lo uint64 }

// Product returns a·b. Neither may be negative.
func Product(a, b int) Wide {
	hi, lo := bits.Mul64(uint64(a), uint64(b))
	return Wide{hi, lo}
}

// Plus returns w+v.
func (w Wide) Plus(v Wide) Wide {
	lo, carry := bits.Add64(w.lo, v.lo, 0)
	return Wide{w.hi + v.hi + carry, lo}
}

// Minus returns w-v. v must not be the greater.
func (w Wide) Minus(v Wide) Wide {
	lo, borrow := bits.Sub64(w.lo, v.lo, 0)
	return Wide{w.hi - v.hi - borrow, lo}
}

// Div returns w/n rounded down, or Saturated. n must be positive.
func (w Wide) Div(n int) uint64 {
	if w.hi >= uint64(n) {
		return Saturated
	}
	quotient, _ := bits.Div64(w.hi, w.lo, uint64(n))
	return quotient
}

// Narrow returns w, or Saturated.
func (w Wide) Narrow() uint64 { return w.Div(1) }

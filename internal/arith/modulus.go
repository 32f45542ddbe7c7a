package arith

import (
	"math"
	"math/bits"
)

// A Modulus is a number m that takes remainders without dividing. It keeps -1/m as
// a 64-bit fraction, rounded up: n times that, wrapped, is the fractional part of -n/m.
type Modulus struct{ m, fraction uint64 }

// NewModulus prepares m, from 2 to 2^31-1, for numbers from 0 to 2^31-1.
func NewModulus(m int) Modulus { return Modulus{uint64(m), -(math.MaxUint64 / uint64(m))} }

// Lacking returns what n lacks of a multiple of m, from 0 to m-1.
func (m Modulus) Lacking(n int) int {
	lacking, _ := bits.Mul64(uint64(n)*m.fraction, m.m)
	return int(lacking)
}

// Misfit is a cheaper Lacking that tells only whether it is 0.
func (m Modulus) Misfit(n uint32) uint64 { return uint64(n) * m.fraction >> 32 }

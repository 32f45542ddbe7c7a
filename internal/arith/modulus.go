package arith

import (
	"math"
	"math/bits"
)

// A Modulus is a number m that takes remainders without dividing. It keeps -1/m as
// a 64-bit fraction, rounded up: n times that, wrapped, is the fractional part of -n/m.
type Modulus struct{ m, fraction uint64 }

// ModulusOf prepares m = k+1, for any k from 1 up, and for numbers from 0 to 2^31-1.
func ModulusOf(k int) Modulus { return Modulus{uint64(k) + 1, -(math.MaxUint64 / (uint64(k) + 1))} }

// Lacking returns what n lacks of a multiple of m, from 0 to m-1. It needs m below 2^31.
func (m Modulus) Lacking(n int) int {
	lacking, _ := bits.Mul64(uint64(n)*m.fraction, m.m)
	return int(lacking)
}

// Misfit is a cheaper Lacking that tells only whether it is 0, for any m.
func (m Modulus) Misfit(n uint32) uint64 { return uint64(n) * m.fraction >> 32 }

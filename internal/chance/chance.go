// Package chance makes the uniform choices behind the random draws. A nil
// *rand.Rand is the global source, and a seed chooses alike on every platform.
package chance

import "math/rand/v2"

// Below returns a number from 0 to n-1.
func Below(r *rand.Rand, n uint64) uint64 {
	if r == nil {
		return rand.Uint64N(n)
	}
	return r.Uint64N(n)
}

// Between returns a number from least to most.
func Between(r *rand.Rand, least, most int) int {
	return least + int(Below(r, uint64(most-least)+1))
}

// A Subset chooses among candidates as they pass, so it needs no list of them.
type Subset struct{ Wanted, ToCome int }

// PicksNext reports whether the next candidate is chosen. Its chance is
// Wanted/ToCome, which makes every subset of the wanted size equally likely.
func (s *Subset) PicksNext(r *rand.Rand) bool {
	picked := s.Wanted > 0 && Below(r, uint64(s.ToCome)) < uint64(s.Wanted)
	if picked {
		s.Wanted--
	}
	s.ToCome--
	return picked
}

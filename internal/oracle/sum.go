package oracle

import (
	"fmt"
	"slices"
)

// A Sum plays out several games side by side. Each turn is a draw in any one of
// them, and the last counter of all wins, or in misère play loses.
type Sum struct {
	ks     []int
	misere bool
	known  map[string]bool
}

// NewSum returns a Sum of one game for each k.
func NewSum(ks []int, misere bool) *Sum { return &Sum{ks, misere, map[string]bool{}} }

// IsSafe reports whether the player to draw loses, given the piles of each game.
func (s *Sum) IsSafe(games [][]int) bool {
	var key []byte
	for _, piles := range games {
		key = fmt.Append(key, slices.Sorted(slices.Values(piles)))
	}
	safe, ok := s.known[string(key)]
	if !ok {
		safe = s.playOut(games)
		s.known[string(key)] = safe
	}
	return safe
}

func (s *Sum) playOut(games [][]int) (safe bool) {
	over := true
	for i, piles := range games {
		for counts := range Draws(piles, s.ks[i]) {
			next := slices.Clone(games)
			if next[i], over = After(piles, counts), false; s.IsSafe(next) {
				return false
			}
		}
	}
	return !over || !s.misere
}

// Package oracle solves small games by playing out every line. A Game knows the
// rules of play and no theory, so tests can hold the theory against it.
package oracle

import (
	"iter"
	"slices"
)

// Draws yields every legal draw in lexicographic order, in one reused slice.
func Draws(piles []int, k int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		counts := make([]int, len(piles))
		var fill func(i, touched int) bool
		fill = func(i, touched int) bool {
			if i == len(piles) {
				return touched == 0 || yield(counts)
			}
			counts[i] = 0
			more := fill(i+1, touched)
			for more && touched < k && counts[i] < piles[i] {
				counts[i]++
				more = fill(i+1, touched+1)
			}
			return more
		}
		fill(0, 0)
	}
}

// After returns the piles that a draw leaves.
func After(piles, counts []int) []int {
	left := slices.Clone(piles)
	for i, count := range counts {
		left[i] -= count
	}
	return left
}

// An Outcome is what best play makes of a position.
type Outcome struct {
	Safe       bool // the player to draw loses
	Remoteness int  // draws left if the winner hurries and the loser stalls
	Grundy     int  // meaningful in normal play only
}

// A Game remembers the outcomes found under one set of rules.
type Game struct {
	k      int
	misere bool
	known  map[string]Outcome
}

// New returns a Game with the given rules.
func New(k int, misere bool) *Game { return &Game{k, misere, map[string]Outcome{}} }

// Solve returns the outcome of piles, which must be small.
func (g *Game) Solve(piles []int) Outcome {
	sorted := make([]rune, len(piles))
	for i, pile := range piles {
		sorted[i] = rune(pile)
	}
	slices.Sort(sorted) // the rules treat all piles alike
	key := string(sorted)
	outcome, ok := g.known[key]
	if !ok {
		outcome = g.playOut(piles)
		g.known[key] = outcome
	}
	return outcome
}

func (g *Game) playOut(piles []int) Outcome {
	var wins, losses []int
	reached := map[int]bool{}
	for counts := range Draws(piles, g.k) {
		next := g.Solve(After(piles, counts))
		reached[next.Grundy] = true
		if next.Safe {
			wins = append(wins, 1+next.Remoteness)
		} else {
			losses = append(losses, 1+next.Remoteness)
		}
	}
	grundy := 0
	for reached[grundy] {
		grundy++
	}
	switch {
	case len(wins) > 0:
		return Outcome{false, slices.Min(wins), grundy}
	case len(losses) > 0:
		return Outcome{true, slices.Max(losses), grundy}
	}
	return Outcome{Safe: !g.misere} // the opponent drew the last counter
}

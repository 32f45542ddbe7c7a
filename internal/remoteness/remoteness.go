// Package remoteness finds how long a game lasts when the winner hurries and
// the loser stalls.
//
// In normal play, a safe position lasts one round of two draws for each k+1
// counters. In misère the rounds are rounded up, and the last has only the loser's
// draw, so k=2,misere:1,1,1,1 lasts 3. Under either rule, a fastest win is a
// winning draw that takes the most.
package remoteness

import (
	"iter"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
)

// OfSafe returns the number of draws left in a safe position.
func OfSafe(g search.Game) (int, error) {
	return search.Answer("remoteness", safeLength(g, g.Total()))
}

// OfWin returns the number of draws left, this one included, if the winner
// takes the given counts from their piles.
func OfWin(g search.Game, takes iter.Seq2[int, int]) (int, error) {
	left := g.Total()
	for _, count := range takes {
		left = left.Minus(arith.Product(count, 1))
	}
	return lengthAfter(g, left)
}

// lengthAfter returns the number of draws if the first wins and leaves this total.
func lengthAfter(g search.Game, left arith.Wide) (int, error) {
	return search.Answer("remoteness", arith.Add(1, safeLength(g, left)))
}

func safeLength(g search.Game, total arith.Wide) uint64 {
	rounds := total.Plus(arith.Product(g.K, 1)).Div(g.K + 1) // rounded up, for misère's last counter
	if g.Misere && rounds > 0 {                              // only checkLength's lower bound can have no counters
		return arith.Add(rounds, rounds-1) // the winner makes no draw in the last round
	}
	return arith.Add(rounds, rounds)
}

// Package searchtest makes inputs for searches, and watches their memory. Unlike testkit,
// it serves the tests inside the searches' own packages, which cannot import package nimk.
package searchtest

import (
	"slices"

	"example.com/nimk/internal/oracle"
	"example.com/nimk/internal/search"
)

// Game describes piles in normal play.
func Game(k int, piles []int) search.Game {
	g := search.Game{Piles: slices.All(piles), Sums: oracle.ColumnSums(piles), K: k}
	g.NonEmpty = len(g.NonEmptyPiles())
	return g
}

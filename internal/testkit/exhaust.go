package testkit

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/nimk"
	"example.com/nimk/internal/oracle"
)

// EachSmallGame checks every multiset of piles within some small bounds, in a
// shuffled order, under every k up to n+1 and both conventions. Half of those with
// k=n+1 come as k=MaxInt, which is the same game.
func EachSmallGame(t *testing.T, check func(p nimk.Position, rules *oracle.Game)) {
	largest := []int{0, 20, 17, 12, 8, 6, 4, 3} // by number of piles
	if testing.Short() {
		largest = []int{0, 9, 8, 6, 4, 3}
	}
	r := rand.New(rand.NewPCG(1901, 1))
	for n, most := range largest {
		for k := 1; k <= n+1; k++ {
			for _, isMisere := range []bool{false, true} {
				rules := OracleFor(k, isMisere)
				EachMultiset(make([]int, 0, n), most, func(piles []int) {
					piles = slices.Clone(piles)
					r.Shuffle(n, func(i, j int) { piles[i], piles[j] = piles[j], piles[i] })
					given := k
					if k > n && r.IntN(2) == 0 {
						given = math.MaxInt
					}
					check(Normal(given, piles...).WithMisere(isMisere), rules)
					if t.Failed() {
						t.FailNow()
					}
				})
			}
		}
	}
}

// oracles lets the tests, which run one at a time, share what was searched.
var oracles = map[nimk.Position]*oracle.Game{}

// OracleFor returns the search for one set of rules.
func OracleFor(k int, isMisere bool) *oracle.Game {
	rules := Normal(k).WithMisere(isMisere)
	if oracles[rules] == nil {
		oracles[rules] = oracle.New(k, isMisere)
	}
	return oracles[rules]
}

// EachMultiset fills piles to its capacity in every descending way.
func EachMultiset(piles []int, most int, visit func([]int)) {
	if len(piles) == cap(piles) {
		visit(piles)
		return
	}
	for pile := range most + 1 {
		EachMultiset(append(piles, pile), pile, visit)
	}
}

package remoteness

import (
	"slices"
	"testing"

	"example.com/nimk/internal/search/searchtest"
)

// Writing out the draw reads every pile, which for so many takes more than a trial.
func TestEmptyPilesDoNotUseUpATrial(t *testing.T) {
	piles := make([]int, 100)
	for i := range piles {
		piles[i] = i + 1
	}
	g := searchtest.Game(25, piles)
	want, err := FastestWin(t.Context(), g)
	if err != nil || fits(t, g.K, piles) {
		t.Fatalf("these piles must pass a trial; error %v", err)
	}
	g.Piles = func(yield func(int, int) bool) {
		for i, pile := range piles {
			if !yield(i, pile) {
				return
			}
		}
		for i := len(piles); i < 1<<24 && yield(i, 0); i++ {
		}
	}
	if got, err := FastestWin(t.Context(), g); !slices.Equal(got, want) || err != nil {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

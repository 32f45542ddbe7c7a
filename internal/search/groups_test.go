package search

import (
	"errors"
	"testing"

	"example.com/nimk/internal/fault"
)

// These are the figures of docs/theory.md.
func TestWhatReadingCostsATrial(t *testing.T) {
	for _, c := range []struct {
		numSizes, numPiles int
		onTrialAtOnce      bool
		want               error
	}{
		{16_384, 16_384, false, nil},
		{16_385, 16_385, true, nil},
		{1, 9_300_000, false, nil},
		{1, 9_400_000, false, fault.ErrTooHard},
		{16_385, 1_500_000, true, nil},
		{16_385, 1_600_000, true, fault.ErrTooHard},
	} {
		// The charge for reading goes by NonEmpty, so one pile of each size is enough.
		g := Game{NonEmpty: c.numPiles, K: 2, Piles: func(yield func(int, int) bool) {
			for i := 0; i < c.numSizes && yield(i, i+1); i++ {
			}
		}}
		m := NewMeter(t.Context())
		_, err := g.Groups(m, "a job")
		if m.OnTrial() != c.onTrialAtOnce {
			t.Errorf("%d piles of %d sizes: OnTrial = %v", c.numPiles, c.numSizes, m.OnTrial())
		}
		if err = errors.Join(err, m.startTrial(g, "a job")); !errors.Is(err, c.want) {
			t.Errorf("%d piles of %d sizes: error %v, want %v", c.numPiles, c.numSizes, err, c.want)
		}
	}
}

package search

import (
	"errors"
	"testing"

	"example.com/nimk/internal/fault"
)

func TestOnlyATrialHasLimits(t *testing.T) {
	for _, c := range []struct {
		estimate, used Cost
		want           error
	}{
		{Cost{MaxSteps, maxBytes}, Cost{MaxSteps, maxBytes}, nil},
		{Cost{MaxSteps + 1, 0}, Cost{trialSteps, trialBytes}, nil},
		{Cost{MaxSteps + 1, 0}, Cost{trialSteps + 1, 0}, fault.ErrTooHard},
		{Cost{MaxSteps + 1, 0}, Cost{0, trialBytes + 1}, fault.ErrTooHard},
		{Cost{0, maxBytes + 1}, Cost{trialSteps + 1, 0}, fault.ErrTooHard},
	} {
		m := NewMeter(t.Context())
		if err := errors.Join(m.Admit(Game{}, "a job", c.estimate), m.Hold(c.used.Bytes), m.Spend(c.used.Steps)); !errors.Is(err, c.want) {
			t.Errorf("using %+v after an estimate of %+v: error %v, want %v", c.used, c.estimate, err, c.want)
		}
	}
}

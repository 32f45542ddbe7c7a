package search

import (
	"context"
	"fmt"
	"runtime"
	"strconv"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/fault"
)

// The budget is counted, never timed, so the same positions are refused on
// every machine. Each search weighs its work in steps of about a nanosecond.
const (
	MaxSteps = 10_000_000_000
	maxBytes = 256 << 20
)

// A Cost is an estimate of a search, in saturating integers.
type Cost struct{ Steps, Bytes uint64 }

// Add adds n things that each take so many steps and bytes.
func (c *Cost) Add(n, steps, bytes uint64) {
	c.Steps, c.Bytes = arith.Add(c.Steps, arith.Mul(n, steps)), arith.Add(c.Bytes, arith.Mul(n, bytes))
}

// BytesPerBig is the size of a big.Int of so many words, with the room that math/big
// and the allocator add.
func BytesPerBig(words uint64) uint64 { return 32 + 9*(words+4) }

// Fits reports whether c is within the budget.
func (c Cost) Fits() bool { return c.Steps <= MaxSteps && c.Bytes <= maxBytes }

// Refusal returns the ErrTooHard for a job whose cost does not fit.
func (c Cost) Refusal(job string) error {
	unit, needed, budget := "steps", c.Steps, uint64(MaxSteps)
	if c.Steps <= MaxSteps {
		unit, needed, budget = "bytes", c.Bytes, maxBytes
	}
	return TooHard(job, "its estimate in %s reaches %s, and the budget is %d", unit, formatSaturated(needed), budget)
}

func formatSaturated(n uint64) string {
	if n == arith.Saturated {
		return "2^64-1 or more"
	}
	return strconv.FormatUint(n, 10)
}

// TooHard returns an ErrTooHard that names the job, and formats the reason.
func TooHard(job, format string, args ...any) error {
	return fault.Errorf(fault.ErrTooHard, "%s is too big: %s", job, fmt.Sprintf(format, args...))
}

// A Meter watches a context without slowing an inner loop.
type Meter struct {
	ctx   context.Context
	steps uint64 // since the last look
}

// NewMeter returns a Meter for ctx.
func NewMeter(ctx context.Context) *Meter { return &Meter{ctx: ctx} }

// StepsPerPile is what it costs to read one of Game.Piles.
const StepsPerPile = 32

// Spend counts steps of work, and every so often returns the context's error.
func (m *Meter) Spend(steps uint64) error {
	if m.steps += steps; m.steps < 1<<17 {
		return nil
	}
	return m.Err()
}

// Err returns the context's error now.
func (m *Meter) Err() error {
	m.steps = 0
	if runtime.GOARCH == "wasm" {
		// Nothing preempts a goroutine there, so the context's timer runs only now.
		// Elsewhere, yielding so often would starve a search on a busy server.
		runtime.Gosched()
	}
	return m.ctx.Err()
}

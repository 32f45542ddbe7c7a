package search

import (
	"fmt"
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

package search

import (
	"context"
	"runtime"
)

// What a search may use when its estimate does not fit the budget.
const (
	trialSteps = 300_000_000
	trialBytes = 64 << 20
)

const stepsPerLook = 1 << 17

// A Meter counts what a search uses. Without slowing an inner loop, it stops the
// search when the context is done or a trial runs out.
//
// A position must have one outcome everywhere, so no charge may depend on the
// size of a word or the order of a map.
type Meter struct {
	ctx      context.Context
	used     Cost   // the steps so far, and the bytes held now
	nextLook uint64 // at the context, in steps
	onTrial  string // the job, if it is
}

// NewMeter returns a Meter for ctx, with no limit.
func NewMeter(ctx context.Context) *Meter { return &Meter{ctx: ctx, nextLook: stepsPerLook} }

// Admit lets a job on g run to its end if its estimate fits the budget. Otherwise
// the job is on trial, and what it has used so far counts.
func (m *Meter) Admit(g Game, job string, estimate Cost) error {
	if estimate.Fits() {
		return nil
	}
	return m.startTrial(g, job)
}

func (m *Meter) startTrial(g Game, job string) error {
	m.onTrial = g.Describe(job)
	return m.overrun()
}

// OnTrial reports whether the job is on trial already, and so needs no estimate.
func (m *Meter) OnTrial() bool { return m.onTrial != "" }

// Steps returns the work counted so far.
func (m *Meter) Steps() uint64 { return m.used.Steps }

// Spend counts steps of work, and every so often returns Err.
func (m *Meter) Spend(steps uint64) error {
	if m.used.Steps += steps; m.used.Steps < m.nextLook {
		return nil
	}
	return m.Err()
}

// Hold counts bytes as in use, and returns ErrTooHard if that ends a trial.
func (m *Meter) Hold(bytes uint64) error {
	if m.used.Bytes += bytes; m.used.Bytes <= trialBytes {
		return nil
	}
	return m.overrun()
}

// Release undoes Hold.
func (m *Meter) Release(bytes uint64) { m.used.Bytes -= bytes }

// Err returns the context's error, or ErrTooHard if a trial has run out.
func (m *Meter) Err() error {
	m.nextLook = m.used.Steps + stepsPerLook
	if runtime.GOARCH == "wasm" {
		// Nothing preempts a goroutine there, so the context's timer runs only now.
		// Elsewhere, yielding so often would starve a search on a busy server.
		runtime.Gosched()
	}
	if err := m.ctx.Err(); err != nil {
		return err
	}
	return m.overrun()
}

func (m *Meter) overrun() error {
	const format = "it needs at least %d %s, and its trial allows %d"
	switch {
	case m.OnTrial() && m.used.Steps > trialSteps:
		return TooHard(m.onTrial, format, m.used.Steps, "steps", trialSteps)
	case m.OnTrial() && m.used.Bytes > trialBytes:
		return TooHard(m.onTrial, format, m.used.Bytes, "bytes", trialBytes)
	}
	return nil
}

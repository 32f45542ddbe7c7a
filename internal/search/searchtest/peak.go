package searchtest

import (
	"context"
	"runtime"
)

// PeakHeld returns the most bytes that a search is seen to hold when it looks at its context.
func PeakHeld(ctx context.Context, search func(context.Context)) uint64 {
	g := gauge{Context: ctx}
	before := g.collect()
	search(&g)
	return g.peak - before
}

type gauge struct {
	context.Context
	peak uint64
}

func (g *gauge) Err() error {
	var stats runtime.MemStats
	if runtime.ReadMemStats(&stats); stats.HeapAlloc+stats.StackInuse > g.peak+2<<20 {
		g.collect() // which is too slow for every look
	}
	return g.Context.Err()
}

func (g *gauge) collect() (held uint64) {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	held = stats.HeapAlloc + stats.StackInuse
	g.peak = max(g.peak, held)
	return held
}

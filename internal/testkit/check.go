package testkit

import (
	"context"
	"errors"
	"iter"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/nimk"
)

// A Failer is a *testing.T or a *rapid.T.
type Failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// MustApply returns what d leaves, and fails the test if d is illegal.
func MustApply(t Failer, p nimk.Position, d nimk.Draw) nimk.Position {
	t.Helper()
	left, err := p.Apply(d)
	if err != nil {
		t.Fatalf("%.200v: Apply(%.200v): %v", p, d, err)
	}
	return left
}

// CheckError requires a short message that wraps sentinel and mentions each fact.
func CheckError(t *testing.T, what string, err, sentinel error, facts ...string) {
	t.Helper()
	if !errors.Is(err, sentinel) {
		t.Errorf("%.60q: error %v, want %v", what, err, sentinel)
		return
	}
	message := err.Error()
	if !strings.HasPrefix(message, "nimk: ") || strings.Count(message, "nimk: ") > 1 || len(message) > 300 {
		t.Errorf("%.60q: malformed message %.400q", what, message)
	}
	for _, fact := range facts {
		if !strings.Contains(message, fact) {
			t.Errorf("%.60q: message %q does not mention %q", what, message, fact)
		}
	}
}

// Recovered returns the error that f panics with.
func Recovered(f func()) (err error) {
	defer func() { err, _ = recover().(error) }()
	f()
	return nil
}

// CheckWinningDraw requires a draw to a safe position exactly when one should exist.
func CheckWinningDraw(t Failer, p nimk.Position) {
	t.Helper()
	d, ok := nimk.WinningDraw(p)
	checkWin(t, "WinningDraw", p, d, ok)
}

// CheckRandomWinningDraw is CheckWinningDraw for one random draw.
func CheckRandomWinningDraw(t Failer, p nimk.Position, r *rand.Rand) {
	t.Helper()
	d, ok := nimk.RandomWinningDraw(p, r)
	checkWin(t, "RandomWinningDraw", p, d, ok)
}

func checkWin(t Failer, name string, p nimk.Position, d nimk.Draw, ok bool) {
	t.Helper()
	if want := !nimk.IsSafe(p) && !p.IsOver(); ok != want {
		t.Fatalf("%.200v: %s reports %v, want %v", p, name, ok, want)
	}
	if ok && !nimk.IsSafe(MustApply(t, p, d)) {
		t.Fatalf("%.200v: %s = %.200v, which leaves an unsafe position", p, name, d)
	}
}

// CheckIndex requires that d is draw i of p, in both directions.
func CheckIndex(t Failer, p nimk.Position, i int, d nimk.Draw) {
	t.Helper()
	if got, ok := p.DrawAt(i); got != d || !ok {
		t.Fatalf("%v: DrawAt(%d) = %v, %v; want %v", p, i, got, ok, d)
	}
	if got, ok := p.DrawIndex(d); got != i || !ok {
		t.Fatalf("%v: DrawIndex(%v) = %d, %v; want %d", p, d, got, ok, i)
	}
}

// Allocated returns the bytes that f allocates, garbage included.
func Allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// SkipIfShort skips a test that is too large for -short.
func SkipIfShort(t *testing.T) {
	if testing.Short() {
		t.Skip("too large for -short")
	}
}

// First collects at most n values.
func First[T any](n int, seq iter.Seq[T]) (values []T) {
	for v := range seq {
		if values = append(values, v); len(values) == n {
			break
		}
	}
	return values
}

// CompareDraws orders draws by their counts.
func CompareDraws(a, b nimk.Draw) int { return slices.Compare(a.Counts(), b.Counts()) }

// A Countdown is a context that is cancelled on a given look at it, which makes
// cancellation in mid-search repeatable.
type Countdown struct {
	context.Context
	LooksLeft int
}

func (c *Countdown) Err() error {
	if c.LooksLeft--; c.LooksLeft > 0 {
		return nil
	}
	return context.Canceled
}

// IsUniform reports whether pick returns just the members, about equally often, by
// a chi-square test.
func IsUniform[T comparable](members []T, pick func() T) bool {
	const expected = 200 // samples for each member
	seen := map[T]float64{}
	for range expected * len(members) {
		seen[pick()]++
	}
	chiSquare := 0.0
	for _, member := range members {
		chiSquare += (seen[member] - expected) * (seen[member] - expected) / expected
	}
	// Four standard deviations above the mean of a fair sampler.
	freedom := float64(len(members) - 1)
	return len(seen) == len(members) && chiSquare <= freedom+4*math.Sqrt(2*freedom)
}

// CheckNilSource requires pick, given a nil source, to return all the outcomes and nothing
// else. It cannot be seeded, so each outcome must have a chance of at least 1 in 100. Then
// a false alarm has a chance of at most 100·0.99^5000, which is below 10^-19.
func CheckNilSource[T comparable](t Failer, outcomes []T, pick func(*rand.Rand) (T, bool)) {
	t.Helper()
	seen := map[T]bool{}
	for range 5000 {
		outcome, ok := pick(nil)
		if !ok || !slices.Contains(outcomes, outcome) {
			t.Fatalf("a nil source gave %v, %v; want one of %v", outcome, ok, outcomes)
		}
		seen[outcome] = true
	}
	if len(seen) != len(outcomes) {
		t.Fatalf("a nil source gave only %d of %v", len(seen), outcomes)
	}
}

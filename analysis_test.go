package nimk_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"example.com/nimk"
	"example.com/nimk/internal/oracle"
	"example.com/nimk/internal/testkit"
)

func TestRemotenessAgreesWithSearch(t *testing.T) {
	testkit.EachSmallGame(t, func(p nimk.Position, rules *oracle.Game) {
		want := rules.Solve(p.Piles()).Remoteness
		got, d, err := nimk.Remoteness(t.Context(), p)
		if got != want || err != nil || p.IsOver() && d != (nimk.Draw{}) {
			t.Errorf("Remoteness(%v) = %d, %v, %v; want %d", p, got, d, err, want)
		}
		if !p.IsOver() && rules.Solve(testkit.MustApply(t, p, d).Piles()).Remoteness != want-1 {
			t.Errorf("Remoteness(%v): %v does not start a game of %d draws", p, d, want)
		}
	})
}

// lengthAfter returns the length of the best game that starts with d.
func lengthAfter(t testkit.Failer, p nimk.Position, d nimk.Draw) int {
	draws, _, err := nimk.Remoteness(context.Background(), testkit.MustApply(t, p, d))
	if err != nil {
		t.Fatalf("%v after %v: %v", p, d, err)
	}
	return 1 + draws
}

func TestRemotenessDrawStartsAGameOfThatLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := testkit.Size{Piles: 14, Bits: 24}.Arbitrary().Filter(func(p nimk.Position) bool { return !p.IsOver() }).Draw(t, "p")
		draws, d, err := nimk.Remoteness(context.Background(), p)
		if err != nil || draws != lengthAfter(t, p, d) || nimk.IsSafe(p) == nimk.IsSafe(testkit.MustApply(t, p, d)) {
			t.Fatalf("Remoteness(%v) = %d, %v, %v", p, draws, d, err)
		}
	})
}

// Which piles get their bits back matters only in games too big for the oracle.
func TestNoWinningDrawIsFaster(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 11))
	for range 1500 {
		n := 4 + r.IntN(4)
		p := normal(2+r.IntN(n-2), testkit.RandomPiles(r, n, 4+r.IntN(3))...).WithMisere(r.IntN(2) == 0)
		draws, d, err := nimk.Remoteness(t.Context(), p)
		if err != nil || draws != lengthAfter(t, p, d) {
			t.Fatalf("Remoteness(%v) = %d, %v, %v", p, draws, d, err)
		}
		for _, other := range testkit.First(200, nimk.WinningDraws(p)) {
			if lengthAfter(t, p, other) < draws {
				t.Fatalf("%v: %v wins sooner than %v", p, other, d)
			}
		}
	}
}

func TestGrundyAgreesWithSearch(t *testing.T) {
	testkit.EachSmallGame(t, func(p nimk.Position, rules *oracle.Game) {
		got, err := nimk.Grundy(t.Context(), p)
		if p.IsMisere() {
			testkit.CheckError(t, p.String(), err, errors.ErrUnsupported, "misère")
		} else if want := rules.Solve(p.Piles()).Grundy; got != want || err != nil {
			t.Errorf("Grundy(%v) = %d, %v; want %d", p, got, err, want)
		}
	})
}

const tooLarge = -1

func checkAnswer(t *testing.T, p nimk.Position, got int, err error, want int) {
	t.Helper()
	if want == tooLarge {
		testkit.CheckError(t, p.String(), err, nimk.ErrTooLarge, "does not fit")
		want = 0
	} else if err != nil {
		t.Errorf("%.80v: %v", p, err)
	}
	if got != want {
		t.Errorf("%.80v: got %d, want %d", p, got, want)
	}
}

func TestRemotenessValues(t *testing.T) {
	const top = math.MaxInt
	for p, want := range map[nimk.Position]int{
		normal(2, 2, 2, 2): 4, misere(2, 2, 2, 2): 3,
		normal(2, 3, 5, 7): 7, misere(2, 3, 5, 7): 6,
		normal(2, 3, 5, 6, 7): 14, misere(2, 3, 5, 6, 7): 13,
		normal(2, 1, 3, 6, 6, 6): 13,

		normal(top, top, top, top):                1,
		misere(top, top, top, top):                2,
		normal(1, top/2, top/2):                   top - 1,
		normal(1, top/2, top):                     top,
		normal(1, testkit.TopBit, testkit.TopBit): tooLarge,
		misere(1, testkit.TopBit, testkit.TopBit): top,
		misere(1, testkit.TopBit, top):            tooLarge,
		normal(1, top, top):                       tooLarge,
		normal(9, repeat(top/2, 10)...):           top - 1, // the total overflows, the answer does not
		normal(9, append(repeat(top, 9), 5)...):   11,
		normal(2, repeat(top, 301)...):            tooLarge,
		normal(5000, repeat(1000, 5001+2500)...):  2001,
	} {
		got, d, err := nimk.Remoteness(t.Context(), p)
		checkAnswer(t, p, got, err, want)
		if p.IsLegal(d) != (err == nil) {
			t.Errorf("%.80v: draw %.80v with error %v", p, d, err)
		}
	}
}

func TestGrundyValues(t *testing.T) {
	const top = math.MaxInt
	cases := map[nimk.Position]int{
		normal(2, 1, 2, 3): 6, normal(2, 5, 5, 6): 2, normal(2, 10, 11, 12): 9, normal(2, 2, 3, 3): 8,
		normal(2, 1, 2, 3, 4): 10, normal(2, 3, 5, 7, 9): 3,

		normal(1, top, top, top-1):                   top - 1,
		normal(top, top-1, 1):                        top,
		normal(2, top, 1):                            tooLarge,
		normal(3, top, top, 2):                       tooLarge, // wraps to 0
		normal(2, 1, 1, top-2):                       top,      // the triangular number overflows
		normal(2, 1, 1, top-1):                       tooLarge,
		normal(3, 1, top, top, top):                  tooLarge,
		normal(2, top-2, top-2, top):                 3 + (top-6)%3, // the total overflows
		normal(2, repeat(top, 6)...):                 0,
		normal(2, append(repeat(top, 6), 0, 1)...):   1,
		normal(700, repeat(1, 100_000)...):           100_000 % 701,
		normal(2, append(repeat(0, 99), 1, 2, 3)...): 6,
	}
	for m, want := range []int{0, 1, 2, 2, 3, 6, 8, 10, 12, 14, 15, 16, 20, 25, 25, 29, 27} {
		cases[normal(2, m, m, m, m)] = want
	}
	for p, want := range cases {
		got, err := nimk.Grundy(t.Context(), p)
		checkAnswer(t, p, got, err, want)
	}
}

func TestSearchesReachTheirDocumentedSizes(t *testing.T) {
	p := normal(3, testkit.RandomPiles(rand.New(rand.NewPCG(8, 8)), 30, min(40, testkit.MaxBits-5))...)
	if _, d, err := nimk.Remoteness(t.Context(), p); err != nil || !nimk.IsSafe(testkit.MustApply(t, p, d)) {
		t.Errorf("Remoteness(%v) = %v, %v", p, d, err)
	}
	testkit.SkipIfShort(t)
	var value int
	var err error
	bytes := testkit.Allocated(func() { value, err = nimk.Grundy(t.Context(), normal(2, 105, 105, 105, 105)) })
	if err != nil || value < 2 || value > 4*105 || bytes > 256<<20 {
		t.Errorf("Grundy of four piles of 105 = %d, %v, with %d bytes", value, err, bytes)
	}
}

func remotenessError(ctx context.Context, p nimk.Position) error {
	_, _, err := nimk.Remoteness(ctx, p)
	return err
}

func grundyError(ctx context.Context, p nimk.Position) error {
	_, err := nimk.Grundy(ctx, p)
	return err
}

func TestHardSearchesAreRefusedCheaply(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 9))
	random := func(k, n, bits int) nimk.Position {
		return normal(k, testkit.RandomPiles(r, n, min(bits, testkit.MaxBits))...)
	}
	for _, c := range []struct {
		search func(context.Context, nimk.Position) error
		p      nimk.Position
		unit   string
	}{
		{remotenessError, random(1000, 2000, 40), "steps"},
		{remotenessError, random(50_000, 100_000, 40), "steps"},
		{remotenessError, random(2, 1_000_000, 40), "steps"},
		{remotenessError, random(99_999, 100_000, 40), "steps"},
		{remotenessError, random(50_000, 100_000, 3), "steps"},
		{grundyError, random(1000, 2000, 40), "steps"},
		{grundyError, random(50_000, 100_000, 40), "steps"},
		{grundyError, normal(2, repeat(2, 1_000_000)...), "steps"},
		{grundyError, normal(2, repeat(math.MaxInt, 4)...), "steps"},
		{grundyError, normal(2, repeat(5000, 4)...), "steps"},
		{grundyError, normal(2, repeat(150, 4)...), "bytes"},
	} {
		var err error
		if bytes := testkit.Allocated(func() { err = c.search(t.Context(), c.p) }); bytes > 2<<20 {
			t.Errorf("refusing %.40v testkit.Allocated %d bytes", c.p, bytes)
		}
		testkit.CheckError(t, c.p.String(), err, nimk.ErrTooHard, "too big", c.unit)
	}
}

// A countdown is a context that is cancelled on a given look at it, which makes
// cancellation in mid-search repeatable.
type countdown struct {
	context.Context
	looksLeft int
}

func (c *countdown) Err() error {
	if c.looksLeft--; c.looksLeft > 0 {
		return nil
	}
	return context.Canceled
}

func TestSearchesStopWhenCancelled(t *testing.T) {
	r := rand.New(rand.NewPCG(10, 10))
	for _, c := range []struct {
		search func(context.Context, nimk.Position) error
		p      nimk.Position
		looks  int
	}{
		{remotenessError, nimk.Position{}, 1},
		{remotenessError, normal(5, testkit.RandomPiles(r, 40, 24)...), 100},
		{remotenessError, normal(1, testkit.RandomPiles(r, 100_000, 10)...), 10},
		{remotenessError, normal(2, repeat(2, 100_000)...), 10},
		{remotenessError, normal(2, repeat(2, 100_000)...), 35},
		{grundyError, nimk.Position{}, 1},
		{grundyError, normal(2, 50, 50, 50, 50), 3}, // while allocating
		{grundyError, normal(2, 50, 50, 50, 50), 100},
	} {
		ctx := &countdown{t.Context(), c.looks}
		if err := c.search(ctx, c.p); err != context.Canceled || ctx.looksLeft != 0 {
			t.Errorf("%.40v: error %v, with %d looks left", c.p, err, ctx.looksLeft)
		}
	}
}

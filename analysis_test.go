package nimk_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"example.com/nimk"
	"example.com/nimk/internal/oracle"
	"example.com/nimk/internal/search/searchtest"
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

func total(counts []int) (sum int) {
	for _, count := range counts {
		sum += count
	}
	return sum
}

// Covers are hard to find only in games too big for the oracle.
func TestNoWinningDrawTakesMore(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 11))
	for name, deal := range map[string]func(n, k int) []int{
		"random": func(n, _ int) []int { return testkit.RandomPiles(r, n, 3+r.IntN(4)) },
		"many equal": func(n, _ int) (piles []int) {
			for sizes := testkit.RandomPiles(r, 2+r.IntN(4), 5); len(piles) < n+4; {
				piles = append(piles, sizes[r.IntN(len(sizes))])
			}
			return piles
		},
		"two ones in each pile": func(n, _ int) (piles []int) {
			for len(piles) < n+4 {
				columns := r.Perm(8)
				piles = append(piles, 1<<columns[0]|1<<columns[1])
			}
			return piles
		},
		"a surplus of one in each column": func(n, k int) []int {
			piles := make([]int, n)
			for column := range 4 + r.IntN(2) {
				for _, i := range r.Perm(n)[:k+2] {
					piles[i] |= 1 << column
				}
			}
			return piles
		},
	} {
		const mostDraws = 3000
		tries, compared := 600, 0
		if testing.Short() {
			tries = 100
		}
		for range tries {
			n := 4 + r.IntN(8)
			k := 2 + r.IntN(n-3)
			p := normal(k, deal(n, k)...).WithMisere(r.IntN(2) == 0)
			draws, d, err := nimk.Remoteness(t.Context(), p)
			if err != nil || draws != lengthAfter(t, p, d) {
				t.Fatalf("Remoteness(%v) = %d, %v, %v", p, draws, d, err)
			}
			wins := testkit.First(mostDraws, nimk.WinningDraws(p))
			if len(wins) == 0 || len(wins) == mostDraws {
				continue
			}
			best := slices.MaxFunc(wins, func(a, b nimk.Draw) int { return total(a.Counts()) - total(b.Counts()) })
			if compared++; !slices.Contains(wins, d) || total(d.Counts()) != total(best.Counts()) {
				t.Fatalf("%v: got %v, but the win that takes most is %v", p, d, best)
			}
		}
		if compared < tries/3 {
			t.Errorf("%s: only %d of %d positions were compared", name, compared, tries)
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

func between(least, most int) (piles []int) {
	for pile := least; pile <= most; pile++ {
		piles = append(piles, pile)
	}
	return piles
}

func TestRemotenessSaysTooLargeWithoutSearching(t *testing.T) {
	piles := make([]int, 3000)
	for i := range piles {
		piles[i] = testkit.TopBit - 1 - 977*i
	}
	// The second look at the context would come in a search, or in reading so many piles.
	for _, p := range []nimk.Position{normal(2, piles...), normal(50, slices.Repeat(piles, 1000)...)} {
		err := remotenessError(&testkit.Countdown{Context: t.Context(), LooksLeft: 2}, p)
		testkit.CheckError(t, "huge piles", err, nimk.ErrTooLarge, "does not fit")
	}
	// Here it shows only once the second column has to rise.
	piles = testkit.RandomPiles(rand.New(rand.NewPCG(1, 1)), 200, testkit.MaxBits-8)
	for i := range 21 + 61 { // the surpluses are 21 and 20, in different piles
		piles[i] |= testkit.TopBit >> min(i/21, 1)
	}
	err := remotenessError(&testkit.Countdown{Context: t.Context(), LooksLeft: 2}, normal(40, piles...))
	testkit.CheckError(t, "a rise", err, nimk.ErrTooLarge, "does not fit")
}

func TestRemotenessValues(t *testing.T) {
	const top = math.MaxInt
	for p, want := range map[nimk.Position]int{
		normal(2, 2, 2, 2): 4, misere(2, 2, 2, 2): 3,
		normal(2, 3, 5, 7): 7, misere(2, 3, 5, 7): 6,
		normal(2, 3, 5, 6, 7): 14, misere(2, 3, 5, 6, 7): 13,
		normal(2, 1, 3, 6, 6, 6): 13, normal(2, 8, 8, 11, 8, 14): 17,
		normal(16, between(1, 28)...): 31, normal(20, between(1, 60)...): 127, normal(25, between(1, 100)...): 269,

		normal(1, top, top, 1, 1):           tooLarge, // twice the rounds wraps to 0
		misere(1, top, top, 2, 2):           tooLarge, // and here to 1
		normal(2, top, top, top/2):          top,      // it would not fit if a draw lowered one pile fewer
		normal(2, top/2, top/2+1, top):      top,      // nor this if a rise left any more
		normal(4, top, top, top, 14, 7, 12): 29,       // the totals taken pass 2^64
		normal(39, between(2, 41)...):       5,
		normal(2000, slices.Concat(repeat(1, 2000), repeat(2, 2000), repeat(3, 2000), []int{4})...):               7,
		normal(6450, slices.Concat(repeat(159, 6456), repeat(96, 6453), repeat(160, 12_898))...):                  1149,
		normal(14, slices.Concat(repeat(118, 13), repeat(113, 7), repeat(110, 6), []int{248}, repeat(89, 16))...): 415,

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
		normal(2, 10, 20, 30, 40): 100, normal(2, 40, 40, 40, 40): 79, normal(2, 1, 29, 34): 64,
		normal(2, 1, 1, 1, 1, 5): 6, normal(2, 1, 1, 1, 1, 6): 10,
		normal(2, 20, 20, 20, 3500): 3560, normal(2, 1, 1, 1, 70_000): 70_003,
		normal(2, 1, 1, 1, top-3): top, normal(2, 1, 1, 1, top-2): tooLarge, normal(2, 5, top, 6, 7): tooLarge,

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
		if p.Len() > p.K()+1 && want >= 0 && want <= 1 {
			continue // its columns give the value, but its table may be too big
		}
		table := mustTable(t, p)
		if got, ok := table.Value(p); ok != (want != tooLarge) || got != max(want, 0) {
			t.Errorf("%.80v: the table gives %d, %v; want %d", p, got, ok, want)
		}
		if want != 0 {
			checkDrawTo(t, table, p, 0)
		}
	}
}

// The limits themselves are tested on the plans, in internal/grundy and internal/remoteness.
func TestSearchesReachTheirDocumentedSizes(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 8))
	for _, size := range []testkit.Size{{Piles: 100, Bits: 8}, {Piles: 1000, Bits: 4}, {Piles: 30, Bits: min(40, testkit.MaxBits-5)}} {
		for k := 1; k <= size.Piles; k++ {
			p := normal(k, testkit.RandomPiles(r, size.Piles, size.Bits)...).WithMisere(r.IntN(2) == 0)
			if _, d, err := nimk.Remoteness(t.Context(), p); err != nil || nimk.IsSafe(p) == nimk.IsSafe(testkit.MustApply(t, p, d)) {
				t.Errorf("Remoteness(%v) = %v, %v", p, d, err)
			}
		}
	}
	testkit.SkipIfShort(t)
	for n := 1; n <= 28; n++ {
		for k := 1; k <= n; k++ {
			for _, p := range []nimk.Position{normal(k, between(1, n)...), misere(k, between(1, n)...)} {
				if count := mustCount(t, p); (count.Sign() == 0) != nimk.IsSafe(p) {
					t.Errorf("%v has %v winning draws", p, count)
				}
			}
		}
	}
	if value, err := nimk.Grundy(t.Context(), normal(4, repeat(15, 8)...)); value != 59 || err != nil {
		t.Errorf("Grundy of eight piles of 15 at k=4 = %d, %v; want 59", value, err)
	}
	var table *nimk.GrundyTable
	if bytes := testkit.Allocated(func() { table = mustTable(t, normal(2, repeat(175, 4)...)) }); bytes > 256<<20 {
		t.Errorf("the table for four piles of 175 took %d bytes", bytes)
	}
	if value, ok := table.Value(normal(2, repeat(146, 4)...)); value != 289 || !ok {
		t.Errorf("four piles of 146 have the value %d, %v; want 289", value, ok)
	}
	// A value is the least that no draw leaves.
	for _, p := range []nimk.Position{normal(2, repeat(175, 4)...), normal(2, 175, 171, 168, 174), normal(2, 90, 175, 130, 160)} {
		left := map[int]bool{}
		for counts := range oracle.Draws(p.Piles(), 2) {
			value, _ := table.Value(normal(2, oracle.After(p.Piles(), counts)...))
			left[value] = true
		}
		want := 0
		for left[want] {
			want++
		}
		if got, _ := table.Value(p); got != want {
			t.Errorf("%v has the value %d, want %d", p, got, want)
		}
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

func tableError(ctx context.Context, p nimk.Position) error {
	_, err := nimk.NewGrundyTable(ctx, p)
	return err
}

func countError(ctx context.Context, p nimk.Position) error {
	_, err := nimk.NumWinningDraws(ctx, p)
	return err
}

func TestSearchesRefuseThePileLimitCheaply(t *testing.T) {
	testkit.SkipIfShort(t)
	p := normal(2, testkit.RandomPiles(rand.New(rand.NewPCG(9, 2)), testkit.MaxPiles, 16)...)
	for _, search := range []func(context.Context, nimk.Position) error{remotenessError, grundyError, tableError, countError} {
		var err error
		if bytes := testkit.Allocated(func() { err = search(t.Context(), p) }); bytes > 2<<20 {
			t.Errorf("refusing allocated %d bytes", bytes)
		}
		testkit.CheckError(t, "2^24 piles", err, nimk.ErrTooHard, "too big")
	}
}

// Reading these piles takes more than a trial, which a search needs only if its estimate is too high.
func TestSearchesWithinTheBudgetOutlastATrial(t *testing.T) {
	testkit.SkipIfShort(t)
	const n = 10_000_000 // one more than a multiple of 3, so one pile must go
	p := normal(2, repeat(2, n)...)
	draws, _, err := nimk.Remoteness(t.Context(), p)
	checkAnswer(t, nimk.Position{}, draws, err, 1+4*(n-1)/3)
	if got := mustCount(t, p); got.Int64() != n {
		t.Errorf("got %v winning draws, want %d", got, n)
	}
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
		{remotenessError, random(1_000_000, 2_000_000, 20), "steps"},
		{countError, random(2, 2_000_000, 30), "steps"},
		{grundyError, random(1000, 2000, 40), "steps"},
		{grundyError, random(50_000, 100_000, 40), "steps"},
		{grundyError, normal(2, repeat(2, 1_000_000)...), "steps"},
		{grundyError, normal(2, repeat(math.MaxInt, 4)...), "steps"},
		{grundyError, normal(2, repeat(5000, 4)...), "steps"},
		{grundyError, normal(2, repeat(84, 5)...), "bytes"},
		{grundyError, normal(2, 80, 80, 80, math.MaxInt), "steps"},
		{tableError, normal(2, repeat(176, 4)...), "bytes"},
		{tableError, normal(2, repeat(math.MaxInt, 4)...), "steps"},
		{tableError, normal(2, append(repeat(1, 6000), 2)...), "steps"},
		{tableError, normal(2, repeat(2, 1_000_000)...), "steps"},
	} {
		var err error
		if bytes := testkit.Allocated(func() { err = c.search(t.Context(), c.p) }); bytes > 2<<20 {
			t.Errorf("refusing %.40v allocated %d bytes", c.p, bytes)
		}
		testkit.CheckError(t, c.p.String(), err, nimk.ErrTooHard, "too big", c.unit)
	}
}

// outlasting returns positions whose trials run out, though an int of 32 bits holds the answers.
func outlasting() (cover, states, binomials nimk.Position) {
	r := rand.New(rand.NewPCG(14, 1))
	return normal(30, testkit.RandomPiles(r, 200, 26)...), normal(8, testkit.RandomPiles(r, 40, 30)...), normal(400_000, testkit.RandomPiles(r, 1e6, 2)...)
}

// CI runs this on amd64 and on 386. The figures change only if a charge does.
func TestTrialsEndAlikeEverywhere(t *testing.T) {
	cover, states, binomials := outlasting()
	for _, c := range []struct {
		search func(context.Context, nimk.Position) error
		p      nimk.Position
		want   string
	}{
		{remotenessError, cover, "at least 300071874 steps, and its trial allows 300000000"},
		{countError, states, "at least 300012168 steps"},
		{countError, binomials, "at least 300031484 steps"},
		{countError, normal(100_000, testkit.RandomPiles(rand.New(rand.NewPCG(14, 2)), 300_000, 30)...), "at least 67116873 bytes, and its trial allows 67108864"},
	} {
		testkit.CheckError(t, c.p.String(), c.search(t.Context(), c.p), nimk.ErrTooHard, c.want)
		if !testing.Short() { // nor do the order of the piles or empty ones matter
			padded := normal(c.p.K(), append(c.p.Canonical().Piles(), repeat(0, 100_000)...)...)
			testkit.CheckError(t, padded.String(), c.search(t.Context(), padded), nimk.ErrTooHard, c.want)
		}
	}
}

func TestTrialsKeepToTheirMemory(t *testing.T) {
	testkit.SkipIfShort(t)
	r := rand.New(rand.NewPCG(14, 3))
	for _, c := range []struct {
		search func(context.Context, nimk.Position) error
		p      nimk.Position
	}{
		{remotenessError, normal(2, testkit.RandomPiles(r, 1e6, 30)...)},
		{remotenessError, normal(200_000, testkit.RandomPiles(r, 400_000, 24)...)},
		{countError, normal(2, testkit.RandomPiles(r, 450_000, 30)...)},
		{countError, normal(2, testkit.RandomPiles(r, 1000, 30)...)},
		{countError, normal(1000, testkit.RandomPiles(r, 8000, 30)...)},
		{countError, normal(100_000, testkit.RandomPiles(r, 300_000, 30)...)},
	} {
		var err error
		peak := searchtest.PeakHeld(t.Context(), func(ctx context.Context) { err = c.search(ctx, c.p) })
		if peak > 64<<20 || peak < 8<<20 || err != nil && !errors.Is(err, nimk.ErrTooHard) {
			t.Errorf("%.40v held %d bytes, with error %v", c.p, peak, err)
		}
	}
}

// CI runs this under wasm too, where a timer fires only if the search yields. Each
// search would otherwise succeed after seconds, or run to the end of its trial.
func TestSearchesMeetDeadlines(t *testing.T) {
	r := rand.New(rand.NewPCG(10, 11))
	cover, states, binomials := outlasting()
	dealerError := func(ctx context.Context, _ nimk.Position) error {
		_, err := nimk.NewDealer(ctx, family(2, 180, 10, 99))
		return err
	}
	for i, c := range []struct {
		search func(context.Context, nimk.Position) error
		p      nimk.Position
	}{
		{grundyError, normal(2, 120, 121, 122, 124)},
		{tableError, normal(2, 120, 121, 122, 124)},
		{remotenessError, cover},
		{countError, states},
		{countError, binomials},
		{countError, normal(2, testkit.RandomPiles(r, 600, 30)...)},
		{countError, normal(200_000, repeat(1, 300_000)...)},
		{dealerError, nimk.Position{}},
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		if err := c.search(ctx, c.p); err != context.DeadlineExceeded {
			t.Errorf("search %d, of %.40v: error %v", i, c.p, err)
		}
		cancel()
	}
}

func TestSearchesStopWhenCancelled(t *testing.T) {
	r := rand.New(rand.NewPCG(10, 10))
	cover, states, _ := outlasting()
	for _, c := range []struct {
		search func(context.Context, nimk.Position) error
		p      nimk.Position
		looks  int
	}{
		{remotenessError, nimk.Position{}, 1},
		{remotenessError, cover, 100},
		{remotenessError, normal(2, between(1, 50_000)...), 16}, // while sorting
		{remotenessError, normal(1, testkit.RandomPiles(r, 100_000, 10)...), 10},
		{remotenessError, normal(2, repeat(2, 100_000)...), 10},
		{remotenessError, normal(2, repeat(2, 100_000)...), 35},
		{grundyError, nimk.Position{}, 1},
		{grundyError, normal(2, 50, 50, 50, 50), 4}, // while allocating
		{grundyError, normal(2, 50, 50, 50, 50), 100},
		{countError, nimk.Position{}, 1},
		{countError, normal(2, repeat(2, 100_000)...), 10},              // while grouping
		{countError, normal(3, testkit.RandomPiles(r, 50, 30)...), 100}, // by columns
		{countError, states, 100},                                       // on trial
		{countError, normal(60_000, repeat(1, 100_000)...), 100},        // in one binomial
		{tableError, normal(1, 5, 6), 1},
		{tableError, normal(2, 1, 2, 3, 4), 1},
		{tableError, normal(2, 50, 50, 50, 50), 100},
	} {
		ctx := &testkit.Countdown{Context: t.Context(), LooksLeft: c.looks}
		if err := c.search(ctx, c.p); err != context.Canceled || ctx.LooksLeft != 0 {
			t.Errorf("%.40v: error %v, with %d looks left", c.p, err, ctx.LooksLeft)
		}
	}
}

func mustTable(t testkit.Failer, opening nimk.Position) *nimk.GrundyTable {
	t.Helper()
	table, err := nimk.NewGrundyTable(context.Background(), opening)
	if err != nil {
		t.Fatalf("NewGrundyTable(%.80v): %v", opening, err)
	}
	return table
}

func checkDrawTo(t testkit.Failer, table *nimk.GrundyTable, p nimk.Position, value int) nimk.Position {
	t.Helper()
	d, ok := table.DrawTo(p, value)
	if !ok {
		t.Fatalf("DrawTo(%.80v, %d) found nothing", p, value)
	}
	left := testkit.MustApply(t, p, d)
	if got, ok := table.Value(left); got != value || !ok {
		t.Fatalf("DrawTo(%.80v, %d) leaves %.80v, of value %d, %v", p, value, left, got, ok)
	}
	return left
}

// checkEveryTarget holds the value of p, and a draw to each lower one, against the rules.
func checkEveryTarget(t *testing.T, table *nimk.GrundyTable, p nimk.Position, rules *oracle.Game) {
	want := rules.Solve(p.Piles()).Grundy
	if got, ok := table.Value(p); got != want || !ok {
		t.Fatalf("Value(%v) = %d, %v; want %d", p, got, ok, want)
	}
	for value := range want {
		if left := checkDrawTo(t, table, p, value); rules.Solve(left.Piles()).Grundy != value {
			t.Fatalf("DrawTo(%v, %d) leaves %v", p, value, left)
		}
	}
	for _, value := range []int{math.MinInt, -1, want, want + 1, math.MaxInt} {
		if d, ok := table.DrawTo(p, value); ok || d != (nimk.Draw{}) {
			t.Fatalf("DrawTo(%v, %d) = %v, %v", p, value, d, ok)
		}
	}
}

func TestTableAgreesWithSearch(t *testing.T) {
	shared := map[nimk.Position]*nimk.GrundyTable{}
	testkit.EachSmallGame(t, func(p nimk.Position, rules *oracle.Game) {
		if p.IsMisere() {
			testkit.CheckError(t, p.String(), tableError(t.Context(), p), errors.ErrUnsupported, "misère", "normal play")
			return
		}
		checkEveryTarget(t, mustTable(t, p), p, rules)
		larger := normal(p.K(), repeat(max(4, slices.Max(append(p.Piles(), 0))), p.Len()+1)...)
		if shared[larger] == nil {
			shared[larger] = mustTable(t, larger)
		}
		checkEveryTarget(t, shared[larger], p, rules)
	})
}

func TestTableAgreesWithSearchPastTheCutOff(t *testing.T) {
	for _, opening := range []nimk.Position{normal(2, 1, 1, 1, 1, 99), normal(2, 2, 99, 3, 4), normal(3, 1, 2, 2, 99, 3)} {
		table, rules := mustTable(t, opening), testkit.OracleFor(opening.K(), false)
		for counts := range oracle.Draws(opening.Piles(), opening.Len()) {
			if p := normal(opening.K(), counts...); slices.Max(counts) <= 40 {
				checkEveryTarget(t, table, p, rules)
			}
		}
	}
}

func TestTableOfFourPilesOfForty(t *testing.T) {
	table, positions, total := mustTable(t, normal(2, repeat(40, 4)...)), 0, 0
	testkit.EachMultiset(make([]int, 0, 4), 40, func(piles []int) {
		value, _ := table.Value(normal(2, piles...))
		positions, total = positions+1, total+value
	})
	if positions != 135_751 || total != 10_230_451 {
		t.Errorf("%d positions have values that total %d", positions, total)
	}
}

func TestDrawToOnHugePiles(t *testing.T) {
	pile := rapid.OneOf(rapid.IntRange(1, math.MaxInt), rapid.IntRange(math.MaxInt-99, math.MaxInt), rapid.IntRange(1, 9))
	rapid.Check(t, func(t *rapid.T) {
		k := rapid.IntRange(2, 6).Draw(t, "k")
		var piles []int
		switch rapid.IntRange(0, 4).Draw(t, "kind") {
		case 0:
			k, piles = 1, rapid.SliceOfN(pile, 1, 60).Draw(t, "piles")
		case 1:
			piles = rapid.SliceOfN(pile, 1, k+1).Draw(t, "piles")
		case 2: // k+1 piles close together, whose value is below their total
			least := pile.Draw(t, "least")
			most := least + min(math.MaxInt-least, 1<<rapid.IntRange(0, testkit.MaxBits/2).Draw(t, "spread"))
			piles = rapid.SliceOfN(rapid.IntRange(least, most), k+1, k+1).Draw(t, "piles")
		case 3:
			piles = repeat(1, rapid.IntRange(1, 200).Draw(t, "n"))
		case 4: // a table with a cut-off
			k = min(k, 3)
			piles = append(rapid.SliceOfN(rapid.IntRange(1, 4), k+1, k+2).Draw(t, "piles"), pile.Draw(t, "largest"))
		}
		p := normal(k, rapid.Permutation(append(piles, 0)).Draw(t, "order")...)
		table := mustTable(t, p)
		own, fits := table.Value(p)
		if want, err := nimk.Grundy(context.Background(), p); own != want || fits != (err == nil) {
			t.Fatalf("%v: Value = %d, %v, but Grundy = %d, %v", p, own, fits, want, err)
		}
		most := own - 1
		if !fits {
			most = math.MaxInt
		}
		if most < 0 {
			return
		}
		least := slices.Min(piles)
		for _, value := range []int{0, most, most / 2, least - 1, least, rapid.IntRange(0, most).Draw(t, "value")} {
			left := checkDrawTo(t, table, p, min(value, most))
			if value == 0 && !nimk.IsSafe(left) {
				t.Fatalf("DrawTo(%v, 0) leaves %v, which is unsafe", p, left)
			}
		}
	})
}

func TestDrawToWithOneMorePileThanK(t *testing.T) {
	checkEveryTarget(t, mustTable(t, normal(2, 7, 9, 9)), normal(2, 7, 9, 9), testkit.OracleFor(2, false))
	// These need the triangular root of a number near the largest int.
	p := normal(2, math.MaxInt/4*3, math.MaxInt, math.MaxInt)
	for value := p.Pile(0) - 3; value <= p.Pile(0); value++ {
		checkDrawTo(t, mustTable(t, p), p, value)
	}
}

func TestTableAnswersOnlyWhatItCovers(t *testing.T) {
	for _, opening := range []nimk.Position{normal(2, 4, 0, 1, 2, 3), normal(1, 4, 0, 1, 2, 3), normal(9, 4, 0, 1, 2, 3)} {
		table, k := mustTable(t, opening), opening.K()
		for p, covered := range map[nimk.Position]bool{
			normal(k, 1, 2, 3, 4): true, normal(k, 4, 3): true, normal(k, append(repeat(0, 99), 3, 2, 3)...): true,
			normal(k, 5): false, normal(k, 4, 4): false, normal(k, 2, 2, 3, 4): false, normal(k, 1, 1, 1, 1, 1): false,
			normal(k, math.MaxInt): false, normal(k+1, 1, 2): false, normal(math.MaxInt, 1): false, misere(k, 1, 2): false,
		} {
			_, hasValue := table.Value(p)
			if _, hasDraw := table.DrawTo(p, 0); hasValue != covered || hasDraw != covered {
				t.Errorf("the table of %v on %v: Value reports %v and DrawTo %v", opening, p, hasValue, hasDraw)
			}
		}
	}
	for _, p := range []nimk.Position{{}, normal(1, 3), normal(2, 1, 2, 3, 4)} {
		var zero nimk.GrundyTable
		_, hasValue := zero.Value(p)
		if _, hasDraw := zero.DrawTo(p, 0); hasValue || hasDraw {
			t.Errorf("the zero table answers for %v", p)
		}
	}
}

func TestValueOfASmallGameNeverAllocates(t *testing.T) {
	for _, p := range []nimk.Position{
		normal(2, 9, 3, 7, 5), normal(2, 1, 1, 1, 60_000), normal(2, 1<<30, 5, 9), normal(1, repeat(3, 48)...), normal(10, repeat(2, 48)...),
	} {
		table := mustTable(t, p)
		if allocs := testing.AllocsPerRun(5, func() { table.Value(p) }); allocs != 0 {
			t.Errorf("%v: %v allocations", p, allocs)
		}
	}
}

// winSum is to normal play what the example's winMisereSum is to misère.
func winSum(tables []*nimk.GrundyTable, games []nimk.Position, i int) (nimk.Draw, bool) {
	target := 0
	for j, p := range games {
		if value, _ := tables[j].Value(p); j != i {
			target ^= value
		}
	}
	return tables[i].DrawTo(games[i], target)
}

func TestSumsAgreeWithSearch(t *testing.T) {
	for _, openings := range [][]nimk.Position{
		{normal(2, 2, 2, 3, 3), normal(1, 1, 2, 3)},
		{normal(3, 1, 1, 2, 2, 2), normal(2, 1, 1, 2, 4)},
		{normal(2, 1, 2, 2, 2), normal(1, 1, 3), normal(3, 1, 1, 1, 2)},
	} {
		var ks []int
		var tables []*nimk.GrundyTable
		sums := [][]nimk.Position{nil}
		for _, opening := range openings {
			ks, tables = append(ks, opening.K()), append(tables, mustTable(t, opening))
			var longer [][]nimk.Position
			for piles := range oracle.Draws(opening.Piles(), opening.Len()) {
				for _, sum := range sums {
					if slices.IsSorted(piles) {
						longer = append(longer, append(slices.Clone(sum), normal(opening.K(), piles...)))
					}
				}
			}
			for _, sum := range sums {
				longer = append(longer, append(slices.Clone(sum), normal(opening.K())))
			}
			sums = longer
		}
		for _, isMisere := range []bool{false, true} {
			rules, win := oracle.NewSum(ks, isMisere), winSum
			if isMisere {
				win = winMisereSum
			}
			for _, games := range sums {
				var piles [][]int
				over, won := true, false
				for _, p := range games {
					piles, over = append(piles, p.Piles()), over && p.IsOver()
				}
				for i, p := range games {
					if d, ok := win(tables, games, i); ok {
						left := slices.Clone(piles)
						if left[i], won = testkit.MustApply(t, p, d).Piles(), true; !rules.IsSafe(left) {
							t.Fatalf("%v, misère %v: %v in game %d loses", games, isMisere, d, i)
						}
					}
				}
				if won != (!over && !rules.IsSafe(piles)) {
					t.Fatalf("%v, misère %v: a win was found: %v", games, isMisere, won)
				}
			}
		}
	}
}

func mustCount(t testkit.Failer, p nimk.Position) *big.Int {
	t.Helper()
	count, err := nimk.NumWinningDraws(context.Background(), p)
	if err != nil {
		t.Fatalf("NumWinningDraws(%.80v): %v", p, err)
	}
	return count
}

func TestNumWinningDrawsAgreesWithSearch(t *testing.T) {
	testkit.EachSmallGame(t, func(p nimk.Position, rules *oracle.Game) {
		got, want := mustCount(t, p), len(winsBySearch(p, rules))
		if got.Cmp(big.NewInt(int64(want))) != 0 {
			t.Errorf("NumWinningDraws(%v) = %v, want %d", p, got, want)
		}
		got.SetInt64(-1) // which must not disturb a later result
	})
}

func TestNumWinningDrawsAgreesWithListing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.OneOf(testkit.Size{Piles: 7, Bits: 8}.Arbitrary(), testkit.Size{Piles: 13, Bits: 3}.Arbitrary()).Draw(t, "p")
		const limit = 20_000
		listed, got := big.NewInt(int64(len(testkit.First(limit, nimk.WinningDraws(p))))), mustCount(t, p)
		if order := got.Cmp(listed); order < 0 || order > 0 && listed.Int64() < limit {
			t.Fatalf("NumWinningDraws(%v) = %v, but %v were listed", p, got, listed)
		}
	})
}

func TestNumWinningDrawsValues(t *testing.T) {
	binomial := func(n, r int64) string { return new(big.Int).Binomial(n, r).String() }
	for p, want := range map[nimk.Position][2]string{ // in normal and misère play
		normal(1, 7, 11, 13):                       {"3", "3"},
		normal(2, 21, 22, 23, 23):                  {"37", "37"},
		normal(2, 1, 1, 1, 2):                      {"4", "1"},
		normal(4, 1, 1, 1, 1, 1, 5, 6):             {"21", "7"},
		normal(4, between(1, 20)...):               {"21954", "21954"},
		normal(2, repeat(1<<30-1, 4)...):           {"6442450936", "6442450936"},
		normal(30, repeat(1, 60)...):               {binomial(60, 29), binomial(60, 28)},
		normal(600, repeat(1, 1000)...):            {binomial(1000, 399), binomial(1000, 398)},
		normal(1, repeat(math.MaxInt, 100_001)...): {"100001", "100001"},
		normal(math.MaxInt, math.MaxInt, 0, 2, 1):  {"1", "3"},
		normal(15, between(1, 30)...):              {"1714723915100625", "1714723915100625"},
		normal(10, 623, 884, 166, 259, 578, 511, 517, 213, 448, 307, 792, 48, 954, 241, 168, 404): {"72706485409", "72706485409"},
		// The surplus of twos must go, and none of them can take a one back.
		normal(100, repeat(2, 170)...): {binomial(170, 69), binomial(170, 69)},
	} {
		if got := [2]string{mustCount(t, p).String(), mustCount(t, p.WithMisere(true)).String()}; got != want {
			t.Errorf("%.80v: got %v, want %v", p, got, want)
		}
	}
}

// In a win from piles of 3, the surplus s of them lose their two. The ones must fall by s too, so
// as many of those piles keep their one as other piles lose theirs.
func TestNumWinningDrawsOfEqualPiles(t *testing.T) {
	binomial := func(n, r int) *big.Int { return new(big.Int).Binomial(int64(n), int64(r)) }
	for n, k := range map[int]int{7: 4, 170: 100, 330: 200, 1000: 361, 900: 599} {
		s, want := n%(k+1), new(big.Int)
		for others := range min(k-s, s) + 1 {
			term := binomial(s, others)
			want.Add(want, term.Mul(term, binomial(n-s, others)))
		}
		if got := mustCount(t, normal(k, repeat(3, n)...)); got.Cmp(want.Mul(want, binomial(n, s))) != 0 {
			t.Errorf("%d piles of 3 at k=%d: got %v, want %v", n, k, got, want)
		}
	}
}

// The estimate is hopeless for these, but so few draws win that a trial is enough.
func TestFewWinningDrawsAreCounted(t *testing.T) {
	r := rand.New(rand.NewPCG(12, 13))
	var multiples, apart []int
	for i := 2; i <= 31; i++ {
		multiples = append(multiples, i*1_000_003)
	}
	// Any eight of these win, and each set is a state of its own through all the columns.
	for i := range 17 {
		apart = append(apart, 1<<30|1<<i)
	}
	for column := 17; column < 30; column++ {
		apart = append(apart, repeat(1<<column|3<<(column-17), 9)...) // these only raise the estimate
	}
	cases := map[nimk.Position]int64{
		misere(30, append(multiples, 1, 1)...): 1,
		normal(8, apart...):                    24_310,
		// With k+1 piles, the only win is to level them all to the smallest.
		normal(30, testkit.RandomPiles(r, 31, 30)...): 1,
	}
	if !testing.Short() {
		cases[normal(349_524, testkit.RandomPiles(r, 349_525, 28)...)] = 1
		cases[normal(160_999, testkit.RandomPiles(r, 161_000, testkit.MaxBits-1)...)] = 1
		cases[normal(30, append(repeat(0, testkit.MaxPiles-31), testkit.RandomPiles(r, 31, 30)...)...)] = 1
	}
	for p, want := range cases {
		if got := mustCount(t, p); got.Cmp(big.NewInt(want)) != 0 {
			t.Errorf("%.80v has %v winning draws, want %d", p, got, want)
		}
	}
}

func TestNumWinningDrawsOfManyRandomPiles(t *testing.T) {
	testkit.SkipIfShort(t)
	for k, n := range map[int]int{2: 200, 3: 50, 4: 24} {
		piles := testkit.RandomPiles(rand.New(rand.NewPCG(12, uint64(k))), n, 30)
		// Doubling the piles adds an empty column, where no lowered pile can take a one.
		doubled := slices.Clone(piles)
		for i := range doubled {
			doubled[i] *= 2
		}
		if got, want := mustCount(t, normal(k, doubled...)), mustCount(t, normal(k, piles...)); got.Cmp(want) != 0 || want.Sign() <= 0 {
			t.Errorf("%d piles at k=%d have %v winning draws, and %v when doubled", n, k, want, got)
		}
	}
}

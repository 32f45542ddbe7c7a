package nimk_test

import (
	"context"
	"fmt"
	"hash/crc32"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"example.com/nimk"
	"example.com/nimk/internal/testkit"
)

func family(k, n, least, most int) nimk.Family {
	return nimk.Family{NumPiles: n, Min: least, Max: most, K: k}
}

func inMisere(f nimk.Family) nimk.Family {
	f.Misere = true
	return f
}

func mustDealer(t testkit.Failer, f nimk.Family) *nimk.Dealer {
	t.Helper()
	d, err := nimk.NewDealer(context.Background(), f)
	if err != nil {
		t.Fatalf("NewDealer(%+v): %v", f, err)
	}
	return d
}

// members lists a family, divided by the rules of play.
func members(f nimk.Family) (safe, unsafe []nimk.Position) {
	rules, piles := testkit.OracleFor(min(f.K, f.NumPiles+1), f.Misere), repeat(f.Min, f.NumPiles)
	for {
		if p := normal(f.K, piles...).WithMisere(f.Misere); rules.Solve(piles).Safe {
			safe = append(safe, p)
		} else {
			unsafe = append(unsafe, p)
		}
		i := 0
		for ; i < len(piles) && piles[i] == f.Max; i++ {
			piles[i] = f.Min
		}
		if i == len(piles) {
			return safe, unsafe
		}
		piles[i]++
	}
}

func TestDealerAgreesWithSearch(t *testing.T) {
	largest := []int{3, 20, 17, 12, 8, 5, 3, 3} // by number of piles
	if testing.Short() {
		largest = []int{3, 9, 9, 8, 4, 3}
	}
	r := rand.New(rand.NewPCG(13, 1))
	check := func(f nimk.Family, want []nimk.Position, count *big.Int, deal func(*rand.Rand) (nimk.Position, bool)) {
		if count.Cmp(big.NewInt(int64(len(want)))) != 0 {
			t.Fatalf("%+v: counted %v, want %d", f, count, len(want))
		}
		for range 3 {
			if p, ok := deal(r); ok != (len(want) > 0) || ok && !slices.Contains(want, p) || !ok && p != (nimk.Position{}) {
				t.Fatalf("%+v: dealt %v, %v", f, p, ok)
			}
		}
	}
	for n, bound := range largest {
		for _, k := range append([]int{math.MaxInt}, []int{1, 2, 3, 4, 5, 6, 7}[:n]...) {
			for most := range bound + 1 {
				for least := range most + 1 {
					for _, f := range []nimk.Family{family(k, n, least, most), inMisere(family(k, n, least, most))} {
						d := mustDealer(t, f)
						safe, unsafe := members(f)
						check(f, safe, d.NumSafe(), d.Safe)
						check(f, unsafe, d.NumUnsafe(), d.Unsafe)
					}
				}
			}
		}
	}
}

func TestDealerValues(t *testing.T) {
	const top = math.MaxInt
	powerOfTwo := func(n int) string { return new(big.Int).Lsh(big.NewInt(1), uint(n)).String() }
	for f, want := range map[nimk.Family][2]string{ // in normal and misère play
		family(2, 3, 1, 7):    {"7", "6"},
		family(2, 4, 1, 7):    {"96", "97"},
		family(2, 5, 0, 63):   {"1771561", "1771560"},
		family(2, 4, 8, 15):   {"0", "0"},
		family(2, 5, 10, 99):  {"2256540", "2256540"},
		family(2, 12, 10, 99): {"128769693240903252606", "128769693240903252606"},

		family(2, 3, 2, top):      {strconv.Itoa(top - 1), strconv.Itoa(top - 1)}, // three equal piles
		family(2, 3, top-1, top):  {"2", "2"},
		family(2, 3e6, top, top):  {"1", "1"},
		family(2, 3e6+1, 1, 1):    {"0", "1"},
		family(top, 3, 0, top):    {"1", "3"},
		family(1, 10_000, 0, 1):   {powerOfTwo(9999), powerOfTwo(9999)},
		family(1, 5, 0, top):      {powerOfTwo(4 * testkit.MaxBits), powerOfTwo(4 * testkit.MaxBits)}, // the last pile is decided
		family(2, 10_000, 64, 99): {"0", "0"},
	} {
		d := mustDealer(t, f)
		if got := [2]string{d.NumSafe().String(), mustDealer(t, inMisere(f)).NumSafe().String()}; got != want {
			t.Errorf("%+v: got %.90v, want %.90v", f, got, want)
		}
		all := new(big.Int).SetUint64(uint64(f.Max-f.Min) + 1)
		if safe := d.NumSafe(); safe.Add(safe, d.NumUnsafe()).Cmp(all.Exp(all, big.NewInt(int64(f.NumPiles)), nil)) != 0 {
			t.Errorf("%+v: the counts do not add up to all the members", f)
		}
	}
	// OEIS A236305 (Khovanova and Xiong).
	for most, want := range []int64{1, 4, 7, 16, 19, 28, 43, 64, 67, 76, 91, 112} {
		if got := mustDealer(t, family(1, 3, 0, most)).NumSafe(); got.Int64() != want {
			t.Errorf("three piles up to %d: got %v, want %d", most, got, want)
		}
	}
}

func TestDealsAreUniform(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 2))
	for _, f := range []nimk.Family{
		family(2, 4, 1, 7), inMisere(family(2, 4, 1, 5)), inMisere(family(2, 5, 0, 3)), family(1, 3, 2, 13),
		family(1, 6, 1, 3), family(3, 5, 1, 5), inMisere(family(2, 8, 0, 1)), family(2, 6, 4, 6),
		family(1, 4, 0, 7), // four free piles can take 0, 2 or 4 ones
	} {
		d := mustDealer(t, f)
		safe, unsafe := members(f)
		if !testkit.IsUniform(safe, func() nimk.Position { p, _ := d.Safe(r); return p }) {
			t.Errorf("%+v: the safe deals are uneven", f)
		}
		if !testkit.IsUniform(unsafe, func() nimk.Position { p, _ := d.Unsafe(r); return p }) {
			t.Errorf("%+v: the unsafe deals are uneven", f)
		}
	}
}

func TestDealsReachEveryMemberWithNil(t *testing.T) {
	for _, f := range []nimk.Family{family(2, 4, 1, 3), family(1, 3, 0, 3)} {
		d := mustDealer(t, f)
		safe, unsafe := members(f)
		testkit.CheckNilSource(t, safe, d.Safe)
		testkit.CheckNilSource(t, unsafe, d.Unsafe)
	}
}

// CI runs this on amd64 and on 386. A release may change the values, but not for one platform alone.
func TestASeedGivesOneGameEverywhere(t *testing.T) {
	if p, _ := mustDealer(t, family(2, 4, 1, 15)).Safe(rand.New(rand.NewPCG(1, 2))); p != normal(2, 15, 3, 14, 13) {
		t.Errorf("the first deal is %v", p)
	}
	// The counts of deals and of draws lie on both sides of 2^32 and 2^64, and the draws take every route.
	for f, want := range map[nimk.Family][3]uint32{ // with RandomDraw; then RandomWinningDraw and RandomBestDraw in the same positions
		family(2, 4, 1, 15):             {0x64fc62f8, 0xb1bb7039, 0xc922d0fa},
		family(1, 5, 0, 99):             {0x647e8391, 0x137ed7e3, 0xc0b078f1},
		inMisere(family(3, 12, 10, 99)): {0x95af8fca, 0x457697ff, 0xc8cb82e1},
		family(4, 6, 0, 1<<15-1):        {0x4e6b756e, 0x655ae799, 0x34733f63},
		family(5, 20, 1, 999):           {0x7059c9dd, 0x288cb62c, 0x2785fee1},
		family(1, 3, 1, math.MaxInt32):  {0x1b511ad4, 0x3555a884, 0x26085b52},
		family(3, 8, 1, math.MaxInt32):  {0x198bc0c1, 0x8e45250f, 0x428a3fae},
		family(2, 200, 1, 3):            {0x97850e68, 0x265885cf, 0xc7838e16},
	} {
		d, r, record := mustDealer(t, f), rand.New(rand.NewPCG(1, 2)), crc32.NewIEEE()
		forWins, wins := rand.New(rand.NewPCG(3, 4)), crc32.NewIEEE()
		forBests, bests := rand.New(rand.NewPCG(5, 6)), crc32.NewIEEE()
		for _, deal := range slices.Repeat([]func(*rand.Rand) (nimk.Position, bool){d.Safe, d.Unsafe}, 5) {
			for p, _ := deal(r); !p.IsOver(); {
				draw, _ := p.RandomDraw(r)
				fmt.Fprintln(record, p, draw)
				win, ok := nimk.RandomWinningDraw(p, forWins)
				fmt.Fprintln(wins, win, ok)
				best, _ := nimk.RandomBestDraw(p, forBests)
				fmt.Fprintln(bests, best)
				p = testkit.MustApply(t, p, draw)
			}
		}
		if got := [3]uint32{record.Sum32(), wins.Sum32(), bests.Sum32()}; got != want {
			t.Errorf("%+v: the games have the checksums %#08x, want %#08x", f, got, want)
		}
	}
}

func TestUniformityTestNoticesBias(t *testing.T) {
	r, f := rand.New(rand.NewPCG(13, 3)), family(2, 4, 0, 3)
	d := mustDealer(t, f)
	safe, _ := members(f)
	for name, deal := range map[string]func() nimk.Position{
		"making a random position safe": func() nimk.Position {
			p := normal(2, testkit.RandomPiles(r, 4, 2)...)
			if win, ok := nimk.WinningDraw(p); ok {
				p = testkit.MustApply(t, p, win)
			}
			return p
		},
		"dealing again, half the time, if the first pile is empty": func() nimk.Position {
			p, _ := d.Safe(r)
			if p.Pile(0) == 0 && r.IntN(2) == 0 {
				p, _ = d.Safe(r)
			}
			return p
		},
	} {
		if testkit.IsUniform(safe, deal) {
			t.Errorf("%s passes for uniform", name)
		}
	}
}

func checkDeals(t testkit.Failer, f nimk.Family, r *rand.Rand) {
	d := mustDealer(t, f)
	for safe, deal := range map[bool]func(*rand.Rand) (nimk.Position, bool){true: d.Safe, false: d.Unsafe} {
		p, ok := deal(r)
		if count := map[bool]*big.Int{true: d.NumSafe(), false: d.NumUnsafe()}[safe]; ok != (count.Sign() > 0) {
			t.Fatalf("%+v: there are %v, but a deal reports %v", f, count, ok)
		}
		outside := slices.ContainsFunc(p.Piles(), func(pile int) bool { return pile < f.Min || pile > f.Max })
		if ok && (outside || nimk.IsSafe(p) != safe || p.Len() != f.NumPiles || p.K() != f.K || p.IsMisere() != f.Misere) {
			t.Fatalf("%+v: dealt %.200v as safe=%v", f, p, safe)
		}
	}
}

func TestDealsBelongToTheFamily(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		bound := rapid.OneOf(rapid.IntRange(0, math.MaxInt), rapid.IntRange(math.MaxInt-9, math.MaxInt))
		a, b := bound.Draw(t, "a"), bound.Draw(t, "b")
		f := family(rapid.IntRange(1, 5).Draw(t, "k"), rapid.IntRange(0, 9).Draw(t, "n"), min(a, b), max(a, b))
		f.Misere = rapid.Bool().Draw(t, "misere")
		checkDeals(t, f, drawRand(t))
	})
}

func TestDealerServesLargeFamilies(t *testing.T) {
	testkit.SkipIfShort(t)
	// A Max of all ones over a Min of none lets piles depart from both in every column.
	for _, f := range []nimk.Family{family(2, 100, 10, 99), family(2, 50, 0, 1<<30-1), family(2, 40, 0, math.MaxInt), family(2, 1000, 1, 3)} {
		if bytes := testkit.Allocated(func() { checkDeals(t, f, nil) }); bytes > 256<<20 {
			t.Errorf("%+v took %d bytes", f, bytes)
		}
	}
}

func TestNewDealerErrors(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range []struct { // each also has the faults of those after it
		f    nimk.Family
		want error
		fact string
	}{
		{family(0, -1, -2, -3), nimk.ErrBadK, "K is 0"},
		{family(1, -1, -2, -3), nimk.ErrNegative, "NumPiles is -1"},
		{family(1, testkit.MaxPiles+1, -2, -3), nimk.ErrNegative, "Min is -2"},
		{family(1, testkit.MaxPiles+1, 2, -3), nimk.ErrNegative, "Max is -3"},
		{family(1, testkit.MaxPiles+1, 3, 2), nimk.ErrTooLarge, "NumPiles is 16777217"},
		{family(1, testkit.MaxPiles, 3, 2), nimk.ErrBadRange, "Max is 2, but must be at least Min, which is 3"},
		{family(2, testkit.MaxPiles, 0, math.MaxInt), nimk.ErrTooHard, "NumPiles 16777216"},
		{family(2, testkit.MaxPiles, 0, 1), nimk.ErrTooHard, "steps"},
		{family(2, 1e6, testkit.TopBit, math.MaxInt), nimk.ErrTooHard, "steps"}, // none is safe, but the rest are too many
		{family(2, 200, 10, 99), nimk.ErrTooHard, "Min 10, Max 99"},
		{family(2, 100_000, 0, 1), nimk.ErrTooHard, "bytes"},
		{family(2, 2000, 1, 3), nimk.ErrTooHard, "bytes"},
	} {
		var err error
		if bytes := testkit.Allocated(func() { _, err = nimk.NewDealer(cancelled, c.f) }); bytes > 1<<16 {
			t.Errorf("refusing %+v allocated %d bytes", c.f, bytes)
		}
		testkit.CheckError(t, c.fact, err, c.want, c.fact)
	}
}

func TestNewDealerStopsWhenCancelled(t *testing.T) {
	for f, looks := range map[nimk.Family]int{family(2, 0, 0, 0): 1, family(2, 1000, 1, 3): 20, family(2, 100, 10, 99): 200} {
		ctx := &testkit.Countdown{Context: t.Context(), LooksLeft: looks}
		if d, err := nimk.NewDealer(ctx, f); d != nil || err != context.Canceled || ctx.LooksLeft != 0 {
			t.Errorf("%+v: error %v, with %d looks left", f, err, ctx.LooksLeft)
		}
	}
}

func TestZeroDealerHasNoMembers(t *testing.T) {
	var d nimk.Dealer
	_, hasSafe := d.Safe(nil)
	if _, hasUnsafe := d.Unsafe(nil); hasSafe || hasUnsafe || d.NumSafe().Sign() != 0 || d.NumUnsafe().Sign() != 0 {
		t.Error("the zero Dealer has something to give")
	}
}

func TestGoroutinesShareADealer(t *testing.T) {
	d := mustDealer(t, family(2, 5, 10, 99))
	var group sync.WaitGroup
	for range 8 {
		group.Add(1)
		go func() {
			defer group.Done()
			for range 50 {
				d.NumSafe().SetInt64(7)
				d.NumUnsafe().SetInt64(7)
				safe, _ := d.Safe(nil)
				unsafe, _ := d.Unsafe(nil)
				if !nimk.IsSafe(safe) || nimk.IsSafe(unsafe) || d.NumSafe().Int64() != 2_256_540 || d.NumUnsafe().Int64() != 5_902_643_460 {
					t.Errorf("dealt %v and %v, of %v and %v", safe, unsafe, d.NumSafe(), d.NumUnsafe())
				}
			}
		}()
	}
	group.Wait()
}

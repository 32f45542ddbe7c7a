package nimk_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/nimk"
	"example.com/nimk/internal/oracle"
	"example.com/nimk/internal/testkit"
)

func TestVerdictsAndDrawsAgreeWithSearch(t *testing.T) {
	testkit.EachSmallGame(t, func(game nimk.Position, rules *oracle.Game) {
		safe := rules.Solve(game.Piles()).Safe
		for _, p := range testkit.EveryEncoding(game) {
			if nimk.IsSafe(p) != safe {
				t.Errorf("IsSafe(%v) = %v", p, !safe)
			}
			d, ok := nimk.WinningDraw(p)
			if ok != (!safe && !p.IsOver()) {
				t.Errorf("WinningDraw(%v) reports %v", p, ok)
			}
			if ok && !rules.Solve(testkit.MustApply(t, p, d).Piles()[p.Len()-game.Len():]).Safe {
				t.Errorf("WinningDraw(%v) = %v, which loses", p, d)
			}
		}
	})
}

func TestPublishedCounts(t *testing.T) {
	// OEIS A363166 (Rowlett): safe sets of three different non-empty piles up to 1, 2, ...
	// The last is the 35 that Bouton listed in 1901.
	wantSets := []int{0, 0, 1, 1, 2, 4, 7, 7, 8, 10, 13, 17, 22, 28, 35}
	// OEIS A236305 (Khovanova and Xiong): safe ordered triples of piles up to 0, 1, ...
	wantTriples := []int{1, 4, 7, 16, 19, 28, 43, 64, 67, 76, 91, 112}

	var sets, triples []int
	for most := range 16 {
		sets, triples = append(sets, 0), append(triples, 0)
		for i := range 16 * 16 * 16 {
			if a, b, c := i>>8, i>>4&15, i&15; max(a, b, c) <= most && nimk.IsSafe(normal(1, a, b, c)) {
				triples[most]++
				if 0 < a && a < b && b < c {
					sets[most]++
				}
			}
		}
	}
	if diff := cmp.Diff(wantSets, sets[1:]); diff != "" {
		t.Errorf("sets (-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(wantTriples, triples[:len(wantTriples)]); diff != "" {
		t.Errorf("triples (-want +got):\n%s", diff)
	}
}

// Each position here has only one winning draw, or none.
func TestCommonMistakes(t *testing.T) {
	for _, c := range []struct {
		mistake string
		p       nimk.Position
		want    nimk.Draw
	}{
		{"adding piles instead of columns", normal(2, 1, 2), nimk.NewDraw(1, 2)},
		{"mending the lower columns with one pile", normal(2, 2, 1), nimk.NewDraw(2, 1)},
		{"taking the nim-sum itself", normal(1, 3, 5), nimk.NewDraw(0, 2)},
		{"counting empty piles in misère", misere(1, 1, 0), nimk.Draw{}},
		{"ending misère as in normal play", misere(1, 2), nimk.NewDraw(1)},
		{"missing the top bit", normal(1, testkit.TopBit), nimk.NewDraw(testkit.TopBit)},
		{"overflowing k+1", normal(math.MaxInt, math.MaxInt, testkit.TopBit), nimk.NewDraw(math.MaxInt, testkit.TopBit)},
		{"sorting before solving", normal(2, 7, 3, 5), nimk.NewDraw(4, 0, 2)},
		{"emptying a pile that misère needs", misere(2, 1, 1, 1, 2), nimk.NewDraw(0, 0, 0, 1)},
	} {
		got, ok := nimk.WinningDraw(c.p)
		if safe := c.want == (nimk.Draw{}); got != c.want || ok == safe || nimk.IsSafe(c.p) != safe {
			t.Errorf("%s: %v: IsSafe = %v, WinningDraw = %v, %v; want %v", c.mistake, c.p, nimk.IsSafe(c.p), got, ok, c.want)
		}
	}
}

// winsBySearch returns the draws that win by the rules of play, in order.
func winsBySearch(p nimk.Position, rules *oracle.Game) (wins []nimk.Draw) {
	piles := p.Piles()
	for counts := range oracle.Draws(piles, p.K()) {
		if rules.Solve(oracle.After(piles, counts)).Safe {
			wins = append(wins, nimk.NewDraw(counts...))
		}
	}
	return wins
}

func TestWinningDrawsAgreeWithSearch(t *testing.T) {
	testkit.EachSmallGame(t, func(p nimk.Position, rules *oracle.Game) {
		want := winsBySearch(p, rules)
		if got := slices.SortedFunc(nimk.WinningDraws(p), testkit.CompareDraws); !slices.Equal(want, got) {
			t.Errorf("WinningDraws(%v) (-want +got):\n%s", p, cmp.Diff(want, got))
		}
	})
}

func checkFirstWins(t testkit.Failer, p nimk.Position, n int) (draws []nimk.Draw) {
	seen := map[nimk.Draw]bool{}
	for _, d := range testkit.First(n, nimk.WinningDraws(p)) {
		if seen[d] || !nimk.IsSafe(testkit.MustApply(t, p, d)) {
			t.Fatalf("WinningDraws(%.80v) gave %.80v, a repeat or a loss", p, d)
		}
		seen[d], draws = true, append(draws, d)
	}
	return draws
}

func TestWinningDrawsOfLargePositions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := testkit.Large.Arbitrary().Draw(t, "p")
		want := checkFirstWins(t, p, 30)
		if _, ok := nimk.WinningDraw(p); ok != (len(want) > 0) {
			t.Fatalf("%v: WinningDraw reports %v, but WinningDraws gave %d", p, ok, len(want))
		}
		draws := nimk.WinningDraws(p)
		testkit.First(2, draws)
		if got := testkit.First(30, draws); !slices.Equal(want, got) {
			t.Fatalf("%v: a second range gave %v, want %v", p, got, want)
		}
	})
}

func TestWinningDrawsAreLazy(t *testing.T) {
	testkit.SkipIfShort(t)
	if got := len(checkFirstWins(t, normal(50_002, repeat(math.MaxInt, 100_000)...), 20)); got != 20 {
		t.Errorf("got %d draws, want 20", got)
	}
}

func TestRandomWinningDrawReachesEveryWinAndNothingElse(t *testing.T) {
	r := rand.New(rand.NewPCG(19, 1))
	testkit.EachSmallGame(t, func(p nimk.Position, rules *oracle.Game) {
		wins, seen := winsBySearch(p, rules), map[nimk.Draw]bool{}
		for tries := 0; tries < 10 || len(seen) < len(wins); tries++ {
			d, ok := nimk.RandomWinningDraw(p, r)
			if ok != (len(wins) > 0) || ok && !slices.Contains(wins, d) || !ok && d != (nimk.Draw{}) {
				t.Fatalf("RandomWinningDraw(%v) = %v, %v; want one of %v", p, d, ok, wins)
			}
			if seen[d] = true; tries > 100_000 {
				t.Fatalf("RandomWinningDraw(%v) reaches only %d of %d wins", p, len(seen), len(wins))
			}
		}
	})
}

func TestRandomWinningAndBestDrawsReachEveryOutcomeWithNil(t *testing.T) {
	won, lost := normal(2, 2, 2, 3, 3), normal(2, 1, 1, 1) // every draw from lost lasts as long
	wins := winsBySearch(won, oracle.New(2, false))
	testkit.CheckNilSource(t, wins, func(r *rand.Rand) (nimk.Draw, bool) { return nimk.RandomWinningDraw(won, r) })
	testkit.CheckNilSource(t, wins, func(r *rand.Rand) (nimk.Draw, bool) { return nimk.RandomBestDraw(won, r) })
	testkit.CheckNilSource(t, slices.Collect(drawsByRules(lost)), func(r *rand.Rand) (nimk.Draw, bool) { return nimk.RandomBestDraw(lost, r) })
}

// If place made a difference, some win would be likelier with the piles reversed.
func TestRandomWinningDrawFavoursNoPlace(t *testing.T) {
	const samples = 20_000
	r := rand.New(rand.NewPCG(19, 2))
	for _, p := range []nimk.Position{
		normal(1, 5, 0, 6, 7), normal(2, 4, 5, 6, 7, 7), normal(3, 1, 4, 5, 2, 6, 3), normal(4, 2, 3, 3, 6, 7, 7, 4), misere(4, 1, 2, 1, 1, 5),
	} {
		tally := func(order []int) map[nimk.Draw]float64 {
			piles, counts, seen := make([]int, p.Len()), make([]int, p.Len()), map[nimk.Draw]float64{}
			for i, from := range order {
				piles[i] = p.Pile(from)
			}
			q := normal(p.K(), piles...).WithMisere(p.IsMisere())
			for range samples {
				d, _ := nimk.RandomWinningDraw(q, r)
				for i, from := range order {
					counts[from] = d.Count(i)
				}
				seen[nimk.NewDraw(counts...)]++
			}
			return seen
		}
		order := between(0, p.Len()-1)
		forward := tally(order)
		slices.Reverse(order)
		backward := tally(order)
		if len(forward) < 3 {
			t.Errorf("%v has too few wins to show a bias", p)
		}
		for d := range nimk.WinningDraws(p) {
			// The variance of the difference is at most the sum.
			if a, b := forward[d], backward[d]; math.Abs(a-b) > 5*math.Sqrt(a+b) {
				t.Errorf("%v: %v came %v times, and %v with the piles reversed", p, d, a, b)
			}
		}
	}
}

// These piles have over five billion wins, too many for the oracle.
func TestRandomWinningDrawVariesInLargeGames(t *testing.T) {
	p, seen, touched := normal(10, between(1, 20)...), map[nimk.Draw]bool{}, map[int]bool{}
	r := rand.New(rand.NewPCG(19, 3))
	for range 1000 {
		d, _ := nimk.RandomWinningDraw(p, r)
		seen[d] = true
		for pile := range d.Takes() {
			touched[pile] = true
		}
	}
	if len(seen) < 990 || len(touched) != p.Len() {
		t.Errorf("1,000 samples were %d draws, from %d piles", len(seen), len(touched))
	}
}

func TestBestDrawsWinOrLoseSlowest(t *testing.T) {
	r := rand.New(rand.NewPCG(23, 1))
	testkit.EachSmallGame(t, func(game nimk.Position, rules *oracle.Game) {
		now := rules.Solve(game.Piles())
		for _, p := range testkit.EveryEncoding(game) {
			check := func(name string, d nimk.Draw, ok bool) {
				if p.IsOver() {
					if ok || d != (nimk.Draw{}) {
						t.Errorf("%s(%v) = %v, %v", name, p, d, ok)
					}
					return
				}
				next := rules.Solve(testkit.MustApply(t, p, d).Piles()[p.Len()-game.Len():])
				if !ok || next.Safe == now.Safe || now.Safe && next.Remoteness != now.Remoteness-1 {
					t.Errorf("%s(%v) = %v, %v, which goes from %+v to %+v", name, p, d, ok, now, next)
				}
			}
			d, ok := nimk.BestDraw(p)
			check("BestDraw", d, ok)
			for tries := 0; tries == 0 || now.Safe && tries < 20; tries++ {
				d, ok := nimk.RandomBestDraw(p, r)
				check("RandomBestDraw", d, ok)
			}
		}
	})
}

func TestRandomBestDrawWinsAsRandomWinningDrawDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, seed := testkit.Large.Arbitrary().Draw(t, "p"), rapid.Uint64().Draw(t, "seed")
		want, wins := nimk.RandomWinningDraw(p, rand.New(rand.NewPCG(seed, 0)))
		if got, ok := nimk.RandomBestDraw(p, rand.New(rand.NewPCG(seed, 0))); wins && got != want || ok == p.IsOver() {
			t.Fatalf("RandomBestDraw(%v) = %v, %v, but RandomWinningDraw gives %v, %v", p, got, ok, want, wins)
		}
	})
}

// These are too large for the oracle, but in normal play a slowest loss is one after which
// every win leaves just k+1 counters fewer.
func TestRandomBestDrawStallsInLargeGames(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, r := drawSafe(t, testkit.Large).WithMisere(false), drawRand(t)
		if p.IsOver() || !nimk.IsSafe(p) {
			return
		}
		d, _ := nimk.RandomBestDraw(p, r)
		reply, _ := nimk.RandomWinningDraw(testkit.MustApply(t, p, d), r)
		taken := 0
		for _, count := range slices.Concat(d.Counts(), reply.Counts()) {
			taken += min(count, p.K()+2)
		}
		if taken != p.K()+1 {
			t.Fatalf("from %v, the draw %v lets the winner take %v", p, d, reply)
		}
	})
}

// Among the draws from so many piles, each choice of piles is as likely as any other.
func TestRandomBestDrawFavoursNoPlaceWhenLost(t *testing.T) {
	r := rand.New(rand.NewPCG(23, 2))
	for _, c := range []struct {
		p           nimk.Position
		qualify     []int
		mostTouched int
	}{
		{normal(1, 1, 3, 2), []int{0, 1}, 1},
		{normal(2, 3, 3, 3), []int{0, 1, 2}, 2},
		{normal(2, 8, 6, 0, 12, 10, 6), []int{1, 4, 5}, 2},
		{normal(3, repeat(testkit.TopBit, 8)...), between(0, 7), 3},
		{misere(2, 1, 0, 1, 1, 1), []int{0, 2, 3, 4}, 2},
		{misere(math.MaxInt, 0, 1, 0), []int{1}, 1},
	} {
		ones := make([]int, c.p.Len())
		for _, i := range c.qualify {
			ones[i] = 1
		}
		byTouched := map[int][]nimk.Draw{}
		touched := func(d nimk.Draw) int { return len(maps.Collect(d.Takes())) }
		for counts := range oracle.Draws(ones, c.mostTouched) {
			d := nimk.NewDraw(counts...)
			byTouched[touched(d)] = append(byTouched[touched(d)], d)
		}
		for n := 1; n <= c.mostTouched; n++ {
			if !testkit.IsUniform(byTouched[n], func() nimk.Draw {
				for range 1000 {
					if d, _ := nimk.RandomBestDraw(c.p, r); touched(d) == n {
						return d
					}
				}
				return nimk.Draw{}
			}) {
				t.Errorf("%v: the draws from %d piles are not an even choice among %v", c.p, n, byTouched[n])
			}
		}
	}
}

func TestBestDrawBeatsRandomPlay(t *testing.T) {
	winnable := testkit.Large.Arbitrary().Filter(func(p nimk.Position) bool { return !p.IsOver() && !nimk.IsSafe(p) })
	rapid.Check(t, func(t *rapid.T) {
		start := winnable.Draw(t, "p")
		r := drawRand(t)
		weDrewLast := false
		for p := start; !p.IsOver(); {
			var d nimk.Draw
			if weDrewLast = !weDrewLast; weDrewLast {
				d, _ = nimk.BestDraw(p)
			} else {
				d, _ = p.RandomDraw(r)
			}
			p = testkit.MustApply(t, p, d)
		}
		if weDrewLast == start.IsMisere() {
			t.Fatalf("BestDraw lost from %v", start)
		}
	})
}

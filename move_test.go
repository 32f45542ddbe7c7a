package nimk_test

import (
	"errors"
	"iter"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/nimk"
	"example.com/nimk/internal/oracle"
	"example.com/nimk/internal/testkit"
)

// drawsByRules yields the oracle's draws.
func drawsByRules(p nimk.Position) iter.Seq[nimk.Draw] {
	return func(yield func(nimk.Draw) bool) {
		for counts := range oracle.Draws(p.Piles(), p.K()) {
			if !yield(nimk.NewDraw(counts...)) {
				return
			}
		}
	}
}

func TestDrawsFollowTheRules(t *testing.T) {
	check := func(t testkit.Failer, p nimk.Position) {
		want, draws := testkit.First(5000, drawsByRules(p)), p.Draws()
		testkit.First(2, draws) // stopping early must not disturb the next range
		if got := testkit.First(5000, draws); !slices.Equal(want, got) {
			t.Fatalf("%v: Draws (-want +got):\n%s", p, cmp.Diff(want, got))
		}
		if !slices.IsSortedFunc(want, testkit.CompareDraws) {
			t.Fatalf("%v: the draws do not ascend", p)
		}
	}
	t.Run("generated", rapid.MakeCheck(func(t *rapid.T) {
		check(t, rapid.OneOf(testkit.Small.Arbitrary(), testkit.Size{Piles: 14, Bits: 2}.Arbitrary(), testkit.Size{Piles: 14, Bits: 9}.Arbitrary()).Draw(t, "p"))
	}))
	for _, p := range []nimk.Position{
		normal(1, repeat(255, 12)...), normal(2, 0, 0, 0, 0, 0, 0, 2, 255, 2, 0, 0, 3), normal(2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255),
		normal(3, repeat(2, 12)...), normal(12, repeat(1, 12)...), normal(2, 2, 256, 3), normal(math.MaxInt, 1, math.MaxInt),
	} {
		check(t, p)
	}
}

// faultByRules judges a draw in the documented order.
func faultByRules(piles []int, k int, counts []int) (pile int, err error) {
	touched := len(slices.DeleteFunc(slices.Clone(counts), func(c int) bool { return c == 0 }))
	if touched == 0 {
		return -1, nimk.ErrEmptyDraw
	}
	if len(counts) != len(piles) {
		return -1, nimk.ErrWrongLength
	}
	for i, count := range counts {
		if count < 0 {
			return i, nimk.ErrNegative
		}
		if count > piles[i] {
			return i, nimk.ErrOverdraw
		}
	}
	if touched > k {
		return -1, nimk.ErrExceedsK
	}
	return 0, nil
}

func checkJudgement(t testkit.Failer, p nimk.Position, counts []int) {
	t.Helper()
	d := nimk.NewDraw(counts...)
	wantPile, want := faultByRules(p.Piles(), p.K(), counts)
	left, err := p.Apply(d)
	if !errors.Is(err, want) || p.IsLegal(d) != (want == nil) {
		t.Fatalf("%v, %v: IsLegal = %v, Apply: %v; want %v", p, d, p.IsLegal(d), err, want)
	}
	var refusal *nimk.DrawError
	if want != nil && (!errors.As(err, &refusal) || refusal.Pile != wantPile || refusal.Err != want || left != p) {
		t.Fatalf("%v, %v: Apply = %v, %#v; want no change and pile %d", p, d, left, err, wantPile)
	}
}

func TestApplyReportsTheFirstFault(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.OneOf(testkit.Size{Piles: 13, Bits: 9}.Arbitrary(), testkit.Large.Arbitrary()).Draw(t, "p")
		for range 20 {
			counts := make([]int, max(0, p.Len()+rapid.SampledFrom([]int{0, 0, 0, 0, 1, -1, 16}).Draw(t, "extra")))
			touched := testkit.DrawIndices(t, min(len(counts), p.Len()))
			for _, i := range touched[:rapid.IntRange(0, len(touched)).Draw(t, "touched")] {
				pile := p.Pile(i)
				counts[i] = rapid.SampledFrom([]int{pile, min(pile, 1), pile / 2, pile, pile + 1, 255, -1, math.MinInt}).Draw(t, "count")
			}
			checkJudgement(t, p, counts)
		}
	})
}

// An overdraw must not hide by borrowing from the next pile, or from k.
func TestOverdrawInEveryLane(t *testing.T) {
	for _, size := range testkit.SmallGames {
		most := 1<<size.Bits - 1
		edges := []int{0, 1, most / 2, most/2 + 1, most - 1, most, max(most, most+1)}
		for i := range size.Piles {
			for _, others := range edges {
				for _, pile := range edges {
					for _, count := range edges {
						piles, counts := repeat(others, size.Piles), make([]int, size.Piles)
						piles[i], counts[i] = pile, count
						checkJudgement(t, misere(2, piles...), counts)
						counts[(i+size.Piles*3/4)%size.Piles] = 1
						checkJudgement(t, normal(2, piles...), counts)
					}
				}
			}
		}
	}
}

func TestApplySubtracts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := testkit.Large.Arbitrary().Filter(func(p nimk.Position) bool { return !p.IsOver() }).Draw(t, "p")
		d := testkit.LegalDraw(p).Draw(t, "d")
		before := p.Piles()
		want := normal(p.K(), oracle.After(before, d.Counts())...).WithMisere(p.IsMisere())
		if diff := cmp.Diff(want, testkit.MustApply(t, p, d)); diff != "" {
			t.Fatalf("Apply (-want +got):\n%s", diff)
		}
		if !slices.Equal(before, p.Piles()) {
			t.Fatalf("Apply changed its receiver to %v", p)
		}
	})
}

func TestDrawErrorMessages(t *testing.T) {
	for _, c := range []struct {
		d    nimk.Draw
		want error
		fact string
	}{
		{nimk.Draw{}, nimk.ErrEmptyDraw, "no counters"},
		{nimk.NewDraw(1, 1), nimk.ErrWrongLength, "which is 3, but has 2"},
		{nimk.NewDraw(0, -4, 9), nimk.ErrNegative, "-4 from pile 1"},
		{nimk.NewDraw(1, 1, 9), nimk.ErrOverdraw, "9 from pile 2, which holds 7"},
		{nimk.NewDraw(1, 1, 1), nimk.ErrExceedsK, "3 piles, but k is 2"},
	} {
		_, err := normal(2, 3, 5, 7).Apply(c.d)
		testkit.CheckError(t, c.d.String(), err, c.want, c.fact)
	}
	testkit.CheckError(t, "a caller's own", &nimk.DrawError{Pile: 1, Err: nimk.ErrOverdraw}, nimk.ErrOverdraw, nimk.ErrOverdraw.Error())
	if message := new(nimk.DrawError).Error(); message != "nimk: illegal draw" {
		t.Errorf("the zero DrawError says %q", message)
	}
}

func TestDrawKeepsAnyCounts(t *testing.T) {
	for _, n := range append(testkit.BoundaryLens[1:], 100_000) {
		for _, count := range []int{0, 1, 255, 256, -1, math.MaxInt, math.MinInt} {
			counts := make([]int, n)
			counts[0], counts[n/2], counts[n-1] = 1, count, count
			d := nimk.NewDraw(counts...)
			parsed, err := nimk.ParseDraw(d.String())
			if d.Len() != n || !slices.Equal(d.Counts(), counts) || parsed != d || !d.Equal(parsed) || err != nil {
				t.Fatalf("%d counts with %d came back as %.80v, parsed as %.80v, %v", n, count, d, parsed, err)
			}
			for i := range counts {
				if d.Count(i) != counts[i] {
					t.Fatalf("%.80v: Count(%d) = %d", d, i, d.Count(i))
				}
			}
			if d.Equal(nimk.NewDraw(append(counts, 0)...)) {
				t.Fatalf("%.80v equals a longer draw", d)
			}
		}
	}
}

func TestIsLegalNeverAllocates(t *testing.T) {
	for _, n := range []int{3, 1000} {
		p := normal(n-1, repeat(100*(n/3), n)...)
		for _, counts := range [][]int{nil, {1}, repeat(-1, n), repeat(1, n), repeat(1<<20, n), append(repeat(1, n-1), 0)} {
			d := nimk.NewDraw(counts...)
			if allocs := testing.AllocsPerRun(10, func() { p.IsLegal(d) }); allocs != 0 {
				t.Errorf("IsLegal(%.40v) on %d piles made %v allocations", d, n, allocs)
			}
		}
	}
}

func TestIndicesFollowDraws(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.OneOf(testkit.Size{Piles: 4, Bits: 3}.Arbitrary(), testkit.Size{Piles: 9, Bits: 1}.Arbitrary()).Draw(t, "p")
		i := 0
		for d := range p.Draws() {
			testkit.CheckIndex(t, p, i, d)
			i++
		}
		if n, ok := p.NumDraws(); n != i || !ok {
			t.Fatalf("%v: NumDraws = %d, %v; want %d", p, n, ok, i)
		}
		for _, outside := range []int{math.MinInt, -1, i, math.MaxInt} {
			if d, ok := p.DrawAt(outside); ok || d != (nimk.Draw{}) {
				t.Fatalf("%v: DrawAt(%d) = %v, %v", p, outside, d, ok)
			}
		}
	})
}

// bigNumDraws adds up the draws that touch exactly 1, 2, ... k piles.
func bigNumDraws(p nimk.Position) *big.Int {
	exactly := make([]big.Int, min(p.K(), p.Len())+1)
	exactly[0].SetInt64(1)
	for _, pile := range p.Piles() {
		for j := len(exactly) - 1; j > 0; j-- {
			exactly[j].Add(&exactly[j], new(big.Int).Mul(&exactly[j-1], big.NewInt(int64(pile))))
		}
	}
	total := new(big.Int)
	for j := 1; j < len(exactly); j++ {
		total.Add(total, &exactly[j])
	}
	return total
}

func TestNumDrawsAroundOverflow(t *testing.T) {
	check := func(t testkit.Failer, p nimk.Position) {
		want := bigNumDraws(p)
		n, ok := p.NumDraws()
		if fits := want.BitLen() <= testkit.MaxBits; ok != fits || ok && int64(n) != want.Int64() {
			t.Fatalf("%v: NumDraws = %d, %v; want %v", p, n, ok, want)
		}
		if !ok || n < 3 {
			return
		}
		var previous nimk.Draw
		for _, i := range []int{0, n / 2, n - 1} {
			d, _ := p.DrawAt(i)
			testkit.CheckIndex(t, p, i, d)
			if testkit.CompareDraws(previous, d) >= 0 {
				t.Fatalf("%v: DrawAt(%d) = %v does not follow %v", p, i, d, previous)
			}
			previous = d
		}
	}
	for _, p := range []nimk.Position{
		normal(1, math.MaxInt), normal(1, math.MaxInt-1, 1), normal(1, math.MaxInt, 1), normal(1, math.MaxInt, math.MaxInt, 3),
		normal(2, testkit.TopBit-1, 1), normal(2, testkit.TopBit, 1), normal(2, 1<<(testkit.MaxBits/2+1)-1, 1<<(testkit.MaxBits/2+1)-1),
		normal(math.MaxInt, append(repeat(0, 100), repeat(1, testkit.MaxBits)...)...),
	} {
		check(t, p)
	}
	for n := testkit.MaxBits - 1; n <= 66; n++ {
		for k := 1; k <= n+1; k++ {
			check(t, normal(k, repeat(1, n)...))
		}
	}
	t.Run("generated", rapid.MakeCheck(func(t *rapid.T) { check(t, testkit.Large.Arbitrary().Draw(t, "p")) }))
}

func TestIllegalDrawsHaveNoIndex(t *testing.T) {
	for _, p := range []nimk.Position{{}, normal(2, 3, 5, 7), normal(2, 3, 5, 700)} {
		for _, counts := range [][]int{nil, {0, 0, 0}, {1}, {1, 0, 0, 0}, {4, 0, 0}, {-1, 0, 0}, {1, 1, 1}} {
			if i, ok := p.DrawIndex(nimk.NewDraw(counts...)); ok {
				t.Errorf("%v: DrawIndex(%v) = %d", p, counts, i)
			}
		}
	}
}

func TestRandomDrawIsUniform(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	for _, p := range []nimk.Position{
		normal(1, 1, 0, 9, 30), normal(1, 2, 0, 0, 0, 0, 0, 0, 5, 7, 0, 1, 3), normal(1, 300, 0, 2),
		normal(1, 0, 0, 0, 2, 5, 3), normal(1, 0, 100, 0, 0, 0, 0, 0, 0, 28), normal(1, repeat(2, 30)...), normal(1, repeat(1, 50)...),
		normal(2, 1, 0, 4, 11), normal(3, 1, 2, 7, 3), misere(math.MaxInt, 1, 12, 2),
		normal(4, 1, 2, 0, 1, 3, 2), normal(5, 1, 2, 0, 1, 3, 2), normal(2, repeat(1, 40)...),
	} {
		if !testkit.IsUniform(slices.Collect(drawsByRules(p)), func() nimk.Draw { d, _ := p.RandomDraw(r); return d }) {
			t.Errorf("%v: the draws are uneven", p)
		}
	}
}

func TestRandomDrawReachesEveryDrawWithNil(t *testing.T) {
	for _, p := range []nimk.Position{normal(1, 3, 5, 7), normal(2, 1, 2, 3), normal(5, 1, 1, 1, 1, 2)} { // two kernels, and the general loop
		testkit.CheckNilSource(t, slices.Collect(drawsByRules(p)), p.RandomDraw)
	}
}

func TestRandomDrawIsLegal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := testkit.Large.Arbitrary().Draw(t, "p")
		for _, r := range []*rand.Rand{nil, drawRand(t)} {
			if d, ok := p.RandomDraw(r); ok == p.IsOver() || ok != p.IsLegal(d) || d != nimk.NewDraw(d.Counts()...) {
				t.Fatalf("%v: RandomDraw = %v, %v", p, d, ok)
			}
		}
	})
}

func TestRandomDrawPastOverflowReachesEverySetOfPiles(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	p := normal(3, math.MaxInt, 0, math.MaxInt, 1, math.MaxInt)
	seen := map[[5]bool]bool{}
	for range 1000 {
		d, _ := p.RandomDraw(r)
		testkit.MustApply(t, p, d)
		var touched [5]bool
		for i := range touched {
			touched[i] = d.Count(i) > 0
		}
		seen[touched] = true
	}
	if want := 4 + 6 + 4; len(seen) != want {
		t.Errorf("%d sets of piles seen, want %d", len(seen), want)
	}
}

func TestTakesAreTheNonZeroCounts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		count := rapid.OneOf(rapid.Just(0), rapid.IntRange(0, 3), rapid.SampledFrom([]*rapid.Generator[int]{rapid.Just(1), rapid.Int()}).Draw(t, "kind"))
		counts := rapid.SliceOfN(count, 0, 60).Draw(t, "counts")
		var got, want [][2]int
		for pile, count := range counts {
			if count != 0 {
				want = append(want, [2]int{pile, count})
			}
		}
		takes := nimk.NewDraw(counts...).Takes()
		for range takes {
			break
		}
		for pile, count := range takes {
			got = append(got, [2]int{pile, count})
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
	})
}

func TestFromCanonicalIsTheSameDraw(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.OneOf(testkit.Size{Piles: 60, Bits: 2}.Arbitrary(), testkit.Large.Arbitrary()).
			Filter(func(p nimk.Position) bool { return !p.IsOver() }).Draw(t, "p")
		d := testkit.LegalDraw(p.Canonical()).Draw(t, "d")
		e, ok := p.FromCanonical(d)
		if !ok || testkit.MustApply(t, p, e).Canonical() != testkit.MustApply(t, p.Canonical(), d).Canonical() {
			t.Fatalf("%v: FromCanonical(%v) = %v, %v", p, d, e, ok)
		}
	})
}

func TestFromCanonicalKeepsEqualPilesInOrder(t *testing.T) {
	got, ok := normal(3, append([]int{5, 0}, append(repeat(3, 20), 1)...)...).FromCanonical(nimk.NewDraw(append([]int{0, 1, 2}, append(repeat(0, 18), 4)...)...))
	if want := nimk.NewDraw(append([]int{4, 0, 1, 2}, repeat(0, 19)...)...); got != want || !ok {
		t.Errorf("got %v, %v; want %v", got, ok, want)
	}
	for _, counts := range [][]int{nil, {0, 0}, {4, 0}, {-1, 1}, {1, 1}, {1, 0, 0}, {0, 6}, {1}} {
		if d, ok := normal(1, 5, 0, 3).FromCanonical(nimk.NewDraw(counts...)); ok || d != (nimk.Draw{}) {
			t.Errorf("FromCanonical(%v) = %v, %v", counts, d, ok)
		}
	}
}

func TestRandomDrawWhenTheTotalOverflows(t *testing.T) {
	const top = math.MaxInt
	r := rand.New(rand.NewPCG(6, 7))
	// The totals are 2^64 and just past it, where an int has 64 bits.
	for _, p := range []nimk.Position{normal(1, top, top, 2), normal(1, top, top, 3), normal(1, top, top, 1), normal(2, top, top, 2)} {
		seen := map[int]bool{}
		for range 100 {
			d, _ := p.RandomDraw(r)
			testkit.MustApply(t, p, d)
			for pile := range d.Takes() {
				seen[pile] = true
			}
		}
		if !seen[0] || !seen[1] {
			t.Errorf("%v: drew only from piles %v", p, seen)
		}
	}
}

func TestRandomDrawPastOverflowReachesEveryCount(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 8))
	p := normal(70, repeat(2, 70)...)
	counts, touched := map[[2]int]bool{}, map[int]bool{}
	for range 2000 {
		d, _ := p.RandomDraw(r)
		testkit.MustApply(t, p, d)
		n := 0
		for pile, count := range d.Takes() {
			counts[[2]int{pile, count}], n = true, n+1
		}
		touched[n] = true
	}
	if len(counts) != 2*70 || len(touched) != 70 {
		t.Errorf("saw %d pairs of pile and count, and %d numbers of piles; want 140 and 70", len(counts), len(touched))
	}
}

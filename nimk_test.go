package nimk_test

// Moore's theorem as properties. Together with the verdict on finished games,
// the first two leave only one way to divide positions into safe and unsafe.

import (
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

// Every test file here makes its positions with these.
var normal, misere, repeat = testkit.Normal, testkit.Misere, testkit.Repeat

func TestEveryDrawFromSafeIsUnsafe(t *testing.T) {
	check := func(t *rapid.T, p nimk.Position, d nimk.Draw) {
		if left := testkit.MustApply(t, p, d); nimk.IsSafe(left) {
			t.Fatalf("%v is safe, and so is %v", p, left)
		}
	}
	t.Run("enumerated", rapid.MakeCheck(func(t *rapid.T) {
		p := drawSafe(t, testkit.Small)
		for counts := range oracle.Draws(p.Piles(), p.K()) {
			check(t, p, nimk.NewDraw(counts...))
		}
	}))
	t.Run("sampled", rapid.MakeCheck(func(t *rapid.T) {
		if p := drawSafe(t, testkit.Large); !p.IsOver() {
			for range 20 {
				check(t, p, testkit.LegalDraw(p).Draw(t, "d"))
			}
		}
	}))
}

func drawSafe(t *rapid.T, s testkit.Size) nimk.Position {
	p := s.Safe().Draw(t, "p")
	if !nimk.IsSafe(p) {
		t.Fatalf("%v was built to be safe", p)
	}
	if d, ok := nimk.WinningDraw(p); ok || d != (nimk.Draw{}) {
		t.Fatalf("%v is safe, but WinningDraw = %v, %v", p, d, ok)
	}
	testkit.CheckRandomWinningDraw(t, p, nil)
	return p
}

func drawRand(t *rapid.T) *rand.Rand { return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)) }

func TestUnsafeHasADrawToSafe(t *testing.T) {
	t.Run("enumerated", rapid.MakeCheck(func(t *rapid.T) {
		p := testkit.Small.Arbitrary().Draw(t, "p")
		found := false
		for counts := range oracle.Draws(p.Piles(), p.K()) {
			found = found || nimk.IsSafe(testkit.MustApply(t, p, nimk.NewDraw(counts...)))
		}
		if want := !nimk.IsSafe(p) && !p.IsOver(); found != want {
			t.Fatalf("%v: a draw to a safe position exists: %v, want %v", p, found, want)
		}
	}))
	t.Run("constructed", rapid.MakeCheck(func(t *rapid.T) {
		testkit.CheckWinningDraw(t, testkit.Large.Arbitrary().Draw(t, "p"))
	}))
	t.Run("chosen at random", rapid.MakeCheck(func(t *rapid.T) {
		testkit.CheckRandomWinningDraw(t, testkit.Large.Arbitrary().Draw(t, "p"), drawRand(t))
	}))
	t.Run("one draw from safe", rapid.MakeCheck(func(t *rapid.T) {
		if p := drawSafe(t, testkit.Large); !p.IsOver() {
			p = testkit.MustApply(t, p, testkit.LegalDraw(p).Draw(t, "d"))
			testkit.CheckWinningDraw(t, p)
			testkit.CheckRandomWinningDraw(t, p, drawRand(t))
		}
	}))
}

func TestFinishedGames(t *testing.T) {
	for _, p := range []nimk.Position{{}, normal(2, 0, 0), normal(math.MaxInt), normal(3, repeat(0, 100)...)} {
		for _, isMisere := range []bool{false, true} {
			p := p.WithMisere(isMisere)
			if !p.IsOver() || nimk.IsSafe(p) == isMisere || len(nimk.ColumnSums(p)) != 0 {
				t.Errorf("%v: IsOver = %v, IsSafe = %v, ColumnSums = %v", p, p.IsOver(), nimk.IsSafe(p), nimk.ColumnSums(p))
			}
			testkit.CheckWinningDraw(t, p)
			testkit.CheckRandomWinningDraw(t, p, nil)
		}
	}
}

func TestOrderAndEmptyPilesDoNotMatter(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.OneOf(testkit.Large.Safe(), testkit.Large.Arbitrary()).Draw(t, "p")
		padded := append(p.Piles(), make([]int, rapid.IntRange(0, 20).Draw(t, "empty piles"))...)
		q := normal(p.K(), rapid.Permutation(padded).Draw(t, "q")...).WithMisere(p.IsMisere())
		if diff := cmp.Diff(nimk.ColumnSums(p), nimk.ColumnSums(q)); diff != "" {
			t.Fatalf("ColumnSums (-p +q):\n%s", diff)
		}
		if nimk.IsSafe(p) != nimk.IsSafe(q) {
			t.Fatalf("%v and %v have different verdicts", p, q)
		}
	})
}

func TestKernelsAgreeWithPlainFormula(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for _, n := range testkit.BoundaryLens {
		for _, bits := range testkit.BoundaryBits() {
			for _, k := range testkit.BoundaryKs(n) {
				if (n > 50 || testing.Short()) && r.IntN(8+n/200) != 0 {
					continue
				}
				piles := testkit.RandomPiles(r, n, bits)
				checkAgainstPlain(t, piles, k)
				checkAgainstPlain(t, repeat(math.MaxInt>>(testkit.MaxBits-bits), n), k)
				testkit.MakeSafe(r, piles, k)
				checkAgainstPlain(t, piles, k)
				if n > 0 {
					piles[r.IntN(n)] ^= 1 << r.IntN(bits)
					checkAgainstPlain(t, piles, k)
				}
			}
		}
	}
}

func TestEveryColumnSumOfSmallGames(t *testing.T) {
	for _, size := range testkit.SmallGames {
		for column := range size.Bits {
			for sum := range size.Piles + 1 {
				piles := append(make([]int, size.Piles-sum), repeat(1<<column, sum)...)
				for k := 1; k <= size.Piles+2; k++ {
					checkAgainstPlain(t, piles, k)
				}
			}
		}
	}
}

func checkAgainstPlain(t *testing.T, piles []int, k int) {
	t.Helper()
	p := normal(k, piles...)
	if p.K() != k || p.Len() != len(piles) || p.IsMisere() || !slices.Equal(p.Piles(), piles) {
		t.Fatalf("k=%d %.200v came back as %.200v", k, piles, p)
	}
	for i, pile := range piles {
		if p.Pile(i) != pile {
			t.Fatalf("%.200v: Pile(%d) = %d, want %d", p, i, p.Pile(i), pile)
		}
	}
	sums := oracle.ColumnSums(piles)
	if got := nimk.ColumnSums(p); !slices.Equal(got, sums) || p.IsOver() != (len(sums) == 0) {
		t.Fatalf("%.200v: IsOver = %v, ColumnSums = %v, want %v", p, p.IsOver(), got, sums)
	}
	if want := oracle.Balanced(piles, k); nimk.IsSafe(p) != want {
		t.Fatalf("IsSafe(%.200v) = %v", p, !want)
	}
	testkit.CheckWinningDraw(t, p)
	testkit.CheckWinningDraw(t, p.WithMisere(true))
	if d, ok := nimk.WinningDraw(p); ok {
		left := oracle.After(piles, d.Counts())
		if !oracle.Balanced(left, k) || d != nimk.NewDraw(d.Counts()...) || testkit.MustApply(t, p, d) != normal(k, left...) {
			t.Fatalf("%.200v: WinningDraw = %.200v is unsafe, or not == to its rebuilt self", p, d)
		}
	}
}

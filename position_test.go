package nimk_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"example.com/nimk"
	"example.com/nimk/internal/testkit"
)

func TestNewPositionErrors(t *testing.T) {
	for _, c := range []struct {
		piles []int
		k     int
		want  error
		fact  string
	}{
		{[]int{3}, 0, nimk.ErrBadK, "k is 0"},
		{nil, math.MinInt, nimk.ErrBadK, fmt.Sprint(math.MinInt)},
		{[]int{3, -5, -6}, 2, nimk.ErrNegative, "pile 1 is -5"},
		{append(repeat(1, 50), math.MinInt), 2, nimk.ErrNegative, "pile 50"},
		{make([]int, testkit.MaxPiles+1), 1, nimk.ErrTooLarge, "16777217"},
	} {
		p, err := nimk.NewPosition(c.piles, c.k)
		testkit.CheckError(t, "NewPosition", err, c.want, c.fact)
		if p != (nimk.Position{}) {
			t.Errorf("NewPosition returned %v with its error", p)
		}
		testkit.CheckError(t, "MustPosition", testkit.Recovered(func() { nimk.MustPosition(c.piles, c.k) }), c.want, c.fact)
	}
}

func TestIndexOutOfRangePanics(t *testing.T) {
	for _, n := range []int{0, 3, 12, 13, 48, 49} {
		p, d := normal(1, repeat(1, n)...), nimk.NewDraw(repeat(1, n)...)
		for _, i := range []int{-1, n, math.MaxInt} {
			var asSliceDoes runtime.Error
			if !errors.As(testkit.Recovered(func() { p.Pile(i) }), &asSliceDoes) || !errors.As(testkit.Recovered(func() { d.Count(i) }), &asSliceDoes) {
				t.Errorf("index %d of %d did not panic", i, n)
			}
		}
	}
}

func TestEqualContentsAreEqual(t *testing.T) {
	for name, c := range map[string]struct {
		from nimk.Position
		d    nimk.Draw
		want nimk.Position
	}{
		"long shrinks to inline": {misere(2, 256, 1000, 7, 0, 0, 0, 0), nimk.NewDraw(1, 999, 0, 0, 0, 0, 0), misere(2, 255, 1, 7, 0, 0, 0, 0)},
		"long stays long":        {normal(1, 1<<16+1, 7, 0, 0), nimk.NewDraw(1, 0, 0, 0), normal(1, 1<<16, 7, 0, 0)},
		"huge k stays long":      {normal(math.MaxInt, 256), nimk.NewDraw(256), normal(math.MaxInt, 0)},
		"many piles narrow": {
			misere(1, append(repeat(3, 20), math.MaxInt)...), nimk.NewDraw(append(repeat(0, 20), math.MaxInt-3)...),
			misere(1, repeat(3, 21)...),
		},
		"many piles empty": {normal(20, repeat(300, 20)...), nimk.NewDraw(repeat(300, 20)...), normal(20, repeat(0, 20)...)},
	} {
		got := testkit.MustApply(t, c.from, c.d)
		parsed, err := nimk.ParsePosition(got.String())
		if got != c.want || parsed != c.want || err != nil || !got.Equal(c.want) || got.Equal(c.from) {
			t.Errorf("%s: got %v, parsed as %v, %v; want %v", name, got, parsed, err, c.want)
		}
	}
	if normal(1) != (nimk.Position{}) || misere(1).WithMisere(false) != (nimk.Position{}) || nimk.NewDraw() != (nimk.Draw{}) {
		t.Error("a zero value is not == to its constructed twin")
	}
}

func TestDifferentContentsDiffer(t *testing.T) {
	seen := map[nimk.Position]string{}
	for _, n := range testkit.BoundaryLens {
		for _, k := range append(testkit.BoundaryKs(n), 5000) {
			for _, p := range []nimk.Position{normal(k, repeat(0, n)...), misere(k, repeat(0, n)...)} {
				text := p.String()
				if other, ok := seen[p]; ok && other != text || p.K() != k || p.Len() != n {
					t.Fatalf("%d empty piles at k=%d gave %.40s, == %.40s", n, k, text, other)
				}
				seen[p] = text
			}
		}
	}
}

func TestValuesShareNoStorage(t *testing.T) {
	for _, n := range []int{3, 30, 60} {
		numbers := repeat(5, n)
		p, d := normal(2, numbers...), nimk.NewDraw(numbers...)
		numbers[0], p.Piles()[1], d.Counts()[1] = 9, 9, 9
		if diff := cmp.Diff([][]int{repeat(5, n), repeat(5, n)}, [][]int{p.Piles(), d.Counts()}); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestValuesAreFourWords(t *testing.T) {
	want := uintptr(16 + 2*strconv.IntSize/8)
	if p, d := reflect.TypeFor[nimk.Position]().Size(), reflect.TypeFor[nimk.Draw]().Size(); p != want || d != want {
		t.Errorf("Position takes %d bytes and Draw %d, want %d", p, d, want)
	}
}

func TestCanonicalSortsAndDropsEmptyPiles(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.OneOf(testkit.Size{Piles: 16, Bits: 3}.Arbitrary(), testkit.Large.Arbitrary()).Draw(t, "p")
		piles := slices.DeleteFunc(p.Piles(), func(pile int) bool { return pile == 0 })
		slices.Sort(piles)
		if diff := cmp.Diff(normal(p.K(), piles...).WithMisere(p.IsMisere()), p.Canonical()); diff != "" {
			t.Fatalf("Canonical (-want +got):\n%s", diff)
		}
	})
}

func TestAtThePileLimit(t *testing.T) {
	testkit.SkipIfShort(t)
	p, err := nimk.ParsePosition("k=16777215:" + strings.Repeat("1,", testkit.MaxPiles))
	if err != nil || p.Len() != testkit.MaxPiles || !nimk.IsSafe(p) {
		t.Fatalf("2^24 single counters at k=2^24-1: %d piles, safe %v, %v", p.Len(), nimk.IsSafe(p), err)
	}
	testkit.CheckWinningDraw(t, normal(testkit.MaxPiles/2, p.Piles()...))
}

func TestMemoryIsLinear(t *testing.T) {
	testkit.SkipIfShort(t)
	const slack = 1 << 14 // the allocator rounds large blocks up to whole pages
	for _, n := range []int{10_000, 100_000, 1_000_000} {
		piles := testkit.RandomPiles(rand.New(rand.NewPCG(3, 3)), n, testkit.MaxBits)
		half, all := normal(n/2, piles...), normal(n, piles...)
		text, dense, ones := half.String(), nimk.NewDraw(piles...), nimk.NewDraw(repeat(1, n)...)
		win, _ := nimk.WinningDraw(half)
		lost := normal(n-1, repeat(math.MaxInt, n)...)
		for _, c := range []struct {
			name    string
			perPile uint64
			run     func()
		}{
			{"NewPosition", 8, func() { normal(4, piles...) }},
			{"ParsePosition", 16, func() { nimk.ParsePosition(text) }},
			{"WinningDraw at k=n/2", 40, func() { nimk.WinningDraw(half) }},
			{"WinningDraw at k=n", 70, func() { nimk.WinningDraw(all) }},
			{"the first of Draws", 24, func() { testkit.First(1, half.Draws()) }},
			{"the first of WinningDraws", 40, func() { testkit.First(1, nimk.WinningDraws(half)) }},
			{"RandomWinningDraw", 32, func() { nimk.RandomWinningDraw(half, nil) }},
			{"RandomBestDraw when lost", 24, func() { nimk.RandomBestDraw(lost, nil) }},
			{"Apply", 16, func() { half.Apply(win) }},
			{"RandomDraw", 24, func() { all.RandomDraw(nil) }},
			{"Canonical", 16, func() { half.Canonical() }},
			{"FromCanonical", 50, func() { all.FromCanonical(ones) }},
			{"Position.String", 50, func() { _ = half.String() }},
			{"Position.MarshalText", 28, func() { half.MarshalText() }},
			{"Position.GoString", 52, func() { _ = half.GoString() }},
			{"Draw.String", 50, func() { _ = dense.String() }},
			{"Draw.MarshalText", 28, func() { dense.MarshalText() }},
			{"Draw.GoString", 52, func() { _ = dense.GoString() }},
		} {
			if bytes := testkit.Allocated(c.run); bytes > c.perPile*uint64(n)+slack {
				t.Errorf("%s on %d piles allocated %d bytes, over %d a pile", c.name, n, bytes, c.perPile)
			}
		}
	}
}

func TestSmallGamesNeverAllocate(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for n := range 49 {
		bits := testkit.SmallGames[slices.IndexFunc(testkit.SmallGames, func(s testkit.Size) bool { return n <= s.Piles })].Bits
		for _, k := range []int{1, 2, 3, 4, 9, 47, 1 << 24} {
			random, safe := testkit.RandomPiles(r, n, bits), testkit.RandomPiles(r, n, bits)
			testkit.MakeSafe(r, safe, k)
			for _, p := range []nimk.Position{
				normal(k, random...), misere(k, random...), normal(k, safe...), normal(k, repeat(1<<bits-1, n)...), misere(k, repeat(1, n)...),
			} {
				piles := p.Piles()
				if allocs := testing.AllocsPerRun(5, func() {
					nimk.NewPosition(piles, k)
					nimk.IsSafe(p)
					nimk.WinningDraw(p)
					nimk.RandomWinningDraw(p, r)
					nimk.BestDraw(p)
					nimk.RandomBestDraw(p, r)
					nimk.RandomBestDraw(p, nil)
					p.Canonical()
					p.RandomDraw(nil)
					p.DrawAt(0)
					if d, ok := p.RandomDraw(r); ok {
						p.Apply(d)
						p.DrawIndex(d)
						for range d.Takes() {
						}
					}
					if d, ok := p.Canonical().RandomDraw(r); ok {
						p.FromCanonical(d)
					}
					for d := range p.Draws() {
						p.Apply(d)
						break
					}
				}); allocs != 0 {
					t.Fatalf("%v: %v allocations", p, allocs)
				}
			}
		}
	}
}

// Whether it is drawn down or built, a position has one encoding.
func TestLongPositionsShrinkIntoSmallOnes(t *testing.T) {
	for _, size := range testkit.SmallGames {
		for _, n := range []int{size.Piles/2 + 1, size.Piles, size.Piles + 1} {
			most := 1<<min(size.Bits, testkit.MaxBits-1) - 1
			for _, from := range []int{most + 1, math.MaxInt} {
				piles, counts := repeat(most, n), make([]int, n)
				piles[n-1], counts[n-1] = from, from-most
				if got, want := testkit.MustApply(t, misere(2, piles...), nimk.NewDraw(counts...)), misere(2, repeat(most, n)...); got != want {
					t.Errorf("%v drawn down to %v is not == to it", piles, want)
				}
			}
		}
	}
}

func TestGoroutinesShareAPosition(t *testing.T) {
	for _, p := range testkit.EveryEncoding(normal(2, 3, 5, 7, 9)) {
		draws, wins := p.Draws(), nimk.WinningDraws(p)
		table := mustTable(t, p)
		survey := func() string {
			stored, _ := table.Value(p)
			lower, _ := table.DrawTo(p, 1)
			best, _ := nimk.BestDraw(p)
			left, _ := p.Apply(best)
			random, _ := p.RandomDraw(nil)
			index, _ := p.DrawIndex(best)
			length, fastest, _ := nimk.Remoteness(t.Context(), p)
			value, _ := nimk.Grundy(t.Context(), p)
			return fmt.Sprint(stored, lower, left, index, length, fastest, value, p.IsLegal(random), nimk.IsSafe(p), p.Canonical(), testkit.First(20, draws), testkit.First(20, wins))
		}
		want := survey()
		var group sync.WaitGroup
		for range 16 {
			group.Add(1)
			go func() {
				defer group.Done()
				for range 10 {
					if got := survey(); got != want {
						t.Errorf("got %s, want %s", got, want)
					}
				}
			}()
		}
		group.Wait()
	}
}

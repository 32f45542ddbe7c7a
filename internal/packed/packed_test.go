package packed_test

// Each kernel against plain arithmetic on a slice, on both sides of every size
// at which an encoding or a loop changes.

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/nimk/internal/oracle"
	"example.com/nimk/internal/packed"
	"example.com/nimk/internal/sparse"
	"example.com/nimk/internal/testkit"
)

// A sample is the same piles packed and plain.
type sample struct {
	packed.Position
	plain []int
	k     int
	r     *rand.Rand
	t     *testing.T
}

func (s sample) fail(kernel string, got, want any) {
	s.t.Fatalf("%s on %d piles at k=%d, starting %v:\ngot  %.300s\nwant %.300s",
		kernel, len(s.plain), s.k, s.plain[:min(len(s.plain), 50)], fmt.Sprint(got), fmt.Sprint(want))
}

func expect[T comparable](s sample, kernel string, got, want T) {
	if got != want {
		s.fail(kernel, got, want)
	}
}

func expectList[T comparable](s sample, kernel string, got, want []T) {
	if !slices.Equal(got, want) {
		s.fail(kernel, got, want)
	}
}

// expectCounts compares the numbers, which can be read, and then their encoding.
func expectCounts(s sample, kernel string, got packed.Counts, want []int) {
	expectList(s, kernel, got.Unpack(nil), want)
	expect(s, kernel, got, packed.NewCounts(want))
}

func pack(piles []int, k int) packed.Position {
	p, _ := packed.NewPosition(piles, k)
	return p
}

// eachSample checks random, full, balanced and nearly balanced piles of each boundary size.
func eachSample(t *testing.T, check func(s sample)) {
	r := rand.New(rand.NewPCG(8, 1))
	for _, n := range testkit.BoundaryLens {
		for _, width := range testkit.BoundaryBits() {
			ks := testkit.BoundaryKs(n)
			if n > 65 || testing.Short() {
				ks = []int{ks[r.IntN(3)], ks[r.IntN(len(ks))]}[:2-min(n/1000, 1)]
			}
			for _, k := range ks {
				balanced := testkit.RandomPiles(r, n, width)
				testkit.MakeSafe(r, balanced, k)
				nearly := slices.Clone(balanced)
				if n > 0 {
					nearly[r.IntN(n)] ^= 1 << r.IntN(width)
				}
				for _, piles := range [][]int{testkit.RandomPiles(r, n, width), testkit.Repeat(1<<width-1, n), balanced, nearly} {
					check(sample{pack(piles, k), piles, k, r, t})
				}
			}
		}
	}
}

func takesOf(counts []int) (takes []sparse.Take) {
	for pile, count := range counts {
		if count != 0 {
			takes = append(takes, sparse.Take{Pile: pile, Count: count})
		}
	}
	return takes
}

func countAbove(piles []int, size int) int {
	return len(slices.DeleteFunc(slices.Clone(piles), func(pile int) bool { return pile <= size }))
}

func TestPilesComeBack(t *testing.T) {
	eachSample(t, func(s sample) {
		var all []int
		for i, pile := range s.All() {
			all = append(all, pile)
			expect(s, "At", s.At(i), s.plain[i])
		}
		expect(s, "K", s.K(), s.k)
		expect(s, "Len", s.Len(), len(s.plain))
		expectList(s, "All", all, s.plain)
		expectList(s, "Unpack", s.Unpack(nil), s.plain)
		expect(s, "Misere", [2]bool{s.Misere(), s.WithMisere(true).Misere()}, [2]bool{false, true})
		expect(s, "WithMisere", s.WithMisere(true).WithMisere(false), s.Position)
	})
}

func TestCountsComeBack(t *testing.T) {
	eachSample(t, func(s sample) {
		if len(s.plain) > 0 && s.r.IntN(3) == 0 {
			s.plain[s.r.IntN(len(s.plain))] = []int{-1, math.MinInt}[s.r.IntN(2)]
		}
		c, want := packed.NewCounts(s.plain), takesOf(s.plain)
		var got []sparse.Take
		for pile, count := range c.Takes() {
			got = append(got, sparse.Take{Pile: pile, Count: count})
		}
		for i, count := range s.plain {
			expect(s, "At", c.At(i), count)
		}
		expect(s, "Len", c.Len(), len(s.plain))
		expect(s, "Touched", c.Touched(), len(want))
		expectList(s, "Takes", got, want)
		expectList(s, "Unpack", c.Unpack(testkit.Repeat(9, 60)), s.plain)
		expectCounts(s, "FromTakes", packed.FromTakes(len(s.plain), want...), s.plain)
	})
}

func TestColumns(t *testing.T) {
	eachSample(t, func(s sample) {
		sums, xor := oracle.ColumnSums(s.plain), 0
		for _, pile := range s.plain {
			xor ^= pile
		}
		for column, sum := range sums {
			want := slices.IndexFunc(s.plain, func(pile int) bool { return pile>>column&1 == 1 })
			if sum > 0 {
				i, pile := s.FirstWithOne(column)
				expect(s, "FirstWithOne", [2]int{i, pile}, [2]int{want, s.plain[want]})
			}
		}
		expectList(s, "ColumnSums", s.ColumnSums(), sums)
		expect(s, "NumColumns", s.NumColumns(), len(sums))
		expect(s, "AllEmpty", s.AllEmpty(), len(sums) == 0)
		expect(s, "NimSum", s.NimSum(), xor)
		expect(s, "NumNonEmpty", s.NumNonEmpty(), countAbove(s.plain, 0))
		expect(s, "NumBig", s.NumBig(), countAbove(s.plain, 1))
	})
}

func TestBalanced(t *testing.T) {
	eachSample(t, func(s sample) { expect(s, "Balanced", s.Balanced(), oracle.Balanced(s.plain, s.k)) })
}

func TestNumberedCounters(t *testing.T) {
	check := func(s sample) {
		want := new(big.Int)
		for _, pile := range s.plain {
			want.Add(want, big.NewInt(int64(pile)))
		}
		total, ok := s.Total()
		if expect(s, "Total fits", ok, want.IsUint64()); !ok {
			return
		}
		if expect(s, "Total", total, want.Uint64()); total == 0 {
			return
		}
		for _, counter := range []uint64{0, s.r.Uint64N(total), total - 1} {
			counts, i, rest := make([]int, len(s.plain)), 0, counter
			for ; rest >= uint64(s.plain[i]); i++ {
				rest -= uint64(s.plain[i])
			}
			counts[i] = s.plain[i] - int(rest)
			expectCounts(s, fmt.Sprint("FromCounter ", counter), s.FromCounter(counter, total), counts)
		}
	}
	eachSample(t, check)

	// Totals around the top bit of a lane, in any two lanes.
	r := rand.New(rand.NewPCG(8, 2))
	for _, size := range testkit.SmallGames {
		for range 500 {
			piles, total := make([]int, size.Piles), 1<<(min(size.Bits, testkit.MaxBits)-1)-r.IntN(2)
			part := r.IntN(total + 1)
			piles[r.IntN(size.Piles)] += part
			piles[r.IntN(size.Piles)] += total - part
			check(sample{pack(piles, 1), piles, 1, r, t})
		}
	}
}

func TestMinus(t *testing.T) {
	eachSample(t, func(s sample) {
		for _, touched := range []int{0, 1, 2, min(s.k, 1e4), min(s.k, 1e4) + 1} {
			counts := make([]int, len(s.plain))
			for _, i := range s.r.Perm(len(counts))[:min(touched, len(counts))] {
				counts[i] = s.plain[i] >> (s.r.IntN(3) * s.r.IntN(9))
			}
			if len(counts) > 0 && s.r.IntN(3) == 0 {
				i := s.r.IntN(len(counts))
				counts[i] = []int{s.plain[i] + 1, -1, math.MinInt, math.MaxInt}[s.r.IntN(4)]
			}
			firstBad := -1
			for i, count := range slices.Backward(counts) {
				if count < 0 || count > s.plain[i] {
					firstBad = i
				}
			}
			n, want := len(takesOf(counts)), s.Position
			legal := firstBad < 0 && 1 <= n && n <= s.k
			if legal {
				want = pack(oracle.After(s.plain, counts), s.k)
			}
			c := packed.NewCounts(counts)
			left, ok := s.Minus(c)
			_, okIfLonger := s.Minus(packed.NewCounts(append(counts, 0)))
			expect(s, "Minus allows", ok, legal)
			expect(s, "Minus", left, want)
			expect(s, "Minus allows a longer draw", okIfLonger, false)
			expect(s, "Allows", s.Allows(c), legal)
			expect(s, "FirstOutOfRange", s.FirstOutOfRange(c), firstBad)
		}
	})
}

// A draft must carry out any decisions, not only Moore's.
func TestDraft(t *testing.T) {
	eachSample(t, func(s sample) {
		k, left := min(s.k, len(s.plain)), slices.Clone(s.plain)
		draft, lowered := packed.NewDraft(s.Position, k), []int{}
		numColumns := draft.Start(s.Position)
		expect(s, "Start", numColumns, bits.Len(uint(slices.Max(append([]int{0}, left...)))))
		for column := numColumns - 1; column >= 0; column-- {
			var holders []int
			for i, pile := range left {
				if pile>>column&1 == 1 {
					holders = append(holders, i)
				}
			}
			expect(s, "Ones", draft.Ones(column), len(holders))
			if n := s.r.IntN(min(len(holders), k-len(lowered)) + 1); n > 0 && s.r.IntN(2) == 0 {
				draft.Lower(column, n)
				for _, i := range holders[:n] {
					left[i] &^= 2<<column - 1
				}
				lowered = append(lowered, holders[:n]...)
				continue
			}
			n := s.r.IntN(len(lowered) + 1)
			draft.Give(column, n)
			for _, i := range lowered[:n] {
				left[i] |= 1 << column
			}
		}
		expectCounts(s, "Counts", draft.Counts(), oracle.After(s.plain, left))
	})
}

func TestOdometer(t *testing.T) {
	eachSample(t, func(s sample) {
		if len(s.plain) > 65 {
			return
		}
		// With few counters the steps get as far as the first lanes.
		for i := range s.plain {
			if s.plain[i] %= 4; s.r.IntN(len(s.plain)) > 3 {
				s.plain[i] = 0
			}
		}
		if len(s.plain) > 0 {
			s.plain[0] = s.At(0)
		}
		var o packed.Odometer
		o.Start(pack(s.plain, s.k))
		steps := 0
		for counts := range oracle.Draws(s.plain, s.k) {
			expect(s, "Next", o.Next(), true)
			expectCounts(s, "Next", o.Counts, counts)
			if steps++; steps == 200 {
				return
			}
		}
		expect(s, "Next after the last", o.Next(), false)
	})
}

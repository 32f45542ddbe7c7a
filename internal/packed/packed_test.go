package packed_test

// Each kernel against plain arithmetic on a slice, on both sides of every size
// at which an encoding or a loop changes.

import (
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
}

func pack(piles []int, k int) packed.Position {
	p, _ := packed.NewPosition(piles, k)
	return p
}

// eachSample checks random, full, balanced and nearly balanced piles of each boundary size.
func eachSample(t *testing.T, agrees func(s sample) bool) {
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
					if !agrees(sample{pack(piles, k), piles, k, r}) {
						t.Fatalf("wrong on %d piles of %d bits at k=%d, starting %v", n, width, k, piles[:min(n, 50)])
					}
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
	eachSample(t, func(s sample) bool {
		var all []int
		for i, pile := range s.All() {
			if all = append(all, pile); s.At(i) != pile {
				return false
			}
		}
		return s.K() == s.k && s.Len() == len(s.plain) && slices.Equal(all, s.plain) && slices.Equal(s.Unpack(nil), s.plain) &&
			!s.Misere() && s.WithMisere(true).Misere() && s.WithMisere(true).WithMisere(false) == s.Position
	})
}

func TestCountsComeBack(t *testing.T) {
	eachSample(t, func(s sample) bool {
		if len(s.plain) > 0 && s.r.IntN(3) == 0 {
			s.plain[s.r.IntN(len(s.plain))] = []int{-1, math.MinInt}[s.r.IntN(2)]
		}
		c, want := packed.NewCounts(s.plain), takesOf(s.plain)
		var got []sparse.Take
		for pile, count := range c.Takes() {
			got = append(got, sparse.Take{Pile: pile, Count: count})
		}
		for i, count := range s.plain {
			if c.At(i) != count {
				return false
			}
		}
		return c.Len() == len(s.plain) && c.Touched() == len(want) && slices.Equal(got, want) &&
			slices.Equal(c.Unpack(testkit.Repeat(9, 60)), s.plain) && c == packed.FromTakes(len(s.plain), want...)
	})
}

func TestColumns(t *testing.T) {
	eachSample(t, func(s sample) bool {
		sums, xor := oracle.ColumnSums(s.plain), 0
		for _, pile := range s.plain {
			xor ^= pile
		}
		for column, sum := range sums {
			want := slices.IndexFunc(s.plain, func(pile int) bool { return pile>>column&1 == 1 })
			if sum > 0 {
				if i, pile := s.FirstWithOne(column); i != want || pile != s.plain[want] {
					return false
				}
			}
		}
		return slices.Equal(s.ColumnSums(), sums) && s.NumColumns() == len(sums) && s.AllEmpty() == (len(sums) == 0) &&
			s.NimSum() == xor && s.NumNonEmpty() == countAbove(s.plain, 0) && s.NumBig() == countAbove(s.plain, 1)
	})
}

func TestBalanced(t *testing.T) {
	eachSample(t, func(s sample) bool { return s.Balanced() == oracle.Balanced(s.plain, s.k) })
}

func TestNumberedCounters(t *testing.T) {
	agrees := func(s sample) bool {
		want := new(big.Int)
		for _, pile := range s.plain {
			want.Add(want, big.NewInt(int64(pile)))
		}
		total, ok := s.Total()
		if !ok || total == 0 {
			return ok == want.IsUint64() && (!ok || want.Sign() == 0)
		}
		for _, counter := range []uint64{0, s.r.Uint64N(total), total - 1} {
			counts, i, rest := make([]int, len(s.plain)), 0, counter
			for ; rest >= uint64(s.plain[i]); i++ {
				rest -= uint64(s.plain[i])
			}
			if counts[i] = s.plain[i] - int(rest); s.FromCounter(counter, total) != packed.NewCounts(counts) {
				return false
			}
		}
		return want.IsUint64() && total == want.Uint64()
	}
	eachSample(t, agrees)

	// Totals around the top bit of a lane, in any two lanes.
	r := rand.New(rand.NewPCG(8, 2))
	for _, size := range testkit.SmallGames {
		for range 500 {
			piles, total := make([]int, size.Piles), 1<<(min(size.Bits, testkit.MaxBits)-1)-r.IntN(2)
			part := r.IntN(total + 1)
			piles[r.IntN(size.Piles)] += part
			piles[r.IntN(size.Piles)] += total - part
			if !agrees(sample{pack(piles, 1), piles, 1, r}) {
				t.Fatalf("wrong on %v", piles)
			}
		}
	}
}

func TestMinus(t *testing.T) {
	eachSample(t, func(s sample) bool {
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
			if left != want || ok != legal || okIfLonger || s.Allows(c) != legal || s.FirstOutOfRange(c) != firstBad {
				return false
			}
		}
		return true
	})
}

// A draft must carry out any decisions, not only Moore's.
func TestDraft(t *testing.T) {
	eachSample(t, func(s sample) bool {
		k, left := min(s.k, len(s.plain)), slices.Clone(s.plain)
		draft, lowered := packed.NewDraft(s.Position, k), []int{}
		if len(left) == 0 {
			return draft.Start(s.Position) == 0
		}
		numColumns := draft.Start(s.Position)
		for column := numColumns - 1; column >= 0; column-- {
			var holders []int
			for i, pile := range left {
				if pile>>column&1 == 1 {
					holders = append(holders, i)
				}
			}
			if draft.Ones(column) != len(holders) {
				return false
			}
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
		return numColumns == bits.Len(uint(slices.Max(s.plain))) && draft.Counts() == packed.NewCounts(oracle.After(s.plain, left))
	})
}

func TestOdometer(t *testing.T) {
	eachSample(t, func(s sample) bool {
		if len(s.plain) > 65 {
			return true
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
			if !o.Next() || o.Counts != packed.NewCounts(counts) {
				return false
			}
			if steps++; steps == 200 {
				return true
			}
		}
		return !o.Next()
	})
}

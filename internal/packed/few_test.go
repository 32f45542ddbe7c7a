package packed_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/nimk/internal/drawindex"
	"example.com/nimk/internal/packed"
	"example.com/nimk/internal/testkit"
)

// seeded returns a source from which the kernel and the general code get the same index.
func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 15)) }

// checkFew holds the kernel against package drawindex, at every index or else a sample.
func checkFew(t *testing.T, piles []int, k int, wantOK bool) {
	p := pack(piles, k)
	ways, numDraws, ok := p.CountFew()
	if ok != wantOK {
		t.Fatalf("k=%d %v: CountFew reports %v, want %v", k, piles, ok, wantOK)
	}
	if !ok || p.AllEmpty() {
		return
	}
	check := func(index uint64, want []int) {
		if got := p.FewAt(ways, index); got != packed.NewCounts(want) {
			t.Fatalf("k=%d %v: FewAt(%d) = %v, want %v", k, piles, index, got.Unpack(nil), want)
		}
	}
	// Random goes further than At, which needs the count to fit an int.
	for seed := range uint64(20) {
		check(seeded(seed).Uint64N(numDraws), drawindex.Random(slices.Clone(piles), k, seeded(seed)))
	}
	want, fits := drawindex.Count(piles, k)
	if fits && numDraws != uint64(want) {
		t.Fatalf("k=%d %v: CountFew gives %d draws, want %d", k, piles, numDraws, want)
	}
	for i := range min(want, 1500) {
		for _, index := range []int{i, want - 1 - i} {
			counts, _ := drawindex.At(slices.Clone(piles), k, index)
			check(uint64(index), counts)
		}
	}
}

func TestFewAgreesWithTheGeneralCode(t *testing.T) {
	const most = 1<<15 - 1
	r := rand.New(rand.NewPCG(15, 1))
	for _, size := range testkit.SmallGames {
		for k := 1; k <= 5; k++ {
			full := testkit.Repeat(min(1<<size.Bits-1, most), size.Piles)
			checkFew(t, full, k, k <= 4)
			for i := range full { // one counter too many, for the kernel or for the lane
				over := slices.Clone(full)
				over[i]++
				checkFew(t, over, k, false)
			}
			for range 10 {
				checkFew(t, testkit.RandomPiles(r, size.Piles-r.IntN(size.Piles/2+1), 1+r.IntN(min(size.Bits, 3))), k, k <= 4)
			}
		}
	}
	checkFew(t, testkit.Repeat(1, packed.InlineLen+1), 2, false)
}

package arith

import (
	"math"
	"math/big"
	"testing"
)

func saturate(n *big.Int) uint64 {
	if !n.IsUint64() {
		return Saturated
	}
	return n.Uint64()
}

func TestBinomial(t *testing.T) {
	for _, n := range []int{0, 1, 2, 30, 66, 67, 68, 69, 200, 1 << 24} {
		for k := range min(n+2, 202) {
			if got, want := Binomial(n, k), saturate(new(big.Int).Binomial(int64(n), int64(k))); got != want {
				t.Errorf("Binomial(%d, %d) = %d, want %d", n, k, got, want)
			}
		}
	}
}

func TestWide(t *testing.T) {
	product := func(a, b int) *big.Int { return new(big.Int).Mul(big.NewInt(int64(a)), big.NewInt(int64(b))) }
	edges := []int{1, 2, 3, 1 << 24, math.MaxInt / 2, math.MaxInt}
	for _, a := range edges {
		for _, b := range edges {
			for _, c := range edges {
				x, y, bigX, bigY := Product(a, b), Product(b, c), product(a, b), product(b, c)
				sum := new(big.Int).Add(bigX, bigY)
				if x.Plus(y).Div(c) != saturate(sum.Div(sum, big.NewInt(int64(c)))) ||
					x.Plus(y).Minus(x) != y || x.Narrow() != saturate(bigX) {
					t.Errorf("%d·%d and %d·%d disagree with math/big", a, b, b, c)
				}
			}
		}
	}
}

func TestModulus(t *testing.T) {
	for _, m := range []int{2, 3, 4, 7, 13, 49, 256, 1 << 24, 1<<24 + 1, math.MaxInt32 - 1, math.MaxInt32} {
		for _, near := range []int{0, m, math.MaxInt32 / m * m, math.MaxInt32} {
			for n := max(near-50, 0); n >= 0 && n-near <= 50 && n <= math.MaxInt32; n++ {
				modulus, want := ModulusOf(m-1), (m-n%m)%m
				if got := modulus.Lacking(n); got != want || (modulus.Misfit(uint32(n)) == 0) != (want == 0) {
					t.Fatalf("%d mod %d: Lacking = %d, Misfit = %d; it lacks %d", n, m, got, modulus.Misfit(uint32(n)), want)
				}
			}
		}
	}
}

// A k far above the number of piles reaches Misfit as it was given.
func TestMisfitForAnyK(t *testing.T) {
	for _, k := range []int{math.MaxInt32, math.MaxInt>>31 | math.MaxInt32, math.MaxInt / 3, math.MaxInt - 1, math.MaxInt} {
		for _, n := range []uint32{0, 1, 2, 1 << 24, math.MaxInt32} {
			if misfit := ModulusOf(k).Misfit(n); (misfit == 0) != (uint64(n)%(uint64(k)+1) == 0) {
				t.Errorf("at k=%d, Misfit(%d) = %d", k, n, misfit)
			}
		}
	}
}

package bench

// The code that a user would otherwise write. The benchmarks race against it.

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/nimk"
	"example.com/nimk/internal/oracle"
	"example.com/nimk/internal/testkit"
)

func textbookColumns(piles []int) int {
	union := 0
	for _, pile := range piles {
		union |= pile
	}
	return bits.Len(uint(union))
}

func textbookSum(piles []int, column int) (sum int) {
	for _, pile := range piles {
		sum += pile >> (column & 63) & 1
	}
	return sum
}

func textbookSafe(piles []int, k int) bool {
	for column := range textbookColumns(piles) {
		if textbookSum(piles, column)%(k+1) != 0 {
			return false
		}
	}
	return true
}

// A plainSolver that is kept between calls reuses its slices.
type plainSolver struct{ left, lowered []int }

// win returns the piles that Moore's construction leaves, and whether they differ.
func (s *plainSolver) win(piles []int, k int) ([]int, bool) {
	left, lowered := append(s.left[:0], piles...), s.lowered[:0]
	if k == 1 {
		s.left = left
		return left, winByXor(left)
	}
	for column := textbookColumns(left) - 1; column >= 0; column-- {
		bit := 1 << (column & 63)
		switch surplus := textbookSum(left, column) % (k + 1); {
		case surplus == 0:
		case k+1-surplus <= len(lowered):
			for _, i := range lowered[:k+1-surplus] {
				left[i] |= bit
			}
		default:
			for i := 0; surplus > 0; i++ {
				if left[i]&bit != 0 {
					left[i] &^= bit | (bit - 1)
					lowered = append(lowered, i)
					surplus--
				}
			}
		}
	}
	s.left, s.lowered = left, lowered
	return left, len(lowered) > 0
}

func xor(piles []int) (sum int) {
	for _, pile := range piles {
		sum ^= pile
	}
	return sum
}

// winByXor makes a winning draw of ordinary Nim in place, if there is one.
func winByXor(piles []int) bool {
	if sum := xor(piles); sum != 0 {
		for i, pile := range piles {
			if pile^sum < pile {
				piles[i] ^= sum
				return true
			}
		}
	}
	return false
}

// onePass stands for the cost of reading the piles.
func onePass(piles []int) int {
	var a, b, c, d int
	for ; len(piles) >= 8; piles = piles[8:] {
		a ^= piles[0] ^ piles[4]
		b ^= piles[1] ^ piles[5]
		c ^= piles[2] ^ piles[6]
		d ^= piles[3] ^ piles[7]
	}
	for _, pile := range piles {
		a ^= pile
	}
	return a ^ b ^ c ^ d
}

// searchInts is negamax on one slice changed in place, with no cut-offs.
func searchInts(piles []int, k int, key []byte, known map[string]bool) bool {
	for i, pile := range piles {
		key[i] = byte(pile)
	}
	win, ok := known[string(key)]
	if !ok {
		saved := string(key)
		eachDrawInPlace(piles, k, func() { win = !searchInts(piles, k, key, known) || win })
		known[saved] = win
	}
	return win
}

// searchBytes is searchInts tuned further: the piles are their own key.
func searchBytes(piles []byte, k int, known map[string]bool) bool {
	win, ok := known[string(piles)]
	if !ok {
		eachDrawInPlace(piles, k, func() { win = !searchBytes(piles, k, known) || win })
		known[string(piles)] = win
	}
	return win
}

func eachDrawInPlace[Pile byte | int](piles []Pile, k int, visit func()) {
	for i, pile := range piles {
		for left := Pile(0); left < pile; left++ {
			piles[i] = left
			visit()
			if k > 1 {
				eachDrawInPlace(piles[i+1:], k-1, visit)
			}
		}
		piles[i] = pile
	}
}

// memoisedMex is the Grundy value of four sorted piles at k=2.
func memoisedMex(piles [4]int, known map[[4]int]int) int {
	if value, ok := known[piles]; ok {
		return value
	}
	reached := make([]bool, piles[0]+piles[1]+piles[2]+piles[3]+1)
	left := piles
	eachDrawInPlace(left[:], 2, func() {
		next := left
		slices.Sort(next[:])
		reached[memoisedMex(next, known)] = true
	})
	known[piles] = slices.Index(reached, false)
	return known[piles]
}

// slicePlayout plays uniform draws at k=1 to the end, and counts them.
func slicePlayout(piles []int, r *rand.Rand) (draws int) {
	total := 0
	for _, pile := range piles {
		total += pile
	}
	for ; total > 0; draws++ {
		i, pick := 0, r.IntN(total)
		for ; pick >= piles[i]; i++ {
			pick -= piles[i]
		}
		piles[i] -= pick + 1
		total -= pick + 1
	}
	return draws
}

// tablePlayout plays uniform draws at any k to the end, and counts them. Row i of the
// table, which has k+1 columns, is the ways to draw from at most so many of piles[i:].
func tablePlayout(piles []int, k int, table []uint64, r *rand.Rand) (draws int) {
	for i := range table {
		table[i] = 1
	}
	for ; ; draws++ {
		for i := len(piles) - 1; i >= 0; i-- {
			row, after, pile := table[i*(k+1):][:k+1], table[(i+1)*(k+1):][:k+1], uint64(piles[i])
			for j := 1; j < len(row); j++ {
				row[j] = after[j] + pile*after[j-1]
			}
		}
		if table[k] == 1 {
			return draws
		}
		for i, j, rank := 0, k, 1+r.Uint64N(table[k]-1); rank > 0; i++ {
			if at := (i+1)*(k+1) + j; rank >= table[at] {
				rank -= table[at]
				piles[i] -= 1 + int(rank/table[at-1])
				rank %= table[at-1]
				j--
			}
		}
	}
}

// A race is fair only if both sides do the same job.
func TestBaselinesAgreeWithLibrary(t *testing.T) {
	var plain plainSolver
	for _, s := range grid {
		if s.piles > 1000 {
			continue
		}
		for _, safe := range []bool{false, true} {
			c := s.fill(safe)
			if c.verdicts() != c.plainVerdicts() {
				t.Errorf("%v: the verdicts differ", s)
			}
			for i, p := range c.positions[:50] {
				left, ok := plain.win(c.lists[i], s.k)
				d := nimk.NewDraw(oracle.After(c.lists[i], left)...)
				if ok == safe || ok && !nimk.IsSafe(testkit.MustApply(t, p, d)) {
					t.Errorf("%v: the baseline leaves %v, %v", p, left, ok)
				}
			}
		}
	}

	ours, ints, bytes := map[nimk.Position]bool{}, map[string]bool{}, map[string]bool{}
	negamax(testkit.Normal(2, 2, 3, 4, 5), ours)
	searchInts([]int{2, 3, 4, 5}, 2, make([]byte, 4), ints)
	searchBytes([]byte{2, 3, 4, 5}, 2, bytes)
	for p, win := range ours {
		key := []byte{byte(p.Pile(0)), byte(p.Pile(1)), byte(p.Pile(2)), byte(p.Pile(3))}
		if win == nimk.IsSafe(p) || ints[string(key)] != win || bytes[string(key)] != win || len(ints) != len(ours) || len(bytes) != len(ours) {
			t.Fatalf("the searches disagree at %v", p)
		}
	}

	for _, p := range playouts[1:] { // the same ranks give the same games
		ourSource, theirSource := rand.New(rand.NewPCG(1, 2)), rand.New(rand.NewPCG(1, 2))
		for range 100 {
			if playout(p, ourSource) != tablePlayout(p.Piles(), p.K(), make([]uint64, (p.Len()+1)*(p.K()+1)), theirSource) {
				t.Fatalf("the playouts of %v differ", p)
			}
		}
	}

	value, err := nimk.Grundy(t.Context(), testkit.Normal(2, 3, 6, 8, 9))
	if want := memoisedMex([4]int{3, 6, 8, 9}, map[[4]int]int{}); value != want || err != nil {
		t.Errorf("Grundy = %d, %v; the mex is %d", value, err, want)
	}
}

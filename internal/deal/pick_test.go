package deal

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// Families small enough to list never need more than one word.
func TestLongNumbersAreUniform(t *testing.T) {
	p := picker{r: rand.New(rand.NewPCG(15, 2))}
	for _, shift := range []uint{0, 30, 31, 61, 62, 63, 64, 126, 127, 200} {
		const tries = 3000
		n := new(big.Int).Lsh(big.NewInt(3), shift)
		thirds, ones := map[int64]int{}, make([]int, shift)
		for range tries {
			p.setBelow(n)
			thirds[new(big.Int).Rsh(&p.number, shift).Int64()]++
			for i := range ones {
				ones[i] += int(p.number.Bit(i))
			}
		}
		const slack = 130 // nearly five standard deviations
		if len(thirds) != 3 || min(thirds[0], thirds[1], thirds[2]) < tries/3-slack {
			t.Errorf("below 3·2^%d, the thirds came up %v times", shift, thirds)
		}
		for i, count := range ones {
			if count < tries/2-slack || count > tries/2+slack {
				t.Errorf("below 3·2^%d, bit %d was set %d times in %d", shift, i, count, tries)
			}
		}
	}
}

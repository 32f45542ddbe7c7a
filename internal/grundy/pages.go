package grundy

import (
	"math/bits"

	"example.com/nimk/internal/search"
)

// bitsets is a list of equally long bitsets. It is allocated in pages, because
// zeroing it in one piece would hold up cancellation for too long.
type bitsets struct {
	pages [][]uint64
	words int // in each bitset
	shift int // a page has 2^shift bitsets
}

func newBitsets(meter *search.Meter, count, words int) (bitsets, error) {
	const pageBits = 17 // 2^17 words are one mebibyte
	b := bitsets{words: words, shift: max(0, pageBits-bits.Len(uint(words)))}
	for ; count > 0; count -= 1 << b.shift {
		size := min(count, 1<<b.shift) * words
		if err := meter.Spend(8 * uint64(size)); err != nil {
			return bitsets{}, err
		}
		b.pages = append(b.pages, make([]uint64, size))
	}
	return b, nil
}

func (b *bitsets) at(i int) []uint64 {
	shift := b.shift & 31
	return b.pages[i>>shift][i&(1<<shift-1)*b.words:][:b.words]
}

func join(into, from []uint64) {
	for i, word := range from[:len(into)] {
		into[i] |= word
	}
}

// leastMissing returns the lowest clear bit of a bitset whose words lie a stride
// apart. There must be one.
func leastMissing(words []uint64, stride int) int {
	i := 0
	for ^words[i*stride] == 0 {
		i++
	}
	return 64*i + bits.TrailingZeros64(^words[i*stride])
}

// values is a list of Grundy values. It grows by pages, so that it is never copied.
type values [][]uint16

const valuesPerPage = 1 << 15

func (v *values) append(value int) {
	if len(*v) == 0 {
		*v = values{nil} // the first page grows, as most tables are small
	} else if len((*v)[len(*v)-1]) == valuesPerPage {
		*v = append(*v, make([]uint16, 0, valuesPerPage))
	}
	page := &(*v)[len(*v)-1]
	*page = append(*page, uint16(value))
}

func (v values) at(i int) int { return int(v[i/valuesPerPage][i%valuesPerPage]) }

package packed

import (
	"strings"
)

// Long piles are kept in planes. Plane b holds byte b of every pile, padded to
// whole words, and the last plane is not all zero. Small piles thus take one
// byte each, and the low columns can be summed without reading the high ones.

const (
	wordSize = 8
	allBytes = 0x0101010101010101
)

// load returns the first eight bytes of s. It compiles to one instruction.
func load(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

func (p Position) numPlanes() int { return int(p.hi >> sizeShift & 63) }
func (p Position) stride() int    { return (int(uint32(p.hi)) + wordSize - 1) &^ (wordSize - 1) }

func (p Position) plane(b int) string { return p.planes[b*p.stride():][:p.stride()] }

func (p Position) longAt(i int) (pile int) {
	stride := p.stride()
	for at := len(p.planes) - stride + i; uint(at) < uint(len(p.planes)); at -= stride {
		pile = pile<<8 | int(p.planes[at])
	}
	return pile
}

func newLongPosition(piles []int, k, numPlanes int) Position {
	p := Position{lo: uint64(k), hi: longFlag | uint64(numPlanes)<<sizeShift | uint64(len(piles))}
	var planes strings.Builder
	planes.Grow(numPlanes * p.stride())
	batch := make([]byte, 0, 256)
	for b := range numPlanes {
		for start := 0; start < len(piles); start += cap(batch) {
			planes.Write(appendPlane(batch, piles[start:min(start+cap(batch), len(piles))], b))
		}
	}
	p.planes = planes.String()
	return p
}

// appendPlane appends byte b of each pile, and zeros to fill the last word.
func appendPlane(plane []byte, piles []int, b int) []byte {
	shift := b & 7 * 8
	for len(piles) > 0 {
		var v [wordSize]int
		if len(piles) >= wordSize {
			v, piles = [wordSize]int(piles), piles[wordSize:]
		} else {
			piles = piles[copy(v[:], piles):]
		}
		plane = append(plane, byte(v[0]>>shift), byte(v[1]>>shift), byte(v[2]>>shift), byte(v[3]>>shift),
			byte(v[4]>>shift), byte(v[5]>>shift), byte(v[6]>>shift), byte(v[7]>>shift))
	}
	return plane
}

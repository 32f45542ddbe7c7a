package packed

// This file sums the eight columns of a plane in one pass.

const (
	everyPair   = 0x55 * allBytes
	lowPairs    = 0x33 * allBytes
	everyNibble = 0x11 * allBytes
	lowNibbles  = 0x0f * allBytes

	tallyLimit = 15
	blockSize  = 16 * wordSize
)

// A tally is 64 four-bit sums, one for each bit of a word: a counts bits 0
// and 4 of each byte, b bits 1 and 5, and so on. It holds tallyLimit words.
type tally struct{ a, b, c, d uint64 }

func (t tally) add(w uint64) tally {
	return tally{t.a + w&everyNibble, t.b + w>>1&everyNibble, t.c + w>>2&everyNibble, t.d + w>>3&everyNibble}
}

// addTwo is add twice, with the first step shared in two-bit sums.
func (t tally) addTwo(v, w uint64) tally {
	even, odd := v&everyPair+w&everyPair, v>>1&everyPair+w>>1&everyPair
	a, b := even&lowPairs, odd&lowPairs
	return tally{t.a + a, t.b + b, t.c + (even-a)>>2, t.d + (odd-b)>>2}
}

// inlineTally is addTwo for inline piles, where the empty high half of hi lets
// the odd bits be found by subtraction.
func inlineTally(lo, hi uint64) tally {
	even := lo&everyPair + hi&everyPair
	odd := (lo + hi - even) >> 1
	a, b := even&lowPairs, odd&lowPairs
	return tally{a, b, (even - a) >> 2, (odd - b) >> 2}
}

func (t tally) doubled() tally { return tally{2 * t.a, 2 * t.b, 2 * t.c, 2 * t.d} }

// planeSums is how many bytes of a plane have each bit.
type planeSums [8]uint32

// count sets the sums, which must be zero, from the bytes of plane.
func (sums *planeSums) count(plane string) {
	if whole := len(plane) &^ (blockSize - 1); whole > 0 {
		sums.countBlocks(plane[:whole])
		plane = plane[whole:]
	}
	var t tally
	for ; len(plane) > 2*wordSize; plane = plane[2*wordSize:] {
		t = t.addTwo(load(plane[:8]), load(plane[8:16]))
	}
	if len(plane) == 2*wordSize {
		t = t.addTwo(load(plane[:8]), load(plane[8:16]))
	} else if len(plane) == wordSize {
		t = t.add(load(plane))
	}
	sums.collect(t)
}

// countBlocks keeps the low four bits of 64 running counts bit-sliced, one word
// for each weight, so that only one word in sixteen needs to be tallied.
func (sums *planeSums) countBlocks(s string) {
	var ones, twos, fours, eights uint64
	for len(s) >= blockSize {
		var sixteens tally
		for i := 0; i < tallyLimit && len(s) >= blockSize; i++ {
			var a2, b2, a4, b4, a8, b8, carry uint64
			a2, ones = addBits(ones, load(s[0:8]), load(s[8:16]))
			b2, ones = addBits(ones, load(s[16:24]), load(s[24:32]))
			a4, twos = addBits(twos, a2, b2)
			a2, ones = addBits(ones, load(s[32:40]), load(s[40:48]))
			b2, ones = addBits(ones, load(s[48:56]), load(s[56:64]))
			b4, twos = addBits(twos, a2, b2)
			a8, fours = addBits(fours, a4, b4)
			a2, ones = addBits(ones, load(s[64:72]), load(s[72:80]))
			b2, ones = addBits(ones, load(s[80:88]), load(s[88:96]))
			a4, twos = addBits(twos, a2, b2)
			a2, ones = addBits(ones, load(s[96:104]), load(s[104:112]))
			b2, ones = addBits(ones, load(s[112:120]), load(s[120:128]))
			b4, twos = addBits(twos, a2, b2)
			b8, fours = addBits(fours, a4, b4)
			carry, eights = addBits(eights, a8, b8)
			sixteens = sixteens.add(carry)
			s = s[blockSize:]
		}
		sums.collect(sixteens)
	}
	for j := range sums {
		sums[j] *= 16
	}
	sums.collect(tally{}.add(eights).doubled().add(fours).doubled().add(twos).doubled().add(ones))
}

// addBits is a carry-save adder: it adds three words in each bit separately.
func addBits(a, b, c uint64) (carry, sum uint64) {
	// Unless all three agree, the carry is the opposite of the sum. Put that
	// way, it needs no register copies on two-operand machines.
	ab := a ^ b
	disagree := ab | (a ^ c)
	sum = ab ^ c
	return disagree ^ sum, sum
}

// collect adds t to the sums.
func (sums *planeSums) collect(t tally) {
	sums[0] += uint32(sumBytes(t.a & lowNibbles))
	sums[1] += uint32(sumBytes(t.b & lowNibbles))
	sums[2] += uint32(sumBytes(t.c & lowNibbles))
	sums[3] += uint32(sumBytes(t.d & lowNibbles))
	sums[4] += uint32(sumBytes(t.a >> 4 & lowNibbles))
	sums[5] += uint32(sumBytes(t.b >> 4 & lowNibbles))
	sums[6] += uint32(sumBytes(t.c >> 4 & lowNibbles))
	sums[7] += uint32(sumBytes(t.d >> 4 & lowNibbles))
}

// sumBytes returns the total of the bytes, which must be below 256.
func sumBytes(w uint64) uint64 { return w * allBytes >> 56 }

// remove takes the low byte of b out of the sums.
func (sums *planeSums) remove(b uint32) {
	sums[0] -= b & 1
	sums[1] -= b >> 1 & 1
	sums[2] -= b >> 2 & 1
	sums[3] -= b >> 3 & 1
	sums[4] -= b >> 4 & 1
	sums[5] -= b >> 5 & 1
	sums[6] -= b >> 6 & 1
	sums[7] -= b >> 7 & 1
}

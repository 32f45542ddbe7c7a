package packed

import "example.com/nimk/internal/arith"

// Balanced reports whether every column sum is a multiple of k+1. It works up
// from the lowest column, some at a time, and stops at the first that fail.
func (p Position) Balanced() bool {
	l, hi := layoutOf(p.hi), p.hi&lowHalf
	switch {
	case p.hi < longFlag: // inline, and k is 1
		return xorLanes(p.lo^hi, l.width) == 0
	case p.isLong():
		return p.longBalanced()
	case l.width < 8:
		return narrowBalanced(p.lo, hi, l.units, arith.ModulusOf(int(p.hi>>kShift)+1))
	}
	// Totalling the lanes of a tally leaves each column's sum in a nibble: a has columns
	// 0, 4, 8 and so on, b has 1, 5, 9, and c and d the rest. One look-up judges two sums.
	// For the piles 3, 5, 23, or 00011, 00101, 10111, at k=2:
	//
	//	a = 0x13   b = 0x02   c = 0x02   d = 0x00    the sums
	//	       1          1          1          0    in unbalanced: 1, 2 and 2 fail
	t, row, last := inlineTally(p.lo, hi), &unbalanced[min(p.hi>>kShift, maxWide-1)], -l.width&63
	a, b, c, d := t.a*l.units>>last, t.b*l.units>>last, t.c*l.units>>last, t.d*l.units>>last
	for row[uint8(a)]|row[uint8(b)]|row[uint8(c)]|row[uint8(d)] == 0 {
		if a|b|c|d <= 0xff {
			return true
		}
		a, b, c, d = a>>8, b>>8, c>>8, d>>8
	}
	return false
}

// narrowBalanced checks lanes of two or four bits.
func narrowBalanced(lo, hi, units uint64, m arith.Modulus) bool {
	misfit := m.Misfit(uint32(ones(lo, hi, units))) | m.Misfit(uint32(ones(lo, hi, units<<1)))
	if units == everyNibble {
		misfit |= m.Misfit(uint32(ones(lo, hi, units<<2))) | m.Misfit(uint32(ones(lo, hi, units<<3)))
	}
	return misfit == 0
}

// maxWide is the most piles that have lanes of a byte or more. Their column sums
// fit in nibbles.
const maxWide = inlineBits / 8

// unbalanced[k-1][b] is 1 unless both nibbles of b are multiples of k+1. On up to
// maxWide piles, every larger k acts as the last row does.
var unbalanced = func() (table [maxWide][256]uint8) {
	for row := range table {
		for b := range table[row] {
			table[row][b] = 1
		}
		for high := 0; high < 16; high += row + 2 {
			for low := 0; low < 16; low += row + 2 {
				table[row][high<<4|low] = 0
			}
		}
	}
	return table
}()

// longBalanced judges each plane alone, as no column spans two. The piles 3, 261, 7
// are balanced if the bytes 3, 5, 7 are, and then the bytes 0, 1, 0.
func (p Position) longBalanced() bool {
	k, stride := p.K(), p.stride()
	for rest := p.planes; rest != ""; rest = rest[stride:] {
		var ok bool
		switch plane := rest[:stride]; {
		case k == 1:
			ok = xorBytes(plane) == 0
		case p.hi&lowHalf <= maxWide: // the plane is like inline piles with lanes of a byte
			hi := uint64(min(k-1, maxWide))<<kShift | maxWide<<sizeShift
			if stride > wordSize {
				hi |= load(plane[wordSize:])
			}
			ok = Position{lo: load(plane), hi: hi}.Balanced()
		default:
			ok = planeBalanced(plane, arith.ModulusOf(k))
		}
		if !ok {
			return false
		}
	}
	return true
}

func planeBalanced(plane string, m arith.Modulus) bool {
	var s planeSums
	s.count(plane)
	return m.Misfit(s[0])|m.Misfit(s[1])|m.Misfit(s[2])|m.Misfit(s[3])|
		m.Misfit(s[4])|m.Misfit(s[5])|m.Misfit(s[6])|m.Misfit(s[7]) == 0
}

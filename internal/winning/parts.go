package winning

import "iter"

// A part is some of the piles in one class. A list of parts ascends by class.
type part struct{ class, piles int32 }

// A selection is some piles from the part at an index.
type selection struct{ index, piles int32 }

// selections yields each way to select exactly wanted piles from the parts, which have
// available in all. It lists them in buf. Two piles from parts of 2, 1 and 1 are 2+0+0,
// then 1+1+0, 1+0+1 and 0+1+1.
//
// It keeps no stack of calls, which for a large k would outgrow everything else.
func selections(parts []part, available, wanted int, buf []selection) iter.Seq[[]selection] {
	return func(yield func([]selection) bool) {
		chosen, i := buf[:0], 0 // available counts the piles from part i on
	selecting:
		for {
			for ; wanted > 0; i++ { // take from the earliest parts
				n := min(int(parts[i].piles), wanted)
				chosen = append(chosen, selection{int32(i), int32(n)})
				available, wanted = available-int(parts[i].piles), wanted-n
			}
			if !yield(chosen) {
				return
			}
			// Give back the latest parts, until those after one can stand in for a pile of it.
			for len(chosen) > 0 {
				last := chosen[len(chosen)-1]
				for chosen = chosen[:len(chosen)-1]; i > int(last.index)+1; i-- {
					available += int(parts[i-1].piles)
				}
				if wanted < available {
					if wanted++; last.piles > 1 {
						chosen = append(chosen, selection{last.index, last.piles - 1})
					}
					continue selecting
				}
				wanted += int(last.piles)
			}
			return
		}
	}
}

package winning

import "iter"

// A part is some of the piles in one class. A list of parts ascends by class.
type part struct{ class, piles int32 }

// selections yields each way to select wanted piles from the parts, which have available
// in all. It lists them in buf, with each part's index in place of its class.
//
// It keeps no stack of calls, which for a large k would outgrow everything else.
func selections(parts []part, available, wanted int, buf []part) iter.Seq[[]part] {
	return func(yield func([]part) bool) {
		chosen, i := buf[:0], 0 // available counts the piles from part i on
		for {
			for ; wanted > 0; i++ { // take from the earliest parts
				n := min(int(parts[i].piles), wanted)
				chosen = append(chosen, part{int32(i), int32(n)})
				available, wanted = available-int(parts[i].piles), wanted-n
			}
			if !yield(chosen) {
				return
			}
			for { // give back from the latest, until the parts after it can make up for that
				if len(chosen) == 0 {
					return
				}
				last := &chosen[len(chosen)-1]
				for ; i > int(last.class)+1; i-- {
					available += int(parts[i-1].piles)
				}
				canMakeUp, n := wanted < available, last.piles
				if canMakeUp {
					n = 1
				}
				if wanted, last.piles = wanted+int(n), last.piles-n; last.piles == 0 {
					chosen = chosen[:len(chosen)-1]
				}
				if canMakeUp {
					break
				}
			}
		}
	}
}

package search

// A Group is some piles of one size.
type Group struct{ Size, NumPiles int }

// The costs of reading Game.Piles and grouping them.
const (
	StepsPerPile  = 32
	BytesPerGroup = 16

	// More than manySizes different piles mean a trial, whatever the estimate would be.
	// So a hopeless job is refused before its groups have filled the memory.
	manySizes = 1 << 14

	stepsPerCacheMiss = 160
	stepsPerSize      = 64
	bytesPerSize      = 80 // in a map, with the tables that it has outgrown
)

// Groups returns a Group for each size of non-empty pile. Their order does not depend
// on that of the piles: sizes that agree in their lowest columns are neighbours.
//
// More than manySizes sizes put the job on trial there and then.
func (g Game) Groups(meter *Meter, job string) ([]Group, error) {
	numOfSize, err := g.countSizes(meter, job)
	if err != nil {
		return nil, err
	}
	groups := make([]Group, 0, len(numOfSize))
	for size, numPiles := range numOfSize {
		groups = append(groups, Group{size, numPiles})
	}
	meter.Release(bytesPerSize * uint64(len(groups)))
	return groups, sortFromColumn(meter, groups, 0)
}

func (g Game) countSizes(meter *Meter, job string) (map[int]int, error) {
	// The reading is paid for in advance, so that a trial which cannot afford it never
	// starts. Empty piles are left out of that, as they must not change an outcome.
	meter.used.Add(uint64(g.NonEmpty), StepsPerPile, 0)
	numOfSize, reading := map[int]int{}, NewMeter(meter.ctx)
	for _, pile := range g.Piles {
		if err := reading.Spend(StepsPerPile); err != nil {
			return nil, err
		}
		if pile == 0 {
			continue
		}
		numSizes := len(numOfSize)
		if numOfSize[pile]++; len(numOfSize) == numSizes {
			continue
		}
		if numSizes == manySizes {
			meter.used.Add(uint64(g.NonEmpty), stepsPerCacheMiss, 0)
			if err := meter.startTrial(g, job); err != nil {
				return nil, err
			}
		}
		meter.used.Steps += stepsPerSize
		if err := meter.Hold(bytesPerSize + BytesPerGroup); err != nil {
			return nil, err
		}
	}
	return numOfSize, nil
}

// sortFromColumn orders groups by their bit in the column, then by the one above, and
// so on. Unlike slices.SortFunc, it can be cancelled.
func sortFromColumn(meter *Meter, groups []Group, column int) error {
	const stepsPerGroup = 4
	if len(groups) < 2 {
		return nil
	}
	if err := meter.Spend(stepsPerGroup * uint64(len(groups))); err != nil {
		return err
	}
	zeros := 0
	for i, group := range groups {
		groups[i], groups[zeros] = groups[zeros], group
		zeros += 1 - group.Size>>column&1
	}
	if err := sortFromColumn(meter, groups[:zeros], column+1); err != nil {
		return err
	}
	return sortFromColumn(meter, groups[zeros:], column+1)
}

package remoteness

import (
	"context"
	"slices"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
	"example.com/nimk/internal/sparse"
)

// FastestWin returns the winning draw that takes the most counters. The game
// must be unsafe, with more than k piles above one counter, so that misère
// makes no difference to which draws win.
func FastestWin(ctx context.Context, g search.Game) ([]sparse.Take, error) {
	meter := search.NewMeter(ctx)
	if g.K == 1 {
		return fastestInNim(meter, g)
	}
	groups, err := groupEqualPiles(meter, g)
	if err != nil {
		return nil, err
	}
	if _, err := lengthAfter(g, leastLeft(g, groups)); err != nil {
		return nil, err
	}
	s := setSearch{Game: g, meter: meter, groups: groups}
	if err := s.extend(0, g.NonEmpty, g.K); err != nil {
		return nil, err
	}
	return assign(meter, g, s.best)
}

// leastLeft returns the total without the k largest piles, which no draw goes below.
func leastLeft(g search.Game, groups []run) arith.Wide {
	left, wanted := g.Total(), g.K
	for _, group := range groups {
		n := min(group.count, wanted)
		left, wanted = left.Minus(arith.Product(group.size, n)), wanted-n
	}
	return left
}

// fastestInNim needs no search: each pile has at most one winning draw.
func fastestInNim(meter *search.Meter, g search.Game) ([]sparse.Take, error) {
	nimSum := g.NimSum()
	var best sparse.Take
	for i, pile := range g.Piles {
		if err := meter.Spend(search.StepsPerPile); err != nil {
			return nil, err
		}
		if count := pile - (pile ^ nimSum); count > best.Count {
			best = sparse.Take{Pile: i, Count: count}
		}
	}
	return []sparse.Take{best}, nil
}

// A run is some piles of one size that are all treated alike.
type run struct {
	size, count int
	taken       int // from each of them
}

// A setSearch tries each set of k piles: it empties them, and then puts back
// the bits that make the position safe.
type setSearch struct {
	search.Game
	meter  *search.Meter
	groups []run // all the non-empty piles, emptied, largest first
	chosen []run // part of each of some groups

	best      []run
	bestTaken arith.Wide

	runs, refilled, merged []run // buffers for refill
}

// extend tries each way to choose wanted more piles from groups[first:], which
// hold available piles in all.
func (s *setSearch) extend(first, available, wanted int) error {
	if wanted == 0 {
		s.tryChosen()
		return s.meter.Spend(stepsPerSet(s.Game, len(s.groups)))
	}
	for i := first; available >= wanted; i++ {
		group := s.groups[i]
		available -= group.count
		for n := max(1, wanted-available); n <= min(group.count, wanted); n++ {
			s.chosen = append(s.chosen, run{group.size, n, group.taken})
			if err := s.extend(i+1, available, wanted-n); err != nil {
				return err
			}
			s.chosen = s.chosen[:len(s.chosen)-1]
		}
	}
	return nil
}

func (s *setSearch) tryChosen() {
	s.runs = append(s.runs[:0], s.chosen...)
	for column, sum := range slices.Backward(s.Sums) {
		for _, r := range s.chosen {
			sum -= r.size >> column & 1 * r.count
		}
		if surplus := sum % (s.K + 1); surplus > 0 && !s.refill(1<<column, s.K+1-surplus) {
			return
		}
	}
	var taken arith.Wide
	for _, r := range s.runs {
		taken = taken.Plus(arith.Product(r.taken, r.count))
	}
	if s.bestTaken.Less(taken) {
		s.best, s.bestTaken = append(s.best[:0], s.runs...), taken
	}
}

// refill puts bit back in the n chosen piles that have had the most taken, and
// reports whether they had room. It keeps s.runs in descending order of taken.
func (s *setSearch) refill(bit, n int) bool {
	refilled, rest := s.refilled[:0], s.runs
	for n > 0 {
		r := &rest[0]
		if r.taken < bit {
			return false
		}
		count := min(n, r.count)
		refilled = append(refilled, run{r.size, count, r.taken - bit})
		n -= count
		if r.count -= count; r.count == 0 {
			rest = rest[1:]
		}
	}
	merged := s.merged[:0]
	for _, r := range refilled {
		for len(rest) > 0 && rest[0].taken > r.taken {
			merged, rest = append(merged, rest[0]), rest[1:]
		}
		merged = append(merged, r)
	}
	s.runs, s.refilled, s.merged = append(merged, rest...), refilled, s.runs
	return true
}

// assign gives each run's count to the first piles of its size.
func assign(meter *search.Meter, g search.Game, runs []run) ([]sparse.Take, error) {
	bySize, touched := map[int][]run{}, 0
	for _, r := range runs {
		if r.taken > 0 {
			bySize[r.size] = append(bySize[r.size], r)
			touched += r.count
		}
	}
	takes := make([]sparse.Take, 0, touched)
	for i, pile := range g.Piles {
		if err := meter.Spend(search.StepsPerPile); err != nil {
			return nil, err
		}
		if open := bySize[pile]; len(open) > 0 {
			takes = append(takes, sparse.Take{Pile: i, Count: open[0].taken})
			if open[0].count--; open[0].count == 0 {
				bySize[pile] = open[1:]
			}
		}
	}
	return takes, nil
}

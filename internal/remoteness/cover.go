package remoteness

import "example.com/nimk/internal/search"

// A coverSearch keeps a cover: at most k piles that hold the surplus of ones in each of
// some columns. Finding one is set multicover, so it backtracks.
type coverSearch struct {
	search.Game
	meter   *search.Meter
	groups  []search.Group // all the piles; every level reorders this one slice
	cover   []search.Group
	covered columns
	buf     []search.Group // for the next cover
}

func newCoverSearch(meter *search.Meter, g search.Game, groups []search.Group) (*coverSearch, error) {
	longest := min(g.K, len(groups))
	if err := meter.Hold(2 * search.BytesPerGroup * uint64(longest)); err != nil {
		return nil, err
	}
	return &coverSearch{g, meter, groups, make([]search.Group, 0, longest), 0, make([]search.Group, 0, longest)}, nil
}

// coverAlso reports whether k piles can cover one more column, and if so keeps them.
func (s *coverSearch) coverAlso(column int) (bool, error) {
	if onesIn(s.cover, column) < s.Surplus(column) {
		cover, ok, err := s.demandOf(s.covered|1<<column).meet(s.meter, s.groups, 0)
		if !ok {
			return false, err
		}
		s.cover, s.buf = cover, s.cover
	}
	s.covered |= 1 << column
	return true, s.meter.Spend(stepsPerCandidate * uint64(len(s.cover)))
}

func (s *coverSearch) demandOf(wanted columns) demand {
	d := demand{chosen: s.buf[:0], room: s.K}
	for column := range wanted.all() {
		if surplus := s.Surplus(column); surplus > 0 {
			d.open |= 1 << column
			d.need[column], d.spare[column] = int32(surplus), int32(s.Sums[column]-surplus)
		}
	}
	return d
}

// A demand is the start of a cover, and what that leaves for some candidates to do.
type demand struct {
	chosen []search.Group
	room   int       // k less the piles chosen
	open   columns   // those that still need ones
	need   [64]int32 // how many
	spare  [64]int32 // how many more than that the candidates hold
}

const (
	stepsPerPass       = 100
	stepsPerOpenColumn = 2
	stepsPerCandidate  = 6
	bytesPerLevel      = 4 << 10 // of a stack that grows by doubling
)

// meet completes the cover from the candidates, or reports false. leftOver is the ones
// of a pile that completes no cover, so that no pile with only some of them does either.
func (d demand) meet(meter *search.Meter, candidates []search.Group, leftOver columns) ([]search.Group, bool, error) {
	for before := -1; len(candidates) != before; {
		if d.isImpossible() {
			return nil, false, meter.Spend(stepsPerPass)
		}
		if d.open == 0 {
			return d.chosen, true, nil
		}
		before, candidates = len(candidates), d.narrow(candidates, leftOver)
		steps := stepsPerPass + stepsPerCandidate*before + stepsPerOpenColumn*d.open.len()*(1+before-len(candidates))
		if err := meter.Spend(uint64(steps)); err != nil {
			return nil, false, err
		}
	}
	if !d.isWithinReach(candidates) {
		return nil, false, nil
	}
	if err := meter.Hold(bytesPerLevel); err != nil {
		return nil, false, err
	}
	defer meter.Release(bytesPerLevel)

	richest, others := d.splitRichest(candidates)
	fewest, most := d.worthChoosing(richest)
	for n := most; n >= fewest; n-- {
		next, leftOver := d, columns(0)
		if n > 0 {
			next.choose(search.Group{Size: richest.Size, NumPiles: n})
		}
		if n < richest.NumPiles { // one more has been tried, or is not worth choosing
			next.drop(search.Group{Size: richest.Size, NumPiles: richest.NumPiles - n})
			leftOver = onesOf(richest)
		}
		if cover, ok, err := next.meet(meter, others, leftOver); ok || err != nil {
			return cover, ok, err
		}
	}
	return nil, false, nil
}

// isImpossible reports whether a column needs more than the room, or than the candidates hold.
func (d *demand) isImpossible() bool {
	for column := range d.open.all() {
		if int(d.need[column]) > d.room || d.spare[column] < 0 {
			return true
		}
	}
	return d.room < 0
}

// narrow chooses the candidates that a cover must have, drops those that it cannot
// use, and returns the rest.
func (d *demand) narrow(candidates []search.Group, leftOver columns) []search.Group {
	var needRoom, needAll columns // those that need a 1 from every pile still to be chosen, and every 1 that is left
	for column := range d.open.all() {
		if int(d.need[column]) == d.room {
			needRoom |= 1 << column
		}
		if d.spare[column] == 0 {
			needAll |= 1 << column
		}
	}
	numKept := 0
	for i, g := range candidates {
		switch ones := onesOf(g) & d.open; {
		case ones&needAll != 0:
			d.choose(g)
		case needRoom&^ones != 0, ones&^leftOver == 0:
			d.drop(g)
		default:
			candidates[i], candidates[numKept] = candidates[numKept], g
			numKept++
		}
	}
	return candidates[:numKept]
}

func (d *demand) choose(g search.Group) {
	if d.room -= g.NumPiles; d.room >= 0 { // else d is impossible, and chosen must not outgrow k
		d.chosen = append(d.chosen, g)
	}
	for column := range (onesOf(g) & d.open).all() {
		if d.need[column] -= int32(g.NumPiles); d.need[column] <= 0 {
			d.open &^= 1 << column
		}
	}
}

func (d *demand) drop(g search.Group) {
	for column := range (onesOf(g) & d.open).all() {
		d.spare[column] -= int32(g.NumPiles)
	}
}

// isWithinReach reports whether the candidates with the most ones in open columns, as
// many as there is room for, hold as many as are needed in all.
func (d *demand) isWithinReach(candidates []search.Group) bool {
	var numWith [64]int32 // so many ones
	for _, g := range candidates {
		numWith[(onesOf(g)&d.open).len()&63] += int32(g.NumPiles)
	}
	need := 0
	for column := range d.open.all() {
		need += int(d.need[column])
	}
	for ones, room := d.open.len(), d.room; ones > 0 && room > 0; ones-- {
		n := min(room, int(numWith[ones]))
		need, room = need-n*ones, room-n
	}
	return need <= 0
}

// splitRichest returns the candidate with the most ones in open columns, and the others.
func (d *demand) splitRichest(candidates []search.Group) (richest search.Group, others []search.Group) {
	best, most := 0, 0
	for i, g := range candidates {
		if ones := (onesOf(g) & d.open).len(); ones > most {
			best, most = i, ones
		}
	}
	candidates[0], candidates[best] = candidates[best], candidates[0]
	return candidates[0], candidates[1:]
}

// worthChoosing returns the fewest and the most piles of g to try. With fewer, a column
// loses more ones than it can spare. More are not needed, or leave too little room for
// a column where g has no 1.
func (d *demand) worthChoosing(g search.Group) (fewest, most int) {
	needed, room := 0, d.room
	for column := range d.open.all() {
		if need := int(d.need[column]); onesOf(g).has(column) {
			fewest, needed = max(fewest, g.NumPiles-int(d.spare[column])), max(needed, need)
		} else {
			room = min(room, d.room-need)
		}
	}
	return fewest, min(g.NumPiles, needed, room)
}

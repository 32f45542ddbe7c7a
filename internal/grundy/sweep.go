package grundy

import "example.com/nimk/internal/search"

// A sweep finds the value of every position up to some piles, in order of rank,
// without listing any draws.
//
// A line is a position with one pile left out, and stands for the positions that
// differ only in that pile. It holds k bitsets, with their words interleaved.
// Bitset j, from 0, has the values that the positions visited on the line can
// reach by lowering up to j of its own piles. So the lines of a new position
// have, in bitset j, all that it can reach by lowering up to j+1 piles.
//
// At k=2, the line 1,1,_ grows like this:
//
//	position   value   lowering a 1 gives   bitset 0   bitset 1
//	1,1,0      2       1                    {2}        {1,2}
//	1,1,1      0       2                    {0,2}      {0,1,2}
//	1,1,2      4       3                    {0,2,4}    {0,1,2,3,4}
//
// So 1,1,3 reaches 0 to 4 by this line alone, and its value is at least 5.
type sweep struct {
	plan
	top   bitsets // the lines that leave out the largest pile
	layer bitsets // the others, which last for one layer

	position  []int
	total     int
	lines     [][]uint64 // of the position
	reachable []uint64   // their union

	values    values
	lastValue int

	// The latest layers, from runStart to just before runEnd, hold only positions
	// whose value is their total.
	runStart, runEnd int
}

// sweep carries out the plan, to the cut-off or else to its last layer.
func (p plan) sweep(meter *search.Meter) (s *sweep, err error) {
	n, lineWords := len(p.piles), p.k*p.words
	s = &sweep{plan: p, position: make([]int, n), lines: make([][]uint64, n), reachable: make([]uint64, lineWords)}
	if s.top, err = newBitsets(meter, int(p.positions.count(n-1)), lineWords); err != nil {
		return nil, err
	}
	if s.layer, err = newBitsets(meter, int(p.layerLines.count(n-2)), lineWords); err != nil {
		return nil, err
	}
	for largest := 0; largest <= p.lastLayer && !s.isCutOff(); largest++ {
		allTotals, err := s.visitLayer(meter, largest)
		if err != nil {
			return nil, err
		}
		if s.runEnd = largest + 1; !allTotals || largest < p.piles[n-2] {
			s.runStart = s.runEnd
		}
	}
	return s, nil
}

// isCutOff reports whether every later position's value is known to be its total.
// It is once the run has more layers than a draw can take from the other piles.
func (s *sweep) isCutOff() bool {
	n, most := len(s.piles), 0
	for _, pile := range s.piles[n-1-s.k : n-1] {
		most += pile
	}
	return s.runEnd-s.runStart > most
}

// visitLayer reports whether each value in the layer is the position's total.
func (s *sweep) visitLayer(meter *search.Meter, largest int) (allTotals bool, err error) {
	n := len(s.position)
	s.position[n-1], s.total, allTotals = largest, largest, true
	steps := stepsPerPosition(n, s.k, uint64(s.words))
	for rank, more := 0, true; more; rank, more = rank+1, s.advance() {
		if err := meter.Spend(steps); err != nil {
			return false, err
		}
		s.lastValue = s.visit(s.top.at(rank))
		allTotals = allTotals && s.lastValue == s.total
		if s.keepValues {
			s.values.append(s.lastValue)
		}
	}
	return allTotals, nil
}

// advance moves to the next position in the layer. If there is none it reports
// false, with all piles but the largest empty.
func (s *sweep) advance() bool {
	for i, pile := range s.position[:len(s.position)-1] {
		if pile < min(s.piles[i], s.position[i+1]) {
			s.position[i]++
			s.total++
			return true
		}
		s.position[i] = 0
		s.total -= pile
	}
	return false
}

// visit returns the value of the position, and records it in the position's lines.
func (s *sweep) visit(topLine []uint64) int {
	k, n := s.k, len(s.position)
	lines := s.findLayerLines()
	// If the two largest piles are equal, the top line has been a layer line so far.
	isNewTop := s.position[n-2] == s.position[n-1]
	if !isNewTop {
		lines = append(lines, topLine)
	}

	reachable := s.reachable[:k*(s.total/64+1)] // no value passes the total
	copy(reachable, lines[0])
	for _, line := range lines[1:] {
		join(reachable, line)
	}
	value := leastMissing(reachable[k-1:], k)

	// To get here from further along a line is to lower its missing pile, so each
	// bitset moves up one place, and the first starts with the value alone.
	copy(reachable[1:], reachable)
	for word := 0; word < len(reachable); word += k {
		reachable[word] = 0
	}
	for j := range k {
		reachable[value/64*k+j] |= 1 << (value % 64)
	}
	for _, line := range lines {
		join(line[:len(reachable)], reachable)
	}
	if isNewTop {
		copy(topLine, lines[len(lines)-1])
	}
	return value
}

// findLayerLines returns a line for each different size among all piles but the last.
func (s *sweep) findLayerLines() [][]uint64 {
	others := s.position[:len(s.position)-1]
	rank := s.layerLines.of(others[1:])
	lines := append(s.lines[:0], s.layer.at(rank))
	if others[0] == 0 {
		clear(lines[0]) // in full: the layer before has left bits above this total
	}
	for i, row := range s.layerLines {
		if others[i] != others[i+1] {
			rank += int(row[others[i]]) - int(row[others[i+1]])
			lines = append(lines, s.layer.at(rank))
		}
	}
	return lines
}

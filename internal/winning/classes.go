package winning

import "example.com/nimk/internal/search"

// A class is the piles that are alike in some column and those below it.
type class struct {
	lowBits  int
	numPiles int32
	above    int32 // how many of them have a 1 in a higher column
	next     int32 // the index of its class in the column below
}

// classesOf returns the classes of the top column. In the order of the groups, those
// that merge in any lower column are neighbours.
func classesOf(groups []search.Group) []class {
	classes := make([]class, len(groups))
	for i, group := range groups {
		classes[i] = class{lowBits: group.Size, numPiles: int32(group.NumPiles)}
	}
	return classes
}

// descend returns the classes of the column below, in buf, and sets each next.
func descend(classes []class, column int, buf []class) []class {
	below := buf[:0]
	for i, c := range classes {
		lowBits := c.lowBits &^ (1 << column)
		if len(below) == 0 || below[len(below)-1].lowBits != lowBits {
			below = append(below, class{lowBits: lowBits})
		}
		if lowBits != c.lowBits {
			c.above = c.numPiles
		}
		classes[i].next = int32(len(below) - 1)
		below[len(below)-1].numPiles += c.numPiles
		below[len(below)-1].above += c.above
	}
	return below
}

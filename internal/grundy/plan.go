package grundy

import (
	"math"
	"slices"

	"example.com/nimk/internal/arith"
	"example.com/nimk/internal/search"
)

// usualLayersPerCounter, times the counters outside the largest pile, is enough
// layers for the cut-off in every position tried.
const usualLayersPerCounter = 3

// A request says how to sweep.
type request struct {
	keepValues       bool
	layersPerCounter int
}

// A plan is the shape of a sweep that is known to fit the budget.
type plan struct {
	request
	piles     []int // at least k+2, none empty
	k         int
	lastLayer int // the sweep goes no further
	words     int // in a bitset of values, none of which passes the total of the piles
	cost      search.Cost

	positions  ranking // its start also ranks the lines that leave out the largest pile
	layerLines ranking // the other lines, without their largest pile
}

func (p plan) largest() int { return p.piles[len(p.piles)-1] }

// firstPlan plans for as many layers as the cut-off should need.
func firstPlan(g search.Game, r request) (plan, error) {
	// Refuse a great many piles without copying them.
	if err := g.Afford(job, leastCost(g, uint64(g.NonEmpty))); err != nil {
		return plan{}, err
	}
	piles := sortedPiles(g)
	largest := piles[len(piles)-1]
	layers := arith.Mul(totalWithout(g.Total(), largest), uint64(r.layersPerCounter))
	return newPlan(g, r, piles, int(min(layers, uint64(largest))), 0)
}

// newPlan returns the plan for the layers up to lastLayer, or ErrTooHard if that
// and the steps already spent would pass the budget.
func newPlan(g search.Game, r request, piles []int, lastLayer int, spent uint64) (plan, error) {
	n := len(piles)
	total := arith.Add(totalWithout(g.Total(), piles[n-1]), uint64(lastLayer))
	// Once this is affordable, so is the work of counting the positions exactly.
	if err := g.Afford(job, leastCost(g, total)); err != nil {
		return plan{}, err
	}
	p := plan{
		request: r, piles: piles, k: g.K, lastLayer: lastLayer, words: int(total/64 + 1),
		positions:  newRanking(append(piles[:n-1:n-1], lastLayer)),
		layerLines: newRanking(piles[1 : n-1]),
	}
	const slack = 6 << 20 // for the small slices, and the allocator's rounding
	positions, lines := p.positions.count(n), arith.Add(p.positions.count(n-1), p.layerLines.count(n-2))
	p.cost = search.Cost{Steps: spent, Bytes: slack}
	p.cost.Add(positions, stepsPerPosition(n, g.K, uint64(p.words)), 0)
	p.cost.Add(lines, 0, 8*uint64(g.K)*uint64(p.words))
	if r.keepValues {
		p.cost.Add(positions, 0, 2)
		if total > math.MaxUint16 {
			return plan{}, search.TooHard(g.Describe(job), "its values may reach %d, and it can keep them up to %d", total, math.MaxUint16)
		}
	}
	return p, g.Afford(job, p.cost)
}

// leastCost is a lower bound: there is a position for each total up to the given one.
func leastCost(g search.Game, total uint64) search.Cost {
	return search.Cost{Steps: arith.Mul(total, stepsPerPosition(g.NonEmpty, g.K, total/64+1))}
}

// stepsPerPosition is the cost of reading and updating a line for each pile.
func stepsPerPosition(n, k int, words uint64) uint64 {
	const overhead = 12 // of finding a line
	return arith.Mul(uint64(n), arith.Add(arith.Mul(uint64(k), words), overhead))
}

const job = "the table of Grundy values"

// sortedPiles returns the piles that are not empty.
func sortedPiles(g search.Game) []int {
	piles := g.NonEmptyPiles()
	slices.Sort(piles)
	return piles
}

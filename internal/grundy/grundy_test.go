package grundy

import (
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"example.com/nimk/internal/fault"
	"example.com/nimk/internal/oracle"
	"example.com/nimk/internal/search"
	"example.com/nimk/internal/search/searchtest"
)

var game = searchtest.Game

// mustSweep finds a value without the formulas. Empty piles make up the k+2 that
// a sweep needs.
func mustSweep(t *testing.T, k int, piles []int) int {
	padded := append(make([]int, max(0, k+2-len(piles))), piles...)
	slices.Sort(padded)
	return sweepAll(t, k, padded).lastValue
}

func TestClosedFormsAgreeWithTable(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 7))
	between := func(n, least, most int) []int {
		piles := make([]int, n)
		for i := range piles {
			piles[i] = least + r.IntN(most-least+1)
		}
		return piles
	}
	triples := func() []int { return slices.Repeat(between(2, 1, 9), 3) }
	for name, deal := range map[string]func() (int, []int){
		"k=1":             func() (int, []int) { return 1, between(3, 1, 40) },
		"at most k piles": func() (int, []int) { return 3, between(3, 1, 40) },
		"single counters": func() (int, []int) { return 2 + r.IntN(3), between(4+r.IntN(8), 1, 1) },
		"value 0":         func() (int, []int) { return 2, triples() },
		"value 1":         func() (int, []int) { return 2, append(triples(), 1) },
		"k+1 close piles": func() (int, []int) { least := 1 + r.IntN(50); return 2, between(3, least, least+5) },
		"k+1 any piles":   func() (int, []int) { k := 2 + r.IntN(3); return k, between(k+1, 1, 14) },
	} {
		for range 40 {
			k, piles := deal()
			got, ok := closedForm(game(k, piles))
			if want := mustSweep(t, k, piles); !ok || got != uint64(want) {
				t.Errorf("%s: k=%d %v: the formula gives %d, %v, and the table %d", name, k, piles, got, ok, want)
			}
		}
	}
}

func TestTableAgreesWithSearchPastOneWord(t *testing.T) {
	rules := oracle.New(2, false)
	for _, piles := range [][]int{{1, 1, 2, 130}, {1, 2, 3, 58}, {1, 2, 3, 57}, {2, 1, 33, 33}} {
		if got, want := mustSweep(t, 2, piles), rules.Solve(piles).Grundy; got != want {
			t.Errorf("%v: got %d, want %d", piles, got, want)
		}
	}
}

func TestLinesAreClearedInFull(t *testing.T) {
	if got := mustSweep(t, 2, []int{1, 29, 34}); got != 64 {
		t.Errorf("got %d, want 64", got)
	}
}

// sweepAll keeps the value of every position, whether or not the cut-off comes.
func sweepAll(t *testing.T, k int, piles []int) *sweep {
	p, err := newPlan(game(k, piles), request{keepValues: true}, piles, piles[len(piles)-1], 0)
	if err != nil {
		t.Fatal(err)
	}
	meter := search.NewMeter(t.Context())
	s, err := p.sweep(meter)
	for largest := s.runEnd; err == nil && largest <= p.lastLayer; largest++ {
		_, err = s.visitLayer(meter, largest)
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// eachBelow visits the ascending lists within the bounds, without their empty piles.
func eachBelow(bounds []int, visit func(piles []int)) {
	var extend func(piles []int)
	extend = func(piles []int) {
		if len(piles) == len(bounds) {
			numEmpty, _ := slices.BinarySearch(piles, 1)
			visit(piles[numEmpty:])
			return
		}
		for pile := slices.Max(append([]int{0}, piles...)); pile <= bounds[len(piles)]; pile++ {
			extend(append(piles, pile))
		}
	}
	extend(nil)
}

func TestCutOffAgreesWithEveryLayer(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 1))
	for range 60 {
		k := 2 + r.IntN(3)
		opening, others := make([]int, k+2+r.IntN(3)), 0
		for i := range opening[1:] {
			opening[i] = 1 + r.IntN(14-len(opening))
			others += opening[i]
		}
		opening[len(opening)-1] = 4*others + 5
		slices.Sort(opening)
		g := game(k, opening)
		all := sweepAll(t, k, opening)
		// With one layer for each counter, the first plan falls short.
		for _, layersPerCounter := range []int{usualLayersPerCounter, 1} {
			table, err := newTable(t.Context(), g, layersPerCounter)
			if err != nil || table.layers > 3*others+1 {
				t.Fatalf("k=%d %v: %d layers, %v", k, opening, table.layers, err)
			}
			eachBelow(opening, func(piles []int) {
				if got, want := table.Value(piles), all.values.at(all.positions.of(piles)); got != uint64(want) {
					t.Fatalf("k=%d %v, below %v: got %d, want %d", k, piles, opening, got, want)
				}
			})
		}
	}
}

// Here lower layers hold only totals too, but the proof of the cut-off
// needs layers that hold every list of the other piles.
func TestRunStartsAtTheSecondLargestPile(t *testing.T) {
	if table, err := NewTable(t.Context(), game(2, []int{1, 1, 20, 999})); err != nil || table.runStart != 20 || table.layers != 42 {
		t.Errorf("the run is from %d to before %d, with error %v", table.runStart, table.layers, err)
	}
}

func TestSecondPlanCanBeRefused(t *testing.T) {
	for largest, fact := range map[int]string{math.MaxInt: "steps", 66_000: "up to 65535"} {
		_, err := newTable(t.Context(), game(2, []int{1, 1, 1, largest}), 1)
		if !errors.Is(err, fault.ErrTooHard) || !strings.Contains(err.Error(), fact) {
			t.Errorf("a pile of %d, with too few layers for the cut-off: %v", largest, err)
		}
	}
	// The steps of the first sweep count too.
	g := game(2, []int{1, 1, 1, 100})
	if _, err := newPlan(g, request{}, sortedPiles(g), 100, 1e10); !errors.Is(err, fault.ErrTooHard) {
		t.Errorf("with the budget spent: %v", err)
	}
}

// These are the limits in docs/theory.md. Each is the last of its shape to fit.
func TestDocumentedLimits(t *testing.T) {
	equal := func(n int) func(int) []int { return func(size int) []int { return slices.Repeat([]int{size}, n) } }
	for _, c := range []struct {
		k             int
		shape         func(int) []int
		table, grundy int
	}{
		{2, equal(4), 175, 193},
		{2, equal(5), 77, 83},
		{2, func(size int) []int { return []int{size, size, size, math.MaxInt} }, 79, 79},
		{4, equal(8), 23, 23},
		{10, func(n int) []int { return slices.Repeat([]int{2}, n) }, 467, 467},
		{11, func(n int) []int { return append(slices.Repeat([]int{1}, n), 2) }, 3041, 3041},
	} {
		for keepValues, want := range map[bool]int{true: c.table, false: c.grundy} {
			if !fits(c.k, c.shape(want), keepValues) || fits(c.k, c.shape(want+1), keepValues) {
				t.Errorf("k=%d, keeping values %v: the limit is not at %d", c.k, keepValues, want)
			}
		}
	}
}

func fits(k int, piles []int, keepValues bool) bool {
	_, err := firstPlan(game(k, piles), request{keepValues, usualLayersPerCounter})
	return err == nil
}

func TestOpeningsThatMustFit(t *testing.T) {
	for k, openings := range map[int][][]int{
		2: {
			{50, 100, 150, 200}, {10, 20, 30, 40, 50, 60}, {1, 3, 5, 7, 9, 11, 13, 15, 17, 19},
			{1, 1, 1, 100_000}, {20, 20, 20, 3500},
		},
		4: {{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}},
	} {
		for _, piles := range openings {
			if !fits(k, piles, true) || !fits(k, piles, false) {
				t.Errorf("k=%d %v is refused", k, piles)
			}
		}
	}
}

func TestPlanCoversWhatIsAllocated(t *testing.T) {
	g := game(2, []int{80, 80, 80, 80})
	p, err := firstPlan(g, request{true, usualLayersPerCounter})
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	NewTable(t.Context(), g)
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; err != nil || bytes > p.cost.Bytes || bytes < p.cost.Bytes-6<<20 {
		t.Errorf("planned %d bytes and allocated %d, with error %v", p.cost.Bytes, bytes, err)
	}
}

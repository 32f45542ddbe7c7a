// Package ops wraps the library's basic operations for timing. It uses only the
// API of the first release, so that it can be built against any commit.
package ops

import (
	"context"
	"math/rand/v2"

	"example.com/nimk"
)

// Names lists the operations.
var Names = []string{"NewPosition", "IsSafe", "Apply", "RandomDraw", "Draws", "Piles", "Canonical"}

// Prepare returns a function that does the named operation once on each list of
// piles. Its result is there to keep the compiler from discarding the work.
func Prepare(name string, lists [][]int, k int) func() int {
	positions, draws := make([]nimk.Position, len(lists)), make([]nimk.Draw, len(lists))
	for i, piles := range lists {
		positions[i] = nimk.MustPosition(piles, k)
		draws[i], _ = nimk.BestDraw(positions[i])
	}
	r := rand.New(rand.NewPCG(1910, 5))
	return map[string]func() int{
		"NewPosition": func() (n int) {
			for _, piles := range lists {
				p, _ := nimk.NewPosition(piles, k)
				n += p.Len()
			}
			return n
		},
		"IsSafe": func() (n int) {
			for _, p := range positions {
				if nimk.IsSafe(p) {
					n++
				}
			}
			return n
		},
		"Apply": func() (n int) {
			for i, p := range positions {
				p, _ = p.Apply(draws[i])
				n += p.Len()
			}
			return n
		},
		"RandomDraw": func() (n int) {
			for _, p := range positions {
				d, _ := p.RandomDraw(r)
				n += d.Len()
			}
			return n
		},
		"Draws": func() (n int) { // the first hundred
			for _, p := range positions {
				for range p.Draws() {
					if n++; n%100 == 0 {
						break
					}
				}
			}
			return n
		},
		"Piles": func() (n int) {
			for _, p := range positions {
				n += len(p.Piles())
			}
			return n
		},
		"Canonical": func() (n int) {
			for _, p := range positions {
				n += p.Canonical().Len()
			}
			return n
		},
		"Playout": func() (n int) {
			for _, p := range positions {
				for ; !p.IsOver(); n++ {
					d, _ := p.RandomDraw(r)
					p, _ = p.Apply(d)
				}
			}
			return n
		},
		"Negamax": func() (n int) {
			for _, p := range positions {
				known := map[nimk.Position]bool{}
				Negamax(p, known)
				n += len(known)
			}
			return n
		},
		"Grundy": func() (n int) {
			for _, p := range positions {
				value, _ := nimk.Grundy(context.Background(), p)
				n += value
			}
			return n
		},
	}[name]
}

// Negamax reports whether the player to draw wins, searching with no cut-offs.
func Negamax(p nimk.Position, known map[nimk.Position]bool) bool {
	win, ok := known[p]
	if ok {
		return win
	}
	for d := range p.Draws() {
		next, _ := p.Apply(d)
		if !Negamax(next, known) {
			win = true
		}
	}
	known[p] = win
	return win
}

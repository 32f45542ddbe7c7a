package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"example.com/nimk"
)

var errQuit = errors.New("the person left the game")

type game struct {
	p     nimk.Position
	slips float64 // the chance that the computer draws at random
	r     *rand.Rand
	in    *bufio.Reader
	out   io.Writer
}

func (g *game) play(personsTurn bool) error {
	g.explain()
	for ; !g.p.IsOver(); personsTurn = !personsTurn {
		g.show()
		if !personsTurn {
			g.reply()
		} else if err := g.ask(); err == errQuit {
			fmt.Fprintln(g.out, "\nGoodbye.")
			return nil
		} else if err != nil {
			return err
		}
	}
	// Whoever faces a safe position at the end has lost, in misère too.
	if nimk.IsSafe(g.p) == personsTurn {
		fmt.Fprintln(g.out, "\nNo counters are left. I win.")
	} else {
		fmt.Fprintln(g.out, "\nNo counters are left. You win.")
	}
	return nil
}

func (g *game) reply() {
	d, _ := nimk.RandomBestDraw(g.p, g.r) // the game is not over
	if g.r.Float64() < g.slips {
		d, _ = g.p.RandomDraw(g.r)
	}
	g.p, _ = g.p.Apply(d)
	say(g.out, "I draw %s.", spell(d))
}

// ask prompts until the person makes a legal draw.
func (g *game) ask() error {
	for {
		fmt.Fprint(g.out, "Your draw: ")
		line, err := g.in.ReadString('\n')
		if err == io.EOF && line == "" {
			return errQuit
		} else if err != nil && err != io.EOF {
			return err
		}
		switch line = tidy(line); line {
		case "quit", "q", "exit":
			return errQuit
		case "hint", "h":
			g.hint()
		case "help", "?", "":
			g.explain()
		default:
			if g.draw(line) {
				return nil
			}
		}
	}
}

// draw makes the draw that the person typed, or says why not.
func (g *game) draw(line string) bool {
	d, err := readDraw(line, g.p)
	if err == nil {
		g.p, err = g.p.Apply(d)
	}
	switch {
	case err == nil:
		return true
	case err == errUnknownWords:
		say(g.out, "I don't understand %.40q.", line)
		g.sayWhatToType()
	default:
		say(g.out, "That won't do: %s. Try again, or type help.", strings.TrimPrefix(err.Error(), "nimk: "))
	}
	return false
}

func (g *game) explain() {
	piles, fate := "one pile", "wins"
	if g.p.K() > 1 {
		piles = fmt.Sprintf("up to %d piles", g.p.K())
	}
	if g.p.IsMisere() {
		fate = "loses"
	}
	say(g.out, "Take counters from %s. Whoever takes the last counter %s.", piles, fate)
	if !g.p.IsOver() {
		g.sayWhatToType()
	}
}

// sayWhatToType shows one legal draw, in each form.
func (g *game) sayWhatToType() {
	const mostCounts = 12 // more are too many to type
	d := sampleDraw(g.p)
	forms := fmt.Sprintf("which pile, as in %q", spell(d))
	if d.Len() <= mostCounts {
		forms += fmt.Sprintf(", or from each pile, as in %q", strings.ReplaceAll(d.String(), ",", " "))
	}
	say(g.out, "Type how many to take from %s, or hint, or quit.", forms)
}

// sampleDraw returns a small legal draw, from two piles where it can. The game must not be over.
func sampleDraw(p nimk.Position) nimk.Draw {
	toTake := []int{1}
	if p.K() > 1 {
		toTake = []int{2, 1}
	}
	counts := make([]int, p.Len())
	for i, pile := range p.Piles() {
		if pile > 0 && len(toTake) > 0 {
			counts[i], toTake = min(pile, toTake[0]), toTake[1:]
		}
	}
	return nimk.NewDraw(counts...)
}

// hint keeps to one line however long, as part of a pasted draw would be played as the whole.
func (g *game) hint() {
	d, _ := nimk.BestDraw(g.p)
	if nimk.IsSafe(g.p) {
		fmt.Fprintln(g.out, "Hint: nothing wins. You last longest with", spell(d))
	} else {
		fmt.Fprintln(g.out, "Hint: you win with", spell(d))
	}
}

func (g *game) show() {
	const mostShown = 30
	fmt.Fprintln(g.out)
	for i, pile := range g.p.Piles() {
		counters := strings.Repeat(" o", min(pile, mostShown))
		if pile > mostShown {
			counters += " ..."
		}
		fmt.Fprintf(g.out, "  pile %*d: %2d%s\n", len(fmt.Sprint(g.p.Len()-1)), i, pile, counters)
	}
}

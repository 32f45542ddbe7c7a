// Play lets a person play Nim_k against the library in a terminal.
//
//	go run ./examples/play [-second] [-slips P] [-deal N | 'k=2: 3 5 7']
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"example.com/nimk"
)

const (
	defaultPosition = "k=2: 3 5 7"

	usage = `usage: play [-second] [-slips P] [-deal N | position]

Plays Nim_k against you. The position is k, a colon and the piles, as in
'` + defaultPosition + `' (the default) or 'k=1,misere: 1 3 5 7'.

  -second    let the computer draw first
  -slips P   the chance, from 0 to 1, that the computer draws at random;
             at 0, the default, it plays perfectly
  -deal N    deal a fresh game that you can win, of N piles (3 to 100)
             of 1 to 15 counters, at k=2
`
)

type options struct {
	second   bool
	slips    float64
	deal     int // 0 to play the position
	position string
}

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	o, err := parseOptions(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stderr, usage)
		return 0
	} else if err != nil {
		say(stderr, "play: %v. Use -h for help.", err)
		return 2
	}
	p, err := o.opening()
	if err == nil {
		g := game{p, o.slips, bufio.NewReader(stdin), stdout}
		err = g.play(!o.second)
	}
	if err != nil {
		say(stderr, "play: %v", err)
		return 1
	}
	return 0
}

func parseOptions(args []string) (o options, err error) {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVar(&o.second, "second", false, "")
	flags.Func("slips", "", func(value string) (err error) {
		if o.slips, err = strconv.ParseFloat(value, 64); err == nil && 0 <= o.slips && o.slips <= 1 {
			return nil
		}
		return errors.New("give a chance from 0 to 1, such as 0.25")
	})
	flags.Func("deal", "", func(value string) (err error) {
		if o.deal, err = strconv.Atoi(value); err == nil && 3 <= o.deal && o.deal <= 100 {
			return nil
		}
		return errors.New("give a number of piles from 3 to 100")
	})
	if err := flags.Parse(args); err != nil {
		return o, err
	}

	for _, arg := range flags.Args() {
		if name, _, _ := strings.Cut(strings.TrimLeft(arg, "-"), "="); strings.HasPrefix(arg, "-") && flags.Lookup(name) != nil {
			return o, fmt.Errorf("-%s goes before the position", name)
		}
	}
	switch {
	case flags.NArg() == 0:
		o.position = defaultPosition
	case o.deal != 0:
		return o, errors.New("-deal makes its own position; give one or the other")
	default:
		o.position = strings.Join(flags.Args(), " ") // so that it need not be quoted
	}
	return o, nil
}

func (o options) opening() (nimk.Position, error) {
	if o.deal == 0 {
		return nimk.ParsePosition(o.position)
	}
	dealer, err := nimk.NewDealer(context.Background(), nimk.Family{NumPiles: o.deal, Min: 1, Max: 15, K: 2})
	if err != nil {
		return nimk.Position{}, err
	}
	deal := dealer.Unsafe // whoever draws first wins
	if o.second {
		deal = dealer.Safe
	}
	p, _ := deal(nil) // three or more such piles can be either
	return p, nil
}

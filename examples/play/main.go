// Play lets a person play Nim_k against the library in a terminal.
//
//	go run ./examples/play [-second] [-slips P] [-deal N [-k N] [-misere] | 'k=2: 3 5 7']
package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"example.com/nimk"
)

const (
	defaultPosition = "k=2: 3 5 7"

	usage = `usage: play [-second] [-slips P] [-deal N [-k N] [-misere] | position]

Plays Nim_k against you. The position is k, a colon and the piles, as in
'` + defaultPosition + `' (the default) or 'k=1,misere: 1 3 5 7'.

  -second    let the computer draw first
  -slips P   the chance, from 0 to 1, that the computer draws at random;
             at 0, the default, it plays perfectly
  -deal N    deal a fresh game that you can win, of N piles (3 to 100)
             of 1 to 15 counters
  -k N       with -deal, draw from up to N piles; the default is 2
  -misere    with -deal, the last counter loses
`
)

type options struct {
	second   bool
	slips    float64
	deal     nimk.Family // with no piles to play the position
	position string
}

func main() {
	r := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	os.Exit(run(os.Args[1:], r, os.Stdin, os.Stdout, os.Stderr))
}

func run(args []string, r *rand.Rand, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	o, err := parseOptions(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stderr, usage)
		return 0
	} else if err != nil {
		say(stderr, "play: %v. Use -h for help.", err)
		return 2
	}
	p, err := o.opening(r)
	if err == nil {
		g := game{p, o.slips, r, bufio.NewReader(stdin), stdout}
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
	o.deal = nimk.Family{Min: 1, Max: 15, K: 2}
	flags.BoolVar(&o.second, "second", false, "")
	flags.Func("slips", "", func(value string) (err error) {
		if o.slips, err = strconv.ParseFloat(value, 64); err == nil && 0 <= o.slips && o.slips <= 1 {
			return nil
		}
		return errors.New("give a chance from 0 to 1, such as 0.25")
	})
	flags.Func("deal", "", func(value string) (err error) {
		if o.deal.NumPiles, err = strconv.Atoi(value); err == nil && 3 <= o.deal.NumPiles && o.deal.NumPiles <= 100 {
			return nil
		}
		return errors.New("give a number of piles from 3 to 100")
	})
	flags.Func("k", "", func(value string) (err error) {
		if o.deal.K, err = strconv.Atoi(value); err == nil && o.deal.K >= 1 {
			return nil
		}
		return fmt.Errorf("give the most piles in a draw, from 1 to %d", math.MaxInt)
	})
	flags.BoolVar(&o.deal.Misere, "misere", false, "")
	if err := flags.Parse(args); err != nil {
		return o, err
	}
	err = o.setPosition(flags)
	return o, err
}

// setPosition takes the position from what follows the flags, unless the two conflict.
func (o *options) setPosition(flags *flag.FlagSet) error {
	var late string // the first flag that follows the position
	given := map[string]bool{}
	flags.Visit(func(f *flag.Flag) { given[f.Name] = true })
	for _, arg := range flags.Args() {
		if name, _, _ := strings.Cut(strings.TrimLeft(arg, "-"), "="); strings.HasPrefix(arg, "-") && flags.Lookup(name) != nil {
			late, given[name] = cmp.Or(late, name), true
		}
	}
	switch {
	case (given["k"] || given["misere"]) && !given["deal"]:
		return errors.New("-k and -misere go only with -deal; a position has its own rules, as in 'k=3,misere: 1 3 5 7'")
	case late != "":
		return fmt.Errorf("-%s goes before the position", late)
	case flags.NArg() == 0:
		o.position = defaultPosition
	case given["deal"]:
		return errors.New("-deal makes its own position; give one or the other")
	default:
		o.position = strings.Join(flags.Args(), " ") // so that it need not be quoted
	}
	return nil
}

func (o options) opening(r *rand.Rand) (nimk.Position, error) {
	if o.deal.NumPiles == 0 {
		return nimk.ParsePosition(o.position)
	}
	dealer, err := nimk.NewDealer(context.Background(), o.deal)
	if err != nil {
		return nimk.Position{}, err
	}
	deal := dealer.Unsafe // whoever draws first wins
	if o.second {
		deal = dealer.Safe
	}
	p, ok := deal(r)
	if !ok { // only safe deals can be lacking, and only where one draw reaches every pile
		return p, fmt.Errorf("whoever draws first wins every deal of %d piles at k=%d; deal more piles than k, or leave out -second", o.deal.NumPiles, o.deal.K)
	}
	return p, nil
}

// Advise says who wins a position of Nim_k, why, and how.
//
//	go run ./examples/advise 'k=2: 3 5 7'
//
// With no arguments it reads one position a line from standard input.
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"example.com/nimk"
)

const usage = `usage: advise [position ...]

Says who wins each position of Nim_k, why, and how. With no arguments, reads
one position a line from standard input, in UTF-8.

A position is k, a colon and the piles. An argument with no colon continues
the one before it.

  'k=2: 3 5 7'          draw from up to 2 piles; the last counter wins
  'k=2,misere: 3,5,7'   the same, but the last counter loses
`

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet("advise", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() { fmt.Fprint(stderr, usage) }
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}

	a := adviser{out: bufio.NewWriter(stdout), stderr: stderr}
	a.answerArguments(flags.Args())
	if flags.NArg() == 0 {
		a.answerLines(stdin)
	}
	if err := a.out.Flush(); err != nil {
		a.fail("writing", err)
	}
	return a.status
}

type adviser struct {
	out      *bufio.Writer
	stderr   io.Writer
	answered bool
	status   int
}

// answerArguments joins what the shell split: an argument with no colon continues
// the one before it.
func (a *adviser) answerArguments(args []string) {
	for start, end := 0, 1; start < len(args); start, end = end, end+1 {
		for end < len(args) && !strings.Contains(args[end], ":") {
			end++
		}
		a.answer("argument", start+1, strings.Join(args[start:end], " "))
	}
}

func (a *adviser) answerLines(stdin io.Reader) {
	in := bufio.NewReader(stdin) // a Scanner would cap the length of a line
	for number := 1; ; {
		text, err := in.ReadString('\n')
		if err != nil && err != io.EOF {
			a.fail(fmt.Sprint("reading line ", number), err)
			return
		}
		text = strings.TrimSuffix(strings.TrimSuffix(text, "\n"), "\r")
		for line := range strings.SplitSeq(text, "\r") { // a lone CR ends a line too
			if strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")) != "" {
				a.answer("line", number, line)
			}
			number++
		}
		// Flushing here answers a person before waiting for their next line.
		if a.out.Flush() != nil || err == io.EOF {
			return
		}
	}
}

func (a *adviser) answer(source string, number int, text string) {
	p, err := nimk.ParsePosition(text)
	if err != nil {
		a.out.Flush() // keeps the error after the answers before it
		a.fail(fmt.Sprint(source, " ", number), err)
		return
	}
	if a.answered {
		fmt.Fprintln(a.out)
	}
	a.answered = true
	report(a.out, p)
}

func (a *adviser) fail(where string, err error) {
	fmt.Fprintf(a.stderr, "advise: %s: %v\n", where, err)
	a.status = 1
}

package main

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

func TestTranscript(t *testing.T) {
	const want = `Take counters from up to 2 piles. Whoever takes the last counter wins.
Type how many to take from which pile, as in "2 from 1, 1 from 0", or from each
pile, as in "0 0 1", or hint, or quit.

  pile 0:  1 o
  pile 1:  1 o
  pile 2: 40 o o o o o o o o o o o o o o o o o o o o o o o o o o o o o o ...
Your draw: Hint: you win with 0 0 39
Your draw: 
  pile 0:  0
  pile 1:  1 o
  pile 2:  2 o o
I draw 0 1 2

No counters are left. I win.
`
	var out strings.Builder
	status := run([]string{"k=2:1,1,40"}, strings.NewReader("hint\n1 0 38\n"), &out, &out)
	if diff := cmp.Diff(want, out.String()); diff != "" || status != 0 {
		t.Errorf("status %d, (-want +got):\n%s", status, diff)
	}
}

func TestScriptedGames(t *testing.T) {
	for name, c := range map[string]struct {
		args, script string
		status       int
		want         []string // in this order
	}{
		"person wins":            {"k=2: 1 2", "0,9\r\n1 2", 0, []string{"Try again", "You win."}},
		"computer starts":        {"-second", "", 0, []string{"pile 2:  7", "I draw 0 2 4", "Your draw:", "Goodbye."}},
		"misère loss":            {"k=1,misere:2", "2\n", 0, []string{"one pile", "counter loses", "I win."}},
		"misère win":             {"k=1,misere:2", "1\n", 0, []string{"I draw 1", "You win."}},
		"hint when lost":         {"k=1:1,1", "HINT\nquit\n1 0\n", 0, []string{"nothing wins", "Goodbye."}},
		"already over":           {"k=1:", "", 0, []string{"I win."}},
		"help":                   {"-h", "", 0, []string{"usage:", "-second"}},
		"bad position":           {"3,5,7", "", 1, []string{"missing k"}},
		"flag after position":    {"k=1:3 -second", "", 2, []string{"goes before"}},
		"deal after position":    {"k=1:3 --deal=5", "", 2, []string{"-deal goes before"}},
		"deal and position":      {"-deal 5 k=1:3", "", 2, []string{"one or the other"}},
		"too few piles":          {"-deal 2", "", 2, []string{`"2"`, "3 to"}},
		"no piles":               {"-deal 0", "", 2, []string{`"0"`, "3 to"}},
		"too many piles":         {"-deal 101", "", 2, []string{`"101"`, "3 to"}},
		"piles in words":         {"-deal five", "", 2, []string{`"five"`, "3 to"}},
		"k with a position":      {"-k 2 k=2:3,5,7", "", 2, []string{"only with -deal", "its own rules"}},
		"misère with a position": {"-misere k=2:3,5,7", "", 2, []string{"only with -deal", "its own rules"}},
		"misère after position":  {"k=2:3,5,7 -misere", "", 2, []string{"only with -deal", "its own rules"}},
		"k with the default":     {"-k 3", "", 2, []string{"only with -deal"}},
		"k, deal and position":   {"-deal 5 -k 3 k=1:3", "", 2, []string{"one or the other"}},
		"k below 1":              {"-deal 5 -k 0", "", 2, []string{`"0"`, "from 1"}},
		"k too large":            {"-deal 5 -k 99999999999999999999", "", 2, []string{`"99999999999999999999"`, "from 1 to"}},
		"no such deal":           {"-second -deal 3 -k 3", "", 1, []string{"3 piles at k=3", "more piles than k"}},
		"no such misère deal":    {"-second -deal 4 -k 9 -misere", "", 1, []string{"4 piles at k=9", "more piles than k"}},
		"slips above 1":          {"-slips 1.01", "", 2, []string{`"1.01"`, "0 to 1"}},
		"slips below 0":          {"-slips -0.1", "", 2, []string{`"-0.1"`, "0 to 1"}},
		"slips not a number":     {"-slips NaN", "", 2, []string{`"NaN"`, "0 to 1"}},
		"help at k=1":            {"k=1:3,3", "help\n2 from 1\n", 0, []string{"Your draw:", `"2 from 1",`, "pile 1:  1"}},
		"help with one pile":     {"k=2:3", "2 from 0\n", 0, []string{`"2 from 0",`, "pile 0:  1"}},
		"unknown word":           {"", "undo\n", 0, []string{"Your draw:", `"undo"`, `as in "0 0 1", or hint, or quit`}},
		"long error":             {"", "1,000 2 3\n", 0, []string{"That won't do", "leading zero"}},
		"long position error":    {"k=2,slow,and,steady,wins:3 5 7", "", 1, []string{"unknown rule"}},
		"piles by number": {"k=2:1,2,3", "1 from 3\n1 from 0, 1 from 0\n99999999999999999999 from 1\n1 from 11 from 2\nTake 2 from pile 2 and 1 from 1\n", 0, []string{
			"no pile 3", "twice", "that many", "understand", "pile 1:  1", "pile 2:  1", "I draw",
		}},
		"asks again": {"", "0 0 9\n1 1 1\n1\n0 0 0\ntwo\n\n0 2 4\n", 0, []string{
			"which holds 7", "but k is 2", "one count per pile", "no counters", `"two"`, "Type how many", "pile 2:  3", "I draw",
		}},
	} {
		var out strings.Builder
		if status := run(strings.Fields(c.args), strings.NewReader(c.script), &out, &out); status != c.status {
			t.Errorf("%s: status %d, want %d", name, status, c.status)
		}
		for line := range strings.Lines(strings.ReplaceAll(out.String(), "Your draw: ", "")) {
			if len(line) > 80 {
				t.Errorf("%s: a terminal would break %q", name, line)
			}
		}
		rest, found := strings.ReplaceAll(out.String(), "\n", " "), false
		for _, want := range c.want {
			if _, rest, found = strings.Cut(rest, want); !found {
				t.Errorf("%s: %q is missing or out of order in:\n%s", name, want, out.String())
				break
			}
		}
	}
}

func TestWaysToTypeADraw(t *testing.T) {
	for line, want := range map[string]string{
		"take 2 from pile 1 and 4 from pile 2.":                "3 3 3",
		"To win, take 2 from pile 1 and 4 from pile 2.\r":      "3 3 3",
		"take 1 from pile 0, 1 from pile 1 and 7 from pile 2.": "2 4 0",
		"2\u00a0from\u00a0pile\t1":                             "3 3 7",
		"2 from 1 . ":                                          "3 3 7",
		"0 2 4.":                                               "3 3 3",
		"0 2.4":                                                "", // refused, so the piles are not shown again
		"2 from 1.2":                                           "",
	} {
		var out strings.Builder
		run([]string{"k=3:3,5,7"}, strings.NewReader(line+"\nQuit.\n1 0 0\n"), &out, &out)
		_, after, _ := strings.Cut(out.String(), "Your draw:")
		after, _, _ = strings.Cut(after, "I draw")
		var piles []string
		for _, match := range regexp.MustCompile(`pile \d: +(\d)`).FindAllStringSubmatch(after, -1) {
			piles = append(piles, match[1])
		}
		if got := strings.Join(piles, " "); got != want {
			t.Errorf("%q left %q, want %q:\n%s", line, got, want, out.String())
		}
	}
}

// Each of the four wins has a chance of 1 in 4, so 100 games miss one less often than
// once in a billion runs.
func TestWinningRepliesVary(t *testing.T) {
	replies := map[string]bool{}
	for range 100 {
		var out strings.Builder
		run([]string{"-second", "k=2:2,2,3,3"}, strings.NewReader(""), &out, &out)
		replies[regexp.MustCompile(`I draw .*`).FindString(out.String())] = true
	}
	want := map[string]bool{"I draw 1 0 0 0": true, "I draw 0 1 0 0": true, "I draw 0 0 3 1": true, "I draw 0 0 1 3": true}
	if diff := cmp.Diff(want, replies); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestReadErrorIsReported(t *testing.T) {
	var out strings.Builder
	if status := run(nil, iotest.ErrReader(errors.New("unplugged")), &out, &out); status != 1 || !strings.Contains(out.String(), "unplugged") {
		t.Errorf("status %d, output:\n%s", status, out.String())
	}
}

// A follower is a person who asks for a hint on every turn, and takes it.
type follower struct{ screen strings.Builder }

func (f *follower) Read(p []byte) (int, error) {
	lines := strings.Split(f.screen.String(), "\n")
	if strings.Count(f.screen.String(), "Hint") > 1+strings.Count(f.screen.String(), "I draw") {
		return 0, errors.New("a hint could not be followed")
	}
	if _, draw, found := strings.Cut(lines[len(lines)-2], " with "); found {
		return copy(p, draw+"\n"), nil
	}
	return copy(p, "hint\n"), nil
}

func followHints(t *testing.T, args string) string {
	var f follower
	if status := run(strings.Fields(args), &f, &f.screen, &f.screen); status != 0 {
		t.Fatalf("%s: status %d, output:\n%s", args, status, f.screen.String())
	}
	return f.screen.String()
}

func TestDealtGamesCanBeWon(t *testing.T) {
	check := func(n int, flags, rules string) {
		for _, order := range []string{"", "-second"} {
			args := fmt.Sprint("-deal ", n, " ", flags, " ", order)
			screen := followHints(t, args)
			opening := regexp.MustCompile("Your draw|I draw").Split(screen, 2)[0]
			piles := regexp.MustCompile(`pile +\d+: +([1-9]|1[0-5]) o`).FindAllString(opening, -1)
			if len(piles) != n || !strings.Contains(screen, rules) || strings.Contains(screen, "nothing wins") || !strings.HasSuffix(screen, "You win.\n") {
				t.Errorf("%s:\n%.2000s", args, screen)
			}
		}
	}
	sizes := []int{3, 3, 3, 4, 4, 5, 6, 12, 13, 100}
	if testing.Short() {
		sizes[len(sizes)-1] = 20
	}
	for _, n := range sizes {
		check(n, "", "up to 2 piles. Whoever takes the last counter wins.")
	}
	for range 10 {
		check(6, "-k 3 -misere", "up to 3 piles. Whoever takes the last counter loses.")
		check(3, "-misere", "up to 2 piles. Whoever takes the last counter loses.")
		check(3, "-k 1", "one pile. Whoever takes the last counter wins.")
		check(20, "-k 19", "up to 19 piles. Whoever takes the last counter wins.")
	}
}

// One slip loses this game for the computer. Even at 0.5, all of 60 games go the
// same way less often than once in a billion runs.
func TestSlipsLetTheLoserWin(t *testing.T) {
	for slips, want := range map[string][2]int{"0": {0, 0}, "0.5": {1, 59}, "1": {55, 60}} {
		wins := 0
		for range 60 {
			wins += strings.Count(followHints(t, "-second -slips "+slips+" k=1:100000"), "You win.")
		}
		if wins < want[0] || wins > want[1] {
			t.Errorf("-slips %s: the person won %d of 60 games", slips, wins)
		}
	}
}

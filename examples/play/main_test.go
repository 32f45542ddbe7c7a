package main

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"example.com/nimk"
	"example.com/nimk/internal/oracle"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1910, 1)) }

// transcript returns what play prints, and its status.
func transcript(r *rand.Rand, args, script string) (string, int) {
	var out strings.Builder
	status := run(strings.Fields(args), r, strings.NewReader(script), &out, &out)
	return out.String(), status
}

func TestTranscript(t *testing.T) {
	const want = `Take counters from up to 2 piles. Whoever takes the last counter wins.
Type how many to take from which pile, as in "1 from pile 0 and 1 from pile 1",
or from each pile, as in "1 1 0", or hint, or quit.

  pile 0:  1 o
  pile 1:  1 o
  pile 2: 40 o o o o o o o o o o o o o o o o o o o o o o o o o o o o o o ...
Your draw: Hint: you win with 39 from pile 2
Your draw: 
  pile 0:  0
  pile 1:  1 o
  pile 2:  2 o o
I draw 1 from pile 1 and 2 from pile 2.

No counters are left. I win.
`
	got, status := transcript(seeded(), "k=2:1,1,40", "hint\n1 0 38\n")
	if diff := cmp.Diff(want, got); diff != "" || status != 0 {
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
		"computer starts":        {"-second", "", 0, []string{"pile 2:  7", "I draw 2 from pile 1 and 4 from pile 2.", "Your draw:", "Goodbye."}},
		"misère loss":            {"k=1,misere:2", "2\n", 0, []string{"one pile", "counter loses", "I win."}},
		"misère win":             {"k=1,misere:2", "1\n", 0, []string{"I draw 1 from pile 0.", "You win."}},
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
		"help at k=1":            {"k=1:0,3", "help\n1 from pile 1\n", 0, []string{"Your draw:", `"1 from pile 1",`, `"0 1"`, "pile 1:  2"}},
		"help with one pile":     {"k=2:3", "2 from 0\n", 0, []string{`"2 from pile 0",`, "pile 0:  1"}},
		"unknown word":           {"", "undo\n", 0, []string{"Your draw:", `"undo"`, `as in "2 1 0", or hint, or quit`}},
		"all of nothing":         {"k=2:0,5", "all from 0, 1 from 1\n", 0, []string{"pile 0 is empty", "Goodbye."}},
		"three piles named":      {"-second k=3:1,2,3", "", 0, []string{"I draw 1 from pile 0, 2 from pile 1 and 3 from pile 2."}},
		"long error":             {"", "take 1,000 2 3\n", 0, []string{"That won't do", "leading zero"}},
		"long position error":    {"k=2,slow,and,steady,wins:3 5 7", "", 1, []string{"unknown rule"}},
		"piles by number": {"k=2:1,2,3", "1 from 3\n1 from 0, 1 from 0\n99999999999999999999 from 1\n1 from 11 from 2\nTake 2 from pile 2 and 1 from 1\n", 0, []string{
			"no pile 3", "twice", "that many", "understand", "pile 1:  1", "pile 2:  1", "I draw",
		}},
		"asks again": {"", "0 0 9\n1 1 1\n1\n0 0 0\ntwo\n\n0 2 4\n", 0, []string{
			"which holds 7", "but k is 2", "one count per pile", "no counters", `"two"`, "Type how many", "pile 2:  3", "I draw",
		}},
	} {
		out, status := transcript(seeded(), c.args, c.script)
		if status != c.status {
			t.Errorf("%s: status %d, want %d", name, status, c.status)
		}
		for line := range strings.Lines(strings.ReplaceAll(out, "Your draw: ", "")) {
			if len(line) > 80 {
				t.Errorf("%s: a terminal would break %q", name, line)
			}
		}
		rest, found := strings.ReplaceAll(out, "\n", " "), false
		for _, want := range c.want {
			if _, rest, found = strings.Cut(rest, want); !found {
				t.Errorf("%s: %q is missing or out of order in:\n%s", name, want, out)
				break
			}
		}
	}
}

// pilesIn returns the piles that some output shows.
func pilesIn(screen string) (piles []int) {
	for _, match := range regexp.MustCompile(`(?m)^ +pile +\d+: +(\d+)`).FindAllStringSubmatch(screen, -1) {
		pile, _ := strconv.Atoi(match[1])
		piles = append(piles, pile)
	}
	return piles
}

func TestWaysToTypeADraw(t *testing.T) {
	for line, want := range map[string][]int{
		"take 2 from pile 1 and 4 from pile 2.":                          {3, 3, 696},
		"To win, take 2 from pile 1 and 4 from pile 2.\r":                {3, 3, 696},
		"take 1 from pile 0, 1 from pile 1 and 7 from pile 2.":           {2, 4, 693},
		"take 2 counters from pile 1":                                    {3, 3, 700},
		"take all from pile 2":                                           {3, 5, 0},
		"remove 2 from heap 1":                                           {3, 3, 700},
		"Remove all counters from heap 0 and take 1 counter from pile 2": {0, 5, 699},
		"all from 0; draw 2 from heap 1, and everything from 2":          {0, 3, 0},
		"I take all the counters from pile 1":                            {3, 0, 700},
		"take one counter from pile zero and ten from two":               {2, 5, 690},
		"2\u00a0from\u00a0pile\t1":                                       {3, 3, 700},
		"\ufeff2 from 1":                                                 {3, 3, 700},
		"2 from 1 . ":                                                    {3, 3, 700},
		"0 2 4.":                                                         {3, 3, 696},
		"take 0,2,4":                                                     {3, 3, 696},
		"[0, 2, 4]":                                                      {3, 3, 696},
		"(0; 2; 4)":                                                      {3, 3, 696},
		"{0\t2\u00a04}":                                                  {3, 3, 696},
		"0 1 500":                                                        {3, 4, 200},

		// These are refused, so the piles are not shown again.
		"0 1\u00a0500":                nil, // 1500, or 1 and 500?
		"take 0 1\u00a0500":           nil,
		"take 1 500 from pile 2":      nil,
		"0 2.4":                       nil,
		"2 from 1.2":                  nil,
		"take all":                    nil,
		"take -1 from pile 2":         nil,
		"take sixteen from pile 2":    nil,
		"take twenty one from pile 2": nil,
		"2 from 1 and all from 1":     nil,
		"take all from pile 0 and 1":  nil,
	} {
		checkTyped(t, "k=3:3,5,700", line, want)
	}
}

// checkTyped requires a line to leave the wanted piles, or to be refused if they are nil.
// It returns the answer to the line.
func checkTyped(t *testing.T, position, line string, want []int) string {
	t.Helper()
	out, _ := transcript(seeded(), position, line+"\nQuit.\n1 0 0\n")
	_, answer, _ := strings.Cut(out, "Your draw:")
	answer, _, _ = strings.Cut(answer, "I draw")
	if got := pilesIn(answer); !slices.Equal(got, want) {
		t.Errorf("%q left %v, want %v:\n%s", line, got, want, out)
	}
	return answer
}

func TestWordsOfOtherNimPrograms(t *testing.T) {
	const position = "k=2:3,5,14"
	for noun := range strings.FieldsSeq("stone stones object objects stick sticks match matches coin coins token tokens") {
		checkTyped(t, position, "take 1 "+noun+" from pile 1", []int{3, 4, 14})
	}
	checkTyped(t, position, "eleven from row 2", []int{3, 5, 3})
	checkTyped(t, position, "I pick all the matches from row 0 and pick 2 from 1", []int{0, 3, 14})
	checkTyped(t, position, "Pick 0 2 4", []int{3, 3, 10})
}

func TestEveryNumberWord(t *testing.T) {
	piles := slices.Repeat([]int{20}, 16)
	for word, n := range map[string]int{
		"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
		"nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15,
	} {
		want := slices.Clone(piles)
		want[n] -= n
		checkTyped(t, nimk.MustPosition(piles, 1).String(), word+" from pile "+word, want)
	}
}

func TestRefusalsShowTheFormsOrTheCause(t *testing.T) {
	const forms = `as in "2 1 0"`
	for line, want := range map[string]string{
		"1:2": forms, "take 1: 2": forms, "1-2": forms, "1 - 2": forms, "1/2": forms, "1=2": forms, "1->2": forms,
		"pile 1: 2": forms, // take 2, or leave 2?

		"0 2.4 0": "whole number", "0 ２ 0": "whole number", "0 -2 0": "negative", "[0 2 4": "bracket", "0 1\u00a0500": "grouping",
	} {
		if answer := checkTyped(t, "k=2:3,5,14", line, nil); !strings.Contains(strings.ReplaceAll(answer, "\n", " "), want) {
			t.Errorf("the answer to %q lacks %q:\n%s", line, want, answer)
		}
	}
}

func TestRepliesVary(t *testing.T) {
	r := seeded()
	for args, want := range map[string][]string{
		"k=2:2,2,3,3": { // won
			"1 from pile 0", "1 from pile 1", "1 from pile 2 and 3 from pile 3", "3 from pile 2 and 1 from pile 3",
		},
		"k=2:3,3,3": { // lost
			"1 from pile 0", "1 from pile 0 and 1 from pile 1", "1 from pile 0 and 1 from pile 2",
			"1 from pile 1", "1 from pile 1 and 1 from pile 2", "1 from pile 2",
		},
		"-slips 1 k=2:1,2": { // any legal draw
			"1 from pile 0", "1 from pile 0 and 1 from pile 1", "1 from pile 0 and 2 from pile 1", "1 from pile 1", "2 from pile 1",
		},
	} {
		var replies []string
		for range 100 {
			out, _ := transcript(r, "-second "+args, "")
			replies = append(replies, regexp.MustCompile(`I draw (.*)\.`).FindStringSubmatch(out)[1])
		}
		slices.Sort(replies)
		if diff := cmp.Diff(want, slices.Compact(replies)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", args, diff)
		}
	}
}

func TestTheSourceDecidesTheGame(t *testing.T) {
	// Compare the piles of a deal, or else those before and after the first reply.
	for args, numPiles := range map[string]int{"-deal 9": 9, "-second -deal 9": 9, "-second k=2:9,9,9,9,9,9,9": 14, "-second -slips 0.5 k=2:9,9,9,9,9,9,9": 14} {
		shown := func(r *rand.Rand) (games []string) {
			for range 10 {
				out, _ := transcript(r, args, "")
				games = append(games, fmt.Sprint(pilesIn(out)[:numPiles]))
			}
			return games
		}
		games := shown(seeded())
		if diff := cmp.Diff(games, shown(seeded())); diff != "" {
			t.Errorf("%s: one seed gave other games (-first +second):\n%s", args, diff)
		}
		if len(slices.Compact(games)) == 1 {
			t.Errorf("%s: every game was %s", args, games[0])
		}
	}
}

// Each game is a person who takes the hints, so every draw in it should be a best one.
func TestRepliesAndHintsWinOrLoseSlowest(t *testing.T) {
	r := seeded()
	for _, position := range []string{"k=1:1,3,2", "k=2:3,3,3", "k=2:3,5,7", "k=2:6,5,7,3", "k=2,misere:6,6,6", "k=1,misere:1,3,5,7"} {
		opening, _ := nimk.ParsePosition(position)
		rules := oracle.New(opening.K(), opening.IsMisere())
		for _, order := range slices.Repeat([]string{"", "-second "}, 10) {
			screen := followHints(t, r, order+position)
			shown := append(pilesIn(screen), make([]int, opening.Len())...) // the end is not shown
			turns := slices.Collect(slices.Chunk(shown, opening.Len()))
			for i, piles := range turns[1:] {
				if now, next := rules.Solve(turns[i]), rules.Solve(piles); next.Safe == now.Safe || now.Safe && next.Remoteness != now.Remoteness-1 {
					t.Fatalf("%v to %v is not a best draw:\n%s", turns[i], piles, screen)
				}
			}
		}
	}
}

func TestReadErrorIsReported(t *testing.T) {
	var out strings.Builder
	if status := run(nil, seeded(), iotest.ErrReader(errors.New("unplugged")), &out, &out); status != 1 || !strings.Contains(out.String(), "unplugged") {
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

func followHints(t *testing.T, r *rand.Rand, args string) string {
	var f follower
	if status := run(strings.Fields(args), r, &f, &f.screen, &f.screen); status != 0 {
		t.Fatalf("%s: status %d, output:\n%s", args, status, f.screen.String())
	}
	return f.screen.String()
}

func TestDealtGamesCanBeWon(t *testing.T) {
	r := seeded()
	check := func(n int, flags, rules string) {
		for _, order := range []string{"", "-second"} {
			args := fmt.Sprint("-deal ", n, " ", flags, " ", order)
			screen := followHints(t, r, args)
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

// The computer's one best draw ends this game, and a random one almost never does.
func TestSlipsComeAsOftenAsAsked(t *testing.T) {
	const games = 2000
	r := seeded()
	for _, chance := range []float64{0, 0.1, 0.5, 0.9, 1} {
		slips := 0
		for range games {
			out, _ := transcript(r, fmt.Sprint("-second -slips ", chance, " k=1:1000000000"), "")
			slips += strings.Count(out, "Your draw")
		}
		want := games * chance
		if deviation := math.Sqrt(want * (1 - chance)); math.Abs(float64(slips)-want) > 4*deviation {
			t.Errorf("-slips %v: %d slips in %d draws", chance, slips, games)
		}
	}
}

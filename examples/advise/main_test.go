package main

import (
	"errors"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"example.com/nimk"
	"example.com/nimk/internal/oracle"
	"example.com/nimk/internal/testkit"
)

func advise(stdin string, args ...string) (stdout, stderr string, status int) {
	var out, errs strings.Builder
	status = run(args, strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), status
}

func TestAnswers(t *testing.T) {
	for text, want := range map[string]string{
		"k=2: 3 5 7": `k=2:3,5,7 is unsafe: the player to draw wins.

  pile 0  3  0 1 1
  pile 1  5  1 0 1
  pile 2  7  1 1 1
  sum        2 2 3
             ^ ^    not a multiple of k+1 = 3

To win, take 2 from pile 1 and 4 from pile 2.
That leaves k=2:3,3,3.
`,
		"k=1 misère: 1": `k=1,misere:1 is safe: the player to draw loses.

  pile 0  1  1
  sum        1
  target     1  plus a multiple of k+1 = 2
                each at the target

This is a misère ending: at most k = 1 of the piles are above one. The winner
leaves only single counters, one more than a multiple of k+1 = 2.
No draw wins: each one leaves an unsafe position.
`,
		"k=2,misere: 1 1 5": `k=2,misere:1,1,5 is unsafe: the player to draw wins.

  pile 0  1  0 0 1
  pile 1  1  0 0 1
  pile 2  5  1 0 1
  sum        1 0 3
  target     0 0 1  plus a multiple of k+1 = 3
             ^   ^  not at the target

This is a misère ending: at most k = 2 of the piles are above one. The winner
leaves only single counters, one more than a multiple of k+1 = 3.
To win, take 1 from pile 0 and 5 from pile 2.
That leaves k=2,misere:0,1,0.
`,
		"k=3: 3 5 7": `k=3:3,5,7 is unsafe: the player to draw wins.

  pile 0  3  0 1 1
  pile 1  5  1 0 1
  pile 2  7  1 1 1
  sum        2 2 3
             ^ ^ ^  not a multiple of k+1 = 4

To win, take 3 from pile 0, 5 from pile 1 and 7 from pile 2.
That leaves k=3:0,0,0.
`,
		// The labels, the piles and the sums each need two digits.
		"k=1: 3 3 3 3 3 3 3 3 3 3 12": `k=1:3,3,3,3,3,3,3,3,3,3,12 is unsafe: the player to draw wins.

  pile 0   3   0  0  1  1
  pile 1   3   0  0  1  1
  pile 2   3   0  0  1  1
  pile 3   3   0  0  1  1
  pile 4   3   0  0  1  1
  pile 5   3   0  0  1  1
  pile 6   3   0  0  1  1
  pile 7   3   0  0  1  1
  pile 8   3   0  0  1  1
  pile 9   3   0  0  1  1
  pile 10 12   1  1  0  0
  sum          1  1 10 10
               ^  ^        not a multiple of k+1 = 2

To win, take 12 from pile 10.
That leaves k=1:3,3,3,3,3,3,3,3,3,3,0.
`,
		"k=1:": "k=1: is safe: the player to draw loses.\nThe game is over: no counters are left.\n",
	} {
		got, stderr, status := advise("", text)
		if diff := cmp.Diff(want, got); diff != "" || stderr != "" || status != 0 {
			t.Errorf("%q: status %d, stderr %q, (-want +got):\n%s", text, status, stderr, diff)
		}
	}
}

var (
	modulusPattern = regexp.MustCompile(`multiple of k\+1 = (\d+)`)
	rowsPattern    = regexp.MustCompile(`\n(  sum .*)\n(?:(  target .*)\n)?(.*)\n`)
	takePattern    = regexp.MustCompile(`(\d+) from pile (\d+)`)
)

// readAdvice returns the draw that the text gives in words.
func readAdvice(text string, numPiles int) nimk.Draw {
	counts := make([]int, numPiles)
	for _, take := range takePattern.FindAllStringSubmatch(text, -1) {
		pile, _ := strconv.Atoi(take[2])
		counts[pile], _ = strconv.Atoi(take[1])
	}
	return nimk.NewDraw(counts...)
}

// readTable returns what the table shows for each column, lowest first.
func readTable(text string) (modulus uint64, targets []uint64, marks []bool) {
	modulus, _ = strconv.ParseUint(modulusPattern.FindStringSubmatch(text)[1], 10, 64)
	rows := rowsPattern.FindStringSubmatch(text)
	for at := len(rows[1]) - 1; rows[1][at] != ' '; at -= 2 { // the sums are single digits
		target := uint64(0)
		if rows[2] != "" {
			target = uint64(rows[2][at] - '0')
		}
		targets, marks = append(targets, target), append(marks, rows[3][at] == '^')
	}
	return modulus, targets, marks
}

func TestTargetsAndAdviceAgreeWithSearch(t *testing.T) {
	testkit.EachSmallGame(t, func(p nimk.Position, rules *oracle.Game) {
		if p.IsOver() {
			return
		}
		text, _, _ := advise("", p.String())
		modulus, targets, marks := readTable(text)
		misses := func(piles []int) []bool {
			sums, missed := append(oracle.ColumnSums(piles), make([]int, len(targets))...), make([]bool, len(targets))
			for column, target := range targets {
				missed[column] = uint64(sums[column])%modulus != target
			}
			return missed
		}
		piles := p.Piles()
		if !slices.Equal(marks, misses(piles)) || slices.Contains(marks, true) == rules.Solve(piles).Safe {
			t.Errorf("wrong marks in:\n%s", text)
		}
		if strings.Contains(text, "only single counters") != (targets[0] == 1) {
			t.Errorf("the sentence and the target disagree in:\n%s", text)
		}
		if !rules.Solve(piles).Safe {
			left, err := p.Apply(readAdvice(text, p.Len()))
			if err != nil || !rules.Solve(left.Piles()).Safe || !strings.Contains(text, "That leaves "+left.String()+".") {
				t.Errorf("the advice leaves %v, %v in:\n%s", left, err, text)
			}
		}
		for counts := range oracle.Draws(piles, p.K()) {
			if left := oracle.After(piles, counts); slices.Contains(misses(left), true) == rules.Solve(left).Safe {
				t.Fatalf("leaving %v goes against:\n%s", left, text)
			}
		}
	})
}

func TestBadInputIsNamedAndTheRestAnswered(t *testing.T) {
	want, _, _ := advise("", "k=1:1", "k=1:2,2")
	got, stderr, status := advise("\ufeff\r\nk=1:1\r\n \rk=2:3,x\nk=1: 2 2")
	if got != want || status != 1 || !strings.HasPrefix(stderr, `advise: line 4: nimk: pile 1 is "x"`) || strings.Count(stderr, "\n") != 1 {
		t.Errorf("lines: status %d, stderr %q, stdout:\n%s", status, stderr, got)
	}
	got, stderr, status = advise("", "k=1:1", "k=0:1", "k=1:2,2")
	if got != want || status != 1 || !strings.HasPrefix(stderr, "advise: argument 2: nimk: k is 0") {
		t.Errorf("arguments: status %d, stderr %q, stdout:\n%s", status, stderr, got)
	}
	if got, stderr, status = advise("\xff\xfek\x00=\x00"); got != "" || status != 1 || !strings.Contains(stderr, `line 1: nimk: "\xff\xfek`) {
		t.Errorf("UTF-16: status %d, stderr %q", status, stderr)
	}
}

func TestUnquotedArgumentsAreJoined(t *testing.T) {
	want, _, _ := advise("", "k=2:3,5,7", "k=1,misere:1,2", "k=1:")
	got, stderr, status := advise("", strings.Fields("k=2: 3 5 7 k=1,misere:1, 2 k=3: 1 x k=1:")...)
	if got != want || status != 1 || !strings.HasPrefix(stderr, `advise: argument 7: nimk: pile 1 is "x"`) || strings.Count(stderr, "\n") != 1 {
		t.Errorf("status %d, stderr %q, stdout:\n%s", status, stderr, got)
	}
}

func TestLongLineHasNoTable(t *testing.T) {
	got, stderr, status := advise("k=1:5" + strings.Repeat(" 6", 100_000))
	if status != 0 || strings.Count(got, "\n") != 3 || !strings.Contains(got, "To win, take") {
		t.Errorf("status %d, stderr %q, stdout %.200q", status, stderr, got)
	}
}

func TestFlags(t *testing.T) {
	for flag, want := range map[string]int{"-h": 0, "-x": 2} {
		if _, stderr, status := advise("", flag); status != want || !strings.Contains(stderr, "'k=2: 3 5 7'") {
			t.Errorf("%s: status %d, stderr %q", flag, status, stderr)
		}
	}
}

func TestIOErrorsAreReported(t *testing.T) {
	var stderr strings.Builder
	if run(nil, iotest.ErrReader(errors.New("unplugged")), io.Discard, &stderr) != 1 || !strings.Contains(stderr.String(), "unplugged") {
		t.Errorf("failed read: stderr %q", stderr.String())
	}
	if run([]string{"k=1:1"}, nil, (*os.File)(nil), &stderr) != 1 || !strings.Contains(stderr.String(), "writing") {
		t.Errorf("failed write: stderr %q", stderr.String())
	}
}

package main

import (
	"errors"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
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

No draw wins: each one leaves an unsafe position.
`,
		"k=1:": "k=1: is safe: the player to draw loses.\nThe game is over: no counters are left.\n",
	} {
		got, stderr, status := advise("", text)
		if diff := cmp.Diff(want, got); diff != "" || stderr != "" || status != 0 {
			t.Errorf("%q: status %d, stderr %q, (-want +got):\n%s", text, status, stderr, diff)
		}
	}
}

func TestMarksFollowTheRules(t *testing.T) {
	for text, want := range map[string]string{
		"k=1,misere: 1 1":                       "^  not 1 more than a multiple of k+1 = 2",
		"k=1,misere: 2":                         "^    not a multiple of k+1 = 2",
		"k=" + strconv.Itoa(math.MaxInt) + ":1": "^  not a multiple of k+1 = " + strconv.FormatUint(math.MaxInt+1, 10),
	} {
		if got, _, _ := advise("", text); !strings.Contains(got, want) {
			t.Errorf("%q: no %q in:\n%s", text, want, got)
		}
	}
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

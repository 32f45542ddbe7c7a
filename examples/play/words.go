package main

import (
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/nimk"
)

// mostCounts is the most piles for which a draw is shown as one count for each.
const mostCounts = 12

// spell writes a draw as it can be typed.
func spell(d nimk.Draw) string {
	if d.Len() <= mostCounts {
		return strings.ReplaceAll(d.String(), ",", " ")
	}
	var takes []string
	for pile, count := range d.Takes() {
		takes = append(takes, fmt.Sprint(count, " from ", pile))
	}
	return strings.Join(takes, ", ")
}

// tidy returns a typed line in lower case, without a closing full stop.
func tidy(line string) string {
	line = strings.TrimSuffix(strings.TrimSpace(line), ".")
	return strings.ToLower(strings.TrimSpace(line))
}

var (
	takePattern  = regexp.MustCompile(`(\d+)\s+from\s+(?:pile\s+)?(\d+)`)
	takesPattern = regexp.MustCompile(`^(to win,\s+)?(take\s+)?(` + takePattern.String() + `\b[\s,;]*(and\s+)?)+$`)
)

// readDraw reads one count for each pile, as in "0 2 4", or "2 from 1, 4 from 2",
// or the sentence that examples/advise prints.
func readDraw(line string, numPiles int) (nimk.Draw, error) {
	words := strings.Join(strings.Fields(line), " ") // pasted text may have no-break spaces
	if !takesPattern.MatchString(words) {
		return nimk.ParseDraw(line)
	}
	counts := make([]int, numPiles)
	for _, take := range takePattern.FindAllStringSubmatch(words, -1) {
		pile, err := strconv.Atoi(take[2])
		if err != nil || pile >= numPiles {
			return nimk.Draw{}, fmt.Errorf("there is no pile %.20s; the last is %d", take[2], numPiles-1)
		}
		if counts[pile] != 0 {
			return nimk.Draw{}, fmt.Errorf("pile %d is named twice", pile)
		}
		if counts[pile], err = strconv.Atoi(take[1]); err != nil {
			return nimk.Draw{}, fmt.Errorf("pile %d does not hold that many", pile)
		}
	}
	return nimk.NewDraw(counts...), nil
}

// say prints a sentence, broken between words to fit a terminal.
func say(w io.Writer, format string, args ...any) {
	const width = 79
	line := ""
	for word := range strings.FieldsSeq(fmt.Sprintf(format, args...)) {
		if line != "" && utf8.RuneCountInString(line+" "+word) > width {
			fmt.Fprintln(w, line)
			line = ""
		}
		line = strings.TrimPrefix(line+" "+word, " ")
	}
	fmt.Fprintln(w, line)
}

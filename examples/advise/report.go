package main

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/nimk"
)

// Past these limits a table is too long or too wide to read.
const (
	maxTablePiles   = 20
	maxTableColumns = 32
)

func report(w io.Writer, p nimk.Position) {
	if nimk.IsSafe(p) {
		fmt.Fprintf(w, "%v is safe: the player to draw loses.\n", p)
	} else {
		fmt.Fprintf(w, "%v is unsafe: the player to draw wins.\n", p)
	}
	if p.IsOver() {
		fmt.Fprintln(w, "The game is over: no counters are left.")
		return
	}
	if sums := nimk.ColumnSums(p); p.Len() <= maxTablePiles && len(sums) <= maxTableColumns {
		printTable(w, p, sums)
	}
	d, ok := nimk.WinningDraw(p)
	if !ok {
		fmt.Fprintln(w, "No draw wins: each one leaves an unsafe position.")
		return
	}
	left, _ := p.Apply(d) // a winning draw is legal
	fmt.Fprintf(w, "To win, take %s.\nThat leaves %v.\n", inWords(d), left)
}

func printTable(w io.Writer, p nimk.Position, sums []int) {
	sizeWidth := len(strconv.Itoa(slices.Max(p.Piles())))
	cellWidth := len(strconv.Itoa(slices.Max(sums))) + 1
	row := func(label, size, note string, cell func(column int) string) {
		line := fmt.Sprintf("  %-7s %*s ", label, sizeWidth, size)
		for column := range slices.Backward(sums) {
			line += fmt.Sprintf("%*s", cellWidth, cell(column))
		}
		fmt.Fprintln(w, strings.TrimRight(line+"  "+note, " "))
	}

	// A misère game of single counters is the exception to Moore's rule.
	modulus, want, rule := uint(p.K())+1, uint(0), "a multiple of"
	if p.IsMisere() && len(sums) == 1 {
		want, rule = 1, "1 more than a multiple of"
	}
	fmt.Fprintln(w)
	for i, pile := range p.Piles() {
		row(fmt.Sprint("pile ", i), strconv.Itoa(pile), "", func(column int) string { return strconv.Itoa(pile >> column & 1) })
	}
	row("sum", "", "", func(column int) string { return strconv.Itoa(sums[column]) })
	if !nimk.IsSafe(p) {
		row("", "", fmt.Sprint("not ", rule, " k+1 = ", modulus), func(column int) string {
			if uint(sums[column])%modulus != want {
				return "^"
			}
			return ""
		})
	}
	fmt.Fprintln(w)
}

func inWords(d nimk.Draw) string {
	var parts []string
	for pile, count := range d.Takes() {
		parts = append(parts, fmt.Sprintf("%d from pile %d", count, pile))
	}
	last := len(parts) - 1
	if last == 0 {
		return parts[0]
	}
	return strings.Join(parts[:last], ", ") + " and " + parts[last]
}

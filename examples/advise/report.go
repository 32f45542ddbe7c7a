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
	if isMisereEnding(p) {
		fmt.Fprintf(w, "This is a misère ending: at most k = %d of the piles are above one. The winner\n", p.K())
		fmt.Fprintf(w, "leaves only single counters, one more than a multiple of k+1 = %d.\n", modulus(p))
	}
	d, ok := nimk.WinningDraw(p)
	if !ok {
		fmt.Fprintln(w, "No draw wins: each one leaves an unsafe position.")
		return
	}
	left, _ := p.Apply(d) // a winning draw is legal
	fmt.Fprintf(w, "To win, take %s.\nThat leaves %v.\n", inWords(d), left)
}

// modulus returns k+1, which may not fit an int.
func modulus(p nimk.Position) uint { return uint(p.K()) + 1 }

// isMisereEnding reports whether p is the exception to Moore's rule.
func isMisereEnding(p nimk.Position) bool {
	if !p.IsMisere() {
		return false
	}
	aboveOne := slices.DeleteFunc(p.Piles(), func(pile int) bool { return pile <= 1 })
	return len(aboveOne) <= p.K()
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

	fmt.Fprintln(w)
	for i, pile := range p.Piles() {
		row(fmt.Sprint("pile ", i), strconv.Itoa(pile), "", func(column int) string { return strconv.Itoa(pile >> column & 1) })
	}
	row("sum", "", "", func(column int) string { return strconv.Itoa(sums[column]) })

	// A winning draw leaves each sum at its target, mod k+1.
	targets, goal := make([]uint, len(sums)), fmt.Sprint("a multiple of k+1 = ", modulus(p))
	if isMisereEnding(p) {
		targets[0] = 1
		row("target", "", "plus "+goal, func(column int) string { return fmt.Sprint(targets[column]) })
		goal = "at the target"
	}
	verdict := "not "
	if nimk.IsSafe(p) {
		verdict = "each "
	}
	row("", "", verdict+goal, func(column int) string {
		if uint(sums[column])%modulus(p) != targets[column] {
			return "^"
		}
		return ""
	})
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

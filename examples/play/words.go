package main

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/nimk"
)

// spell writes a draw as it can be typed: "2 from pile 1 and 4 from pile 2".
func spell(d nimk.Draw) string {
	var takes []string
	for pile, count := range d.Takes() {
		takes = append(takes, fmt.Sprint(count, " from pile ", pile))
	}
	if last := len(takes) - 1; last > 0 {
		return strings.Join(takes[:last], ", ") + " and " + takes[last]
	}
	return strings.Join(takes, "")
}

// tidy returns a typed line in lower case, without a byte order mark or a closing full stop.
func tidy(line string) string {
	line = strings.TrimPrefix(line, "\ufeff")
	line = strings.TrimSuffix(strings.TrimSpace(line), ".")
	return strings.ToLower(strings.TrimSpace(line))
}

var errUnknownWords = errors.New("the words are not a draw")

// numberWords go up to the largest pile that is dealt.
var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen")

var (
	verb    = `(?:i )?(?:take|remove|draw|pick)`
	counter = `(?:counter|stone|object|stick|coin|token)s?|match(?:es)?`
	number  = `\d+|` + strings.Join(numberWords, "|")
	take    = `(` + number + `|all|everything)(?: the)?(?: (?:` + counter + `))? from (?:pile |heap |row )?(` + number + `)\b`

	takePattern     = regexp.MustCompile(take)
	sentencePattern = regexp.MustCompile(`^(to win, )?((` + verb + ` )?` + take + `[ ,;]*(and )?)+$`) // examples/advise says "To win, take"
	verbPattern     = regexp.MustCompile(`^` + verb + `\b`)

	// ParseDraw names the fault in a list of numbers, but would puzzle someone who typed "1:2".
	foreignToLists  = `[^-.,;()[\]{}\pN\pZ\pC]` // not a list's punctuation, a numeral, a space or an invisible character
	dashNotMinus    = `\d-|-\D`                 // as in "1-2" or "1 - 2"
	notAListPattern = regexp.MustCompile(foreignToLists + `|` + dashNotMinus)
)

// readDraw reads one count for each pile, as in "0 2 4", or a sentence that names
// the piles, as in "take 2 counters from pile 1 and all from 2".
func readDraw(line string, p nimk.Position) (nimk.Draw, error) {
	if counts := verbPattern.ReplaceAllString(line, ""); !notAListPattern.MatchString(counts) {
		return nimk.ParseDraw(counts) // with its spaces as typed, as a no-break one may group digits
	}
	return readSentence(strings.Join(strings.Fields(line), " "), p)
}

func readSentence(sentence string, p nimk.Position) (nimk.Draw, error) {
	if !sentencePattern.MatchString(sentence) {
		return nimk.Draw{}, errUnknownWords
	}
	counts := make([]int, p.Len())
	for _, match := range takePattern.FindAllStringSubmatch(sentence, -1) {
		howMany, which := match[1], match[2]
		pile, err := readNumber(which)
		switch {
		case err != nil || pile >= p.Len():
			return nimk.Draw{}, fmt.Errorf("there is no pile %.20s; the last is %d", which, p.Len()-1)
		case counts[pile] != 0:
			return nimk.Draw{}, fmt.Errorf("pile %d is named twice", pile)
		case howMany == "all" || howMany == "everything":
			if counts[pile] = p.Pile(pile); counts[pile] == 0 {
				return nimk.Draw{}, fmt.Errorf("pile %d is empty", pile)
			}
		default:
			if counts[pile], err = readNumber(howMany); err != nil {
				return nimk.Draw{}, fmt.Errorf("pile %d does not hold that many", pile)
			}
		}
	}
	return nimk.NewDraw(counts...), nil
}

func readNumber(word string) (int, error) {
	if n := slices.Index(numberWords, word); n >= 0 {
		return n, nil
	}
	return strconv.Atoi(word)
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

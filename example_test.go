package nimk_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/nimk"
)

func Example() {
	p := nimk.MustPosition([]int{3, 5, 7}, 2)
	fmt.Println("safe:", nimk.IsSafe(p))

	d, ok := nimk.WinningDraw(p)
	if !ok { // p is safe, or the game is over
		fmt.Println("there is no winning draw")
		return
	}
	p, _ = p.Apply(d)
	fmt.Println("take", d, "and leave", p)
	fmt.Println("safe:", nimk.IsSafe(p))
	// Output:
	// safe: false
	// take 0,2,4 and leave k=2:3,3,3
	// safe: true
}

// A whole game, under either rule, against a perfect opponent that varies.
func ExampleRandomBestDraw() {
	askPerson := func(p nimk.Position) nimk.Draw { // read your own input here
		d, _ := p.RandomDraw(nil)
		return d
	}

	p, personsTurn := nimk.MustPosition([]int{3, 3, 3}, 2), true
	for !p.IsOver() {
		var d nimk.Draw
		if personsTurn {
			d = askPerson(p)
		} else {
			d, _ = nimk.RandomBestDraw(p, nil)
		}
		if next, err := p.Apply(d); err != nil {
			fmt.Println(err) // and ask again
		} else {
			p, personsTurn = next, !personsTurn
		}
	}
	if nimk.IsSafe(p) == personsTurn { // whoever faces a safe position at the end has lost
		fmt.Println("the computer wins")
	} else {
		fmt.Println("the person wins")
	}
	// Output: the computer wins
}

func ExampleNewPosition() {
	for _, piles := range [][]int{{3, 0, 7}, {3, -5}} {
		p, err := nimk.NewPosition(piles, 2)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(p, "has", p.Len(), "piles:", p.Piles())
	}
	// Output:
	// k=2:3,0,7 has 3 piles: [3 0 7]
	// nimk: pile 1 is -5, but a pile cannot be negative
}

func ExampleParsePosition() {
	for _, text := range []string{"K = 2 : 3 5 7", "misère, k=1: [1, 3, 5]", "k=2: 1,000", "k=0: 3"} {
		switch p, err := nimk.ParsePosition(text); {
		case errors.Is(err, nimk.ErrSyntax):
			fmt.Printf("cannot read %q\n", text)
		case err != nil:
			fmt.Println(err)
		default:
			fmt.Println(p)
		}
	}
	// Output:
	// k=2:3,5,7
	// k=1,misere:1,3,5
	// cannot read "k=2: 1,000"
	// nimk: k is 0, but must be at least 1; the form is k=2:3,5,7 or k=2,misere:3,5,7
}

func ExampleParseDraw() {
	d, err := nimk.ParseDraw("0 2 4")
	fmt.Println(d, d == nimk.NewDraw(0, 2, 4), err)
	// Output: 0,2,4 true <nil>
}

func ExamplePosition_WithMisere() {
	p := nimk.MustPosition([]int{1, 5}, 1)
	fmt.Println(nimk.WinningDraw(p))
	fmt.Println(nimk.WinningDraw(p.WithMisere(true)))
	// Output:
	// 0,4 true
	// 0,5 true
}

func ExamplePosition_Apply() {
	p := nimk.MustPosition([]int{3, 5, 7}, 2)
	fmt.Println(p.Apply(nimk.NewDraw(3, 0, 1)))
	// Output: k=2:0,5,6 <nil>
}

func ExampleDrawError() {
	p := nimk.MustPosition([]int{3, 5, 7}, 2)
	_, err := p.Apply(nimk.NewDraw(0, 0, 9))

	var illegal *nimk.DrawError
	if errors.Is(err, nimk.ErrOverdraw) && errors.As(err, &illegal) {
		fmt.Println("pile", illegal.Pile, "has only", p.Pile(illegal.Pile))
	} else if err != nil {
		fmt.Println(err)
	}
	// Output: pile 2 has only 7
}

func ExamplePosition_Draws() {
	for d := range nimk.MustPosition([]int{1, 2}, 2).Draws() {
		fmt.Println(d)
	}
	// Output:
	// 0,1
	// 0,2
	// 1,0
	// 1,1
	// 1,2
}

func ExamplePosition_NumDraws() {
	fmt.Println(nimk.MustPosition([]int{3, 5, 7}, 2).NumDraws())
	// Output: 86 true
}

func ExampleIsSafe() {
	piles := []int{1, 2, 3}
	fmt.Println(nimk.IsSafe(nimk.MustPosition(piles, 1)))
	fmt.Println(nimk.IsSafe(nimk.MustPosition(piles, 2)))
	// Output:
	// true
	// false
}

func ExampleColumnSums() {
	// The ones come first, then the twos, then the fours.
	fmt.Println(nimk.ColumnSums(nimk.MustPosition([]int{3, 5, 7}, 2)))
	// Output: [3 2 2]
}

// A hint that names the columns that a winning draw must change, under either rule.
// It names none if the position is safe or the game is over.
func ExampleColumnSums_hint() {
	hint := func(p nimk.Position) (columns []int) {
		aboveOne := slices.DeleteFunc(p.Piles(), func(pile int) bool { return pile <= 1 })
		k := min(p.K(), p.Len()) // the same game, and k+1 cannot overflow
		for column, sum := range nimk.ColumnSums(p) {
			target := 0
			if column == 0 && p.IsMisere() && len(aboveOne) <= k { // the ending
				target = 1
			}
			if sum%(k+1) != target {
				columns = append(columns, 1<<column)
			}
		}
		return columns
	}

	p := nimk.MustPosition([]int{1, 1, 5}, 2)
	fmt.Println(p, "is wrong in the columns worth", hint(p))
	p = p.WithMisere(true)
	fmt.Println(p, "is wrong in the columns worth", hint(p))
	// Output:
	// k=2:1,1,5 is wrong in the columns worth [4]
	// k=2,misere:1,1,5 is wrong in the columns worth [1 4]
}

func ExampleWinningDraw() {
	fmt.Println(nimk.WinningDraw(nimk.MustPosition([]int{3, 5, 7}, 2)))

	_, ok := nimk.WinningDraw(nimk.MustPosition([]int{3, 3, 3}, 2))
	fmt.Println(ok)
	// Output:
	// 0,2,4 true
	// false
}

// It prints nothing if the position is safe or the game is over.
func ExampleWinningDraws() {
	for d := range nimk.WinningDraws(nimk.MustPosition([]int{2, 2, 3, 3}, 2)) {
		fmt.Println(d)
	}
	// Unordered output:
	// 1,0,0,0
	// 0,1,0,0
	// 0,0,3,1
	// 0,0,1,3
}

// Each call picks among the wins, so one can come twice. A seed makes the picks repeatable.
func ExampleRandomWinningDraw() {
	p, r := nimk.MustPosition([]int{2, 2, 3, 3}, 2), rand.New(rand.NewPCG(1910, 1))
	for range 3 {
		fmt.Println(nimk.RandomWinningDraw(p, r)) // false if p is safe, or the game is over
	}
	// Output:
	// 0,1,0,0 true
	// 1,0,0,0 true
	// 0,0,3,1 true
}

func ExampleBestDraw() {
	for _, piles := range [][]int{{3, 5, 7}, {3, 3, 3}, {0, 0, 0}} {
		p := nimk.MustPosition(piles, 2)
		switch d, ok := nimk.BestDraw(p); {
		case !ok:
			fmt.Println(p, "is over")
		case nimk.IsSafe(p):
			fmt.Println(p, "is lost, so stall with", d)
		default:
			fmt.Println(p, "is won with", d)
		}
	}
	// Output:
	// k=2:3,5,7 is won with 0,2,4
	// k=2:3,3,3 is lost, so stall with 1,0,0
	// k=2:0,0,0 is over
}

// Winning soonest, or losing latest. Ask IsSafe which, as an odd number of draws is
// a win in normal play but a loss in misère.
func ExampleRemoteness() {
	for _, p := range []nimk.Position{
		nimk.MustPosition([]int{1, 3, 6, 6, 6}, 2),
		nimk.MustPosition([]int{3, 3, 3}, 2),
		nimk.MustPosition([]int{5, 0, 0}, 2).WithMisere(true),
		nimk.MustPosition([]int{0, 0, 0}, 2),
	} {
		switch draws, d, err := nimk.Remoteness(context.Background(), p); {
		case err != nil:
			fmt.Println(err)
		case p.IsOver():
			fmt.Println(p, "is over")
		case nimk.IsSafe(p):
			fmt.Println(p, "is lost; take", d, "to last", draws, "draws")
		default:
			fmt.Println(p, "is won; take", d, "to win in", draws, "draws")
		}
	}
	// Output:
	// k=2:1,3,6,6,6 is won; take 1,3,0,0,0 to win in 13 draws
	// k=2:3,3,3 is lost; take 1,0,0 to last 6 draws
	// k=2,misere:5,0,0 is won; take 4,0,0 to win in 2 draws
	// k=2:0,0,0 is over
}

// An opponent that hurries when it is winning, and keeps the win when it has no time
// to search. It stalls when it is losing, and must not be asked once the game is over.
func ExampleRemoteness_opponent() {
	choose := func(p nimk.Position, patience time.Duration) nimk.Draw {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		_, d, err := nimk.Remoteness(ctx, p)
		if err != nil { // out of time, too hard, or too long a game to count
			d, _ = nimk.BestDraw(p)
		}
		return d
	}

	for _, patience := range []time.Duration{10 * time.Second, 0} {
		draws := 0
		for p := nimk.MustPosition([]int{8, 8, 11, 8, 14}, 2); !p.IsOver(); draws++ {
			p, _ = p.Apply(choose(p, patience))
		}
		fmt.Println("given", patience, "a game against itself lasts", draws, "draws")
	}
	// Output:
	// given 10s a game against itself lasts 17 draws
	// given 0s a game against itself lasts 31 draws
}

// Best play among 28 piles. It assumes that the game is not over.
func ExampleRemoteness_manyPiles() {
	piles := make([]int, 28)
	for i := range piles {
		piles[i] = i + 1
	}
	p := nimk.MustPosition(piles, 16)
	draws, d, err := nimk.Remoteness(context.Background(), p)
	if err != nil {
		fmt.Println(err)
		return
	}
	left, _ := p.Apply(d)
	fmt.Println("leave", left)
	fmt.Println("that wins:", nimk.IsSafe(left))
	fmt.Println("the game lasts", draws, "draws")
	// Output:
	// leave k=16:1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,15,1,14,3,15,5,14,7,15,9,14,11,12
	// that wins: true
	// the game lasts 31 draws
}

// Two games with different k are on the table, and each turn is played in one.
// The last counter of all wins; a misère position gives an error.
func ExampleGrundy() {
	sum := 0
	for _, p := range []nimk.Position{
		nimk.MustPosition([]int{3, 5, 7, 9}, 2),
		nimk.MustPosition([]int{4, 7}, 1),
	} {
		value, err := nimk.Grundy(context.Background(), p)
		if err != nil {
			fmt.Println(err)
			return
		}
		fmt.Println(p, "is worth", value)
		sum ^= value
	}
	fmt.Println("the player to draw loses:", sum == 0)
	// Output:
	// k=2:3,5,7,9 is worth 3
	// k=1:4,7 is worth 3
	// the player to draw loses: true
}

// Negamax, with a table that treats rearranged piles as one position.
func ExamplePosition_Canonical() {
	table := map[nimk.Position]bool{}
	var wins func(p nimk.Position) bool
	wins = func(p nimk.Position) bool {
		p = p.Canonical()
		if win, ok := table[p]; ok {
			return win
		}
		win := p.IsOver() && p.IsMisere()
		for d := range p.Draws() {
			if next, _ := p.Apply(d); !wins(next) {
				win = true
				break
			}
		}
		table[p] = win
		return win
	}

	p := nimk.MustPosition([]int{7, 0, 3, 5}, 2)
	fmt.Println(p.Canonical(), "is a win:", wins(p))
	// Output: k=2:3,5,7 is a win: true
}

// Random playouts, as in Monte Carlo tree search, under either rule. They can be far
// from best play: the first player loses 1,3,5,7, but it looks even.
func ExamplePosition_RandomDraw() {
	r := rand.New(rand.NewPCG(1, 2))
	start := nimk.MustPosition([]int{1, 3, 5, 7}, 1)
	const games = 10_000
	wins := 0
	for range games {
		p, firstToDraw := start, true
		for ; !p.IsOver(); firstToDraw = !firstToDraw {
			d, _ := p.RandomDraw(r)
			p, _ = p.Apply(d)
		}
		if firstToDraw != nimk.IsSafe(p) { // whoever faces a safe position at the end has lost
			wins++
		}
	}
	fmt.Printf("the first player wins about %.1f of the time\n", float64(wins)/games)
	// Output: the first player wins about 0.5 of the time
}

func ExamplePosition_DrawAt() {
	p := nimk.MustPosition([]int{3, 5, 7}, 2)
	d, ok := p.DrawAt(19)
	if !ok { // there are too few draws, or too many to number
		fmt.Println("no draw has that index")
		return
	}
	fmt.Println(d)
	fmt.Println(p.DrawIndex(d))
	// Output:
	// 0,2,4
	// 19 true
}

// A fixed action space for a learner, with a mask of the legal actions. Any draw
// that is ever legal in a game is legal in its opening.
func ExamplePosition_IsLegal() {
	opening := nimk.MustPosition([]int{1, 2}, 2)
	actions := slices.Collect(opening.Draws())
	mask := func(p nimk.Position) []bool {
		legal := make([]bool, len(actions))
		for i, d := range actions {
			legal[i] = p.IsLegal(d)
		}
		return legal
	}

	fmt.Println(opening, mask(opening))
	if len(actions) > 0 { // a finished game has none
		p, _ := opening.Apply(actions[0])
		fmt.Println(p, mask(p))
	}
	// Output:
	// k=2:1,2 [true true true true true]
	// k=2:1,1 [true false true true false]
}

// An opponent whose skill is its chance of playing a win correctly. Otherwise it
// miscounts by one counter, which looks like an attempt, and always loses. Where
// no miscount is legal, it cannot slip. When it is losing, it stalls.
func ExampleRandomBestDraw_skillLevels() {
	miscounts := func(p nimk.Position, win nimk.Draw) (slips []nimk.Draw) {
		for pile, count := range win.Takes() {
			counts := win.Counts()
			for _, wrong := range []int{count - 1, count + 1} {
				counts[pile] = wrong
				if d := nimk.NewDraw(counts...); p.IsLegal(d) {
					slips = append(slips, d)
				}
			}
		}
		return slips
	}
	choose := func(p nimk.Position, skill float64) (nimk.Draw, bool) {
		best, ok := nimk.RandomBestDraw(p, nil)
		if !ok || nimk.IsSafe(p) { // the game is over or lost, so there is no win to miss
			return best, ok
		}
		if slips := miscounts(p, best); len(slips) > 0 && rand.Float64() >= skill {
			return slips[rand.IntN(len(slips))], true
		}
		return best, true
	}

	p := nimk.MustPosition([]int{3, 5, 7, 9}, 2)
	for _, skill := range []float64{0, 0.7, 1} {
		const turns = 10_000
		wins := 0
		for range turns {
			if d, ok := choose(p, skill); ok {
				if left, _ := p.Apply(d); nimk.IsSafe(left) {
					wins++
				}
			}
		}
		fmt.Printf("skill %v makes a winning draw %.1f of the time\n", skill, float64(wins)/turns)
	}
	// Output:
	// skill 0 makes a winning draw 0.0 of the time
	// skill 0.7 makes a winning draw 0.7 of the time
	// skill 1 makes a winning draw 1.0 of the time
}

// Scoring a policy by how often it finds a winning draw when there is one.
func ExampleIsSafe_scorePolicy() {
	policy := func(p nimk.Position) nimk.Draw { // always the first legal draw
		d, _ := p.DrawAt(0)
		return d
	}

	for _, misere := range []bool{false, true} {
		found, winnable := 0, 0
		for i := range 4 * 4 * 4 {
			p := nimk.MustPosition([]int{i / 16, i / 4 % 4, i % 4}, 1).WithMisere(misere)
			if nimk.IsSafe(p) || p.IsOver() { // a finished misère game is unsafe, but has no draw
				continue
			}
			winnable++
			if next, err := p.Apply(policy(p)); err == nil && nimk.IsSafe(next) {
				found++
			}
		}
		fmt.Printf("misère %v: %d of %d\n", misere, found, winnable)
	}
	// Output:
	// misère false: 16 of 48
	// misère true: 16 of 47
}

// One turn of a game server. It keeps the position, and trusts nothing that the
// client sends.
func Example_jsonServer() {
	type response struct {
		Position nimk.Position `json:"position"`
		Reply    nimk.Draw     `json:"reply,omitzero"`
		Error    string        `json:"error,omitzero"`
	}
	turn := func(p nimk.Position, body string) response {
		var request struct{ Draw nimk.Draw }
		if err := json.Unmarshal([]byte(body), &request); err != nil {
			return response{Position: p, Error: "bad request"}
		}
		p, err := p.Apply(request.Draw) // a missing draw is the zero Draw, and illegal
		if errors.Is(err, nimk.ErrExceedsK) {
			return response{Position: p, Error: "too many piles"}
		} else if err != nil {
			return response{Position: p, Error: "illegal draw"}
		}
		reply, ok := nimk.RandomBestDraw(p, nil)
		if ok {
			p, _ = p.Apply(reply)
		}
		return response{Position: p, Reply: reply}
	}

	p := nimk.MustPosition([]int{3, 5, 8}, 2)
	for _, body := range []string{`{"draw": [1, 1, 1]}`, `{"draw": "0,0,1"}`} {
		data, _ := json.Marshal(turn(p, body))
		fmt.Println(string(data))
	}
	// Output:
	// {"position":"k=2:3,5,8","error":"too many piles"}
	// {"position":"k=2:3,3,3","reply":"0,2,4"}
}

// A table covers the positions that can arise from its opening, in normal play.
func ExampleGrundyTable() {
	opening := nimk.MustPosition([]int{9, 3, 7, 5}, 2)
	table, err := nimk.NewGrundyTable(context.Background(), opening)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(table.Value(opening))
	fmt.Println(table.Value(nimk.MustPosition([]int{1, 2, 3, 4}, 2)))
	fmt.Println(table.Value(nimk.MustPosition([]int{9, 9}, 2))) // not covered
	// Output:
	// 3 true
	// 10 true
	// 0 false
}

// Playing a sum of three games against random play: two of Nim_k, and a heap from
// which a turn takes one to three counters. It assumes that the last counter of all
// wins, and that each game's value fits an int.
func ExampleGrundyTable_DrawTo() {
	games := []nimk.Position{nimk.MustPosition([]int{25, 31, 36, 40}, 2), nimk.MustPosition([]int{100, 200, 300, 400}, 3)}
	heap := 22 // its Grundy value is heap mod 4
	tables := make([]*nimk.GrundyTable, len(games))
	for i, opening := range games {
		var err error
		if tables[i], err = nimk.NewGrundyTable(context.Background(), opening); err != nil {
			fmt.Println(err)
			return
		}
	}

	// ourTurn leaves the exclusive or of the values at 0, or reports false if it is 0 already.
	ourTurn := func() bool {
		values, xor := make([]int, len(games)), heap%4
		for i, p := range games {
			values[i], _ = tables[i].Value(p)
			xor ^= values[i]
		}
		for i, p := range games {
			if d, ok := tables[i].DrawTo(p, values[i]^xor); ok {
				games[i], _ = p.Apply(d)
				return true
			}
		}
		count := heap%4 - (heap%4 ^ xor)
		heap -= count
		return count > 0
	}
	theirTurn := func() bool {
		for i, p := range games {
			if d, ok := p.RandomDraw(nil); ok {
				games[i], _ = p.Apply(d)
				return true
			}
		}
		count := min(heap, 1+rand.IntN(3))
		heap -= count
		return count > 0
	}

	for ourTurn() {
		if !theirTurn() {
			fmt.Println("we drew the last counter:", games, heap)
			return
		}
	}
	fmt.Println("no draw wins, so the sum is lost:", games, heap)
	// Output: we drew the last counter: [k=2:0,0,0,0 k=3:0,0,0,0] 0
}

// Winning a sum in which the last counter of all loses. The games and their values
// stay those of normal play, so a misère position gives an error; only the end is
// played differently. It assumes that each game's value fits an int.
func ExampleGrundyTable_DrawTo_misereSum() {
	games := []nimk.Position{nimk.MustPosition([]int{2, 4, 5, 6}, 2), nimk.MustPosition([]int{1, 3, 5}, 1)}
	tables := make([]*nimk.GrundyTable, len(games))
	for i, opening := range games {
		var err error
		if tables[i], err = nimk.NewGrundyTable(context.Background(), opening); err != nil {
			fmt.Println(err)
			return
		}
	}

	for i, p := range games { // the same tables serve on every later turn
		if d, ok := winMisereSum(tables, games, i); ok {
			fmt.Println("take", d, "from", p)
			return
		}
	}
	fmt.Println("no draw wins, as the sum is lost or over")
	// Output: take 0,2,3,0 from k=2:2,4,5,6
}

// winMisereSum looks in game i for a draw that wins the sum. Unless the sum is lost or
// over, it finds one in some game.
//
// A game is fickle if no pile is above 1 and its value is 0 or 1, and otherwise firm. The
// winner leaves the xor of the values at 0 while some game is firm, and at 1 once none is:
//
//   - If all are fickle and the xor is 0, flip this game's value. Its misère WinningDraw
//     raises a 0 to 1.
//   - If this is the only firm game, and one draw reaches all its piles above 1, make it
//     fickle. Its misère WinningDraw leaves the value 1, and its normal one 0.
//   - Otherwise some game stays firm, so draw as in normal play.
func winMisereSum(tables []*nimk.GrundyTable, games []nimk.Position, i int) (nimk.Draw, bool) {
	values, numAboveOne := make([]int, len(games)), make([]int, len(games))
	xor, firm := 0, []int{}
	for j, p := range games {
		values[j], _ = tables[j].Value(p)
		numAboveOne[j] = len(slices.DeleteFunc(p.Piles(), func(pile int) bool { return pile <= 1 }))
		if xor ^= values[j]; values[j] > 1 || numAboveOne[j] > 0 {
			firm = append(firm, j)
		}
	}
	p, target := games[i], values[i]^xor
	switch {
	case len(firm) == 0 && xor == 1:
		return nimk.Draw{}, false
	case len(firm) == 0 && values[i] == 0:
		return nimk.WinningDraw(p.WithMisere(true))
	case len(firm) == 0:
		return tables[i].DrawTo(p, 0)
	case slices.Equal(firm, []int{i}) && numAboveOne[i] <= p.K():
		return nimk.WinningDraw(p.WithMisere(target == 0))
	}
	return tables[i].DrawTo(p, target)
}

// A table of best draws that treats rearranged piles as one position.
func ExamplePosition_FromCanonical() {
	best := map[nimk.Position]nimk.Draw{}
	for _, piles := range [][]int{{7, 3, 5}, {5, 0, 7, 3}} {
		p := nimk.MustPosition(piles, 2)
		key := p.Canonical()
		if _, ok := best[key]; !ok {
			best[key], _ = nimk.BestDraw(key)
		}
		if d, ok := p.FromCanonical(best[key]); ok {
			fmt.Println("take", d, "from", p)
		} else {
			fmt.Println(p, "is over")
		}
	}
	fmt.Println(best)
	// Output:
	// take 4,0,2 from k=2:7,3,5
	// take 2,0,4,0 from k=2:5,0,7,3
	// map[k=2:3,5,7:0,2,4]
}

// A draw as pairs of pile and count, and back.
func ExampleDraw_Takes() {
	d, pairs := nimk.NewDraw(0, 2, 4), map[int]int{}
	for pile, count := range d.Takes() {
		fmt.Println("take", count, "from pile", pile)
		pairs[pile] = count
	}

	counts := make([]int, d.Len())
	for pile, count := range pairs {
		counts[pile] = count
	}
	fmt.Println(nimk.NewDraw(counts...) == d)
	// Output:
	// take 2 from pile 1
	// take 4 from pile 2
	// true
}

// Dealing a fair game that the first player is bound to lose.
func ExampleDealer() {
	family := nimk.Family{NumPiles: 5, Min: 10, Max: 99, K: 2}
	dealer, err := nimk.NewDealer(context.Background(), family)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(dealer.NumSafe(), "safe and", dealer.NumUnsafe(), "unsafe")

	p, ok := dealer.Safe(nil)
	if !ok {
		fmt.Println("there is no safe game to deal")
		return
	}
	outside := func(pile int) bool { return pile < family.Min || pile > family.Max }
	fmt.Println("safe:", nimk.IsSafe(p))
	fmt.Println("in range:", !slices.ContainsFunc(p.Piles(), outside))
	// Output:
	// 2256540 safe and 5902643460 unsafe
	// safe: true
	// in range: true
}

// Making puzzles that have exactly one solution.
func ExampleDealer_Unsafe_puzzles() {
	hasOneSolution := func(p nimk.Position) bool {
		solutions := 0
		for range nimk.WinningDraws(p) {
			if solutions++; solutions > 1 {
				break // there is no need to count the rest
			}
		}
		return solutions == 1
	}
	puzzle := func(dealer *nimk.Dealer) (nimk.Position, bool) {
		for range 1000 { // a family may have no such puzzle
			if p, ok := dealer.Unsafe(nil); !ok || hasOneSolution(p) {
				return p, ok
			}
		}
		return nimk.Position{}, false
	}

	for _, family := range []nimk.Family{{NumPiles: 4, Min: 1, Max: 15, K: 2}, {NumPiles: 6, Min: 1, Max: 1, K: 3}} {
		dealer, err := nimk.NewDealer(context.Background(), family)
		if err != nil {
			fmt.Println(err)
		} else if p, ok := puzzle(dealer); ok {
			fmt.Println("found a puzzle of", p.Len(), "piles, with", len(slices.Collect(nimk.WinningDraws(p))), "solution")
		} else {
			fmt.Println("found no puzzle of", family.NumPiles, "piles")
		}
	}
	// Output:
	// found a puzzle of 4 piles, with 1 solution
	// found no puzzle of 6 piles
}

func ExampleNumWinningDraws() {
	const most = 1<<30 - 1
	p := nimk.MustPosition([]int{most, most, most, most}, 2)
	fmt.Println(nimk.NumWinningDraws(context.Background(), p))
	// Output: 6442450936 <nil>
}

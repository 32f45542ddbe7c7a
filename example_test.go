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

	d, _ := nimk.WinningDraw(p)
	p, _ = p.Apply(d)
	fmt.Println("take", d, "and leave", p)
	fmt.Println("safe:", nimk.IsSafe(p))
	// Output:
	// safe: false
	// take 0,2,4 and leave k=2:3,3,3
	// safe: true
}

// Two perfect players play to the end.
func Example_wholeGame() {
	p := nimk.MustPosition([]int{3, 5, 7}, 2)
	toDraw, waiting := "first", "second"
	for !p.IsOver() {
		d, _ := nimk.BestDraw(p)
		p, _ = p.Apply(d)
		toDraw, waiting = waiting, toDraw
	}
	winner := toDraw
	if nimk.IsSafe(p) { // this names the winner in misère too
		winner = waiting
	}
	fmt.Println("the", winner, "player wins")
	// Output: the first player wins
}

func ExampleNewPosition() {
	p, err := nimk.NewPosition([]int{3, 0, 7}, 2)
	fmt.Println(p, p.Len(), p.Pile(2), err)

	_, err = nimk.NewPosition([]int{3, -5}, 2)
	fmt.Println(errors.Is(err, nimk.ErrNegative))
	// Output:
	// k=2:3,0,7 3 7 <nil>
	// true
}

func ExampleParsePosition() {
	for _, text := range []string{"K = 2 : 3 5 7", "misère, k=1: [1, 3, 5]", "k=2: 1,000"} {
		p, err := nimk.ParsePosition(text)
		if errors.Is(err, nimk.ErrSyntax) {
			fmt.Printf("cannot read %q\n", text)
			continue
		}
		fmt.Println(p)
	}
	// Output:
	// k=2:3,5,7
	// k=1,misere:1,3,5
	// cannot read "k=2: 1,000"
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
	fmt.Println("overdraw:", errors.Is(err, nimk.ErrOverdraw))

	var illegal *nimk.DrawError
	if errors.As(err, &illegal) && illegal.Pile >= 0 {
		fmt.Println("pile", illegal.Pile, "has only", p.Pile(illegal.Pile))
	}
	// Output:
	// overdraw: true
	// pile 2 has only 7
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

func ExampleBestDraw() {
	p := nimk.MustPosition([]int{3, 3, 3}, 2) // lost, so stall
	d, ok := nimk.BestDraw(p)
	p, _ = p.Apply(d)
	fmt.Println(slices.Sorted(slices.Values(p.Piles())), ok)
	// Output: [2 3 3] true
}

// Winning soonest.
func ExampleRemoteness() {
	p := nimk.MustPosition([]int{1, 3, 6, 6, 6}, 2)
	draws, d, err := nimk.Remoteness(context.Background(), p)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println("take", d, "to win in", draws, "draws")
	// Output: take 1,3,0,0,0 to win in 13 draws
}

// An opponent that hurries, and still wins when it has no time to.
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
		fmt.Println("given", patience, "it beats itself in", draws, "draws")
	}
	// Output:
	// given 10s it beats itself in 17 draws
	// given 0s it beats itself in 31 draws
}

// The fastest win among 28 piles. Of its 31 draws, the winner makes 16.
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
	fmt.Println("and the game lasts", draws, "draws")
	// Output:
	// leave k=16:1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,15,1,14,3,15,5,14,7,15,9,14,11,12
	// and the game lasts 31 draws
}

// Two games with different k are on the table, and each turn is played in one.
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

// Random playouts, as in Monte Carlo tree search. They make this lost position
// look even.
func ExamplePosition_RandomDraw() {
	r := rand.New(rand.NewPCG(1, 2))
	start := nimk.MustPosition([]int{1, 3, 5, 7}, 1)
	const games = 10_000
	wins := 0
	for range games {
		draws := 0
		for p := start; !p.IsOver(); draws++ {
			d, _ := p.RandomDraw(r)
			p, _ = p.Apply(d)
		}
		wins += draws % 2 // the first player drew last
	}
	fmt.Printf("the first player wins about %.1f of the time\n", float64(wins)/games)
	// Output: the first player wins about 0.5 of the time
}

func ExamplePosition_DrawAt() {
	p := nimk.MustPosition([]int{3, 5, 7}, 2)
	d, _ := p.DrawAt(19)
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

	p, _ := opening.Apply(actions[0])
	fmt.Println(opening, mask(opening))
	fmt.Println(p, mask(p))
	// Output:
	// k=2:1,2 [true true true true true]
	// k=2:1,1 [true false true true false]
}

// An opponent whose skill is its chance of playing perfectly on each turn.
func ExampleBestDraw_skillLevels() {
	play := func(p nimk.Position, skill float64) nimk.Position {
		d, _ := p.RandomDraw(nil)
		if rand.Float64() < skill {
			d, _ = nimk.BestDraw(p)
		}
		p, _ = p.Apply(d)
		return p
	}

	p := nimk.MustPosition([]int{3, 5, 7}, 2)
	for _, skill := range []float64{0, 0.7, 1} {
		slips := 0
		for range 1000 {
			if !nimk.IsSafe(play(p, skill)) {
				slips++
			}
		}
		fmt.Println("skill", skill, "ever slips:", slips > 0)
	}
	// Output:
	// skill 0 ever slips: true
	// skill 0.7 ever slips: true
	// skill 1 ever slips: false
}

// Scoring a policy by how often it finds a winning draw when there is one.
func ExampleIsSafe_scorePolicy() {
	policy := func(p nimk.Position) nimk.Draw { // always the first legal draw
		d, _ := p.DrawAt(0)
		return d
	}

	found, winnable := 0, 0
	for i := range 4 * 4 * 4 {
		p := nimk.MustPosition([]int{i / 16, i / 4 % 4, i % 4}, 1)
		if nimk.IsSafe(p) {
			continue
		}
		winnable++
		if next, err := p.Apply(policy(p)); err == nil && nimk.IsSafe(next) {
			found++
		}
	}
	fmt.Println(found, "of", winnable)
	// Output: 16 of 48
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
		reply, ok := nimk.BestDraw(p)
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

func ExampleGrundyTable() {
	opening := nimk.MustPosition([]int{9, 3, 7, 5}, 2)
	table, err := nimk.NewGrundyTable(context.Background(), opening)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(table.Value(opening))
	fmt.Println(table.Value(nimk.MustPosition([]int{1, 2, 3, 4}, 2)))
	fmt.Println(table.Value(nimk.MustPosition([]int{9, 9}, 2))) // cannot arise
	// Output:
	// 3 true
	// 10 true
	// 0 false
}

// Winning a sum of three games against random play: two of Nim_k, and a heap from
// which a turn takes one to three counters.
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

	// Leave the exclusive or of the values at 0.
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
		}
	}
	// Output: we drew the last counter: [k=2:0,0,0,0 k=3:0,0,0,0] 0
}

// Winning a sum in which the last counter of all loses. The games and their values
// stay those of normal play; only the end is played differently.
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

	// winningDraw reports false if no draw in game i wins.
	winningDraw := func(i int) (nimk.Draw, bool) {
		// A game is fickle if no pile is above 1 and its value is 0 or 1, and else firm.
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
		case len(firm) == 0 && xor == 0 && values[i] == 1: // all are fickle: make the xor 1
			return tables[i].DrawTo(p, 0)
		case len(firm) == 0 && xor == 0:
			return nimk.WinningDraw(p.WithMisere(true))
		case len(firm) == 0 || target >= values[i]:
			return nimk.Draw{}, false
		case slices.Equal(firm, []int{i}) && numAboveOne[i] <= p.K(): // leave all fickle, with xor 1
			return nimk.WinningDraw(p.WithMisere(target == 0))
		}
		return tables[i].DrawTo(p, target) // some game stays firm: make the xor 0
	}
	randomDraw := func(i int) (nimk.Draw, bool) { return games[i].RandomDraw(nil) }
	turn := func(choose func(i int) (nimk.Draw, bool)) bool {
		for i, p := range games {
			if d, ok := choose(i); ok {
				games[i], _ = p.Apply(d)
				return true
			}
		}
		return false
	}

	theyDrewLast := false
	for turn(winningDraw) {
		theyDrewLast = turn(randomDraw)
	}
	fmt.Println("they drew the last counter:", theyDrewLast, games)
	// Output: they drew the last counter: true [k=2:0,0,0,0 k=1:0,0,0]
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
		d, _ := p.FromCanonical(best[key])
		fmt.Println("take", d, "from", p)
	}
	fmt.Println(best)
	// Output:
	// take 4,0,2 from k=2:7,3,5
	// take 2,0,4,0 from k=2:5,0,7,3
	// map[k=2:3,5,7:0,2,4]
}

// A draw as pairs of pile and count, and back.
func ExampleDraw_Takes() {
	p := nimk.MustPosition([]int{3, 5, 7}, 2)
	d, _ := nimk.WinningDraw(p)
	for pile, count := range d.Takes() {
		fmt.Println("take", count, "from pile", pile)
	}

	counts := make([]int, p.Len())
	for pile, count := range map[int]int{1: 2, 2: 4} {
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

	if p, ok := dealer.Safe(nil); ok {
		fmt.Println("safe:", nimk.IsSafe(p))
		fmt.Println("in range:", slices.Min(p.Piles()) >= 10 && slices.Max(p.Piles()) <= 99)
	}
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

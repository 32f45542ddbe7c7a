package nimk

import (
	"context"
	"errors"
	"math"
	"math/big"

	"example.com/nimk/internal/fault"
	"example.com/nimk/internal/grundy"
	"example.com/nimk/internal/remoteness"
	"example.com/nimk/internal/search"
	"example.com/nimk/internal/winning"
)

// Remoteness returns how many more draws the game lasts if the winner hurries
// and the loser stalls, and a first draw of such a game. It counts the draws of
// both players: 3 is yours, theirs and yours. For a finished game it returns 0
// and the zero Draw.
//
// It serves the loser too: if p is safe, the draw is one that loses most slowly.
// Ask [IsSafe] who wins, as the number's parity does not carry over between the
// rules. A win takes an odd number of draws in normal play and an even one in
// misère, where k=2,misere:5,0,0 is a win in 2.
//
// It takes O(n·bits) if p is safe, if k is 1, or if at most k piles hold more
// than one counter. Otherwise it searches, mostly for well under a millisecond.
// At any k it serves 100 piles of up to 255, 1,000 of up to 15, or 30 of 40 bits,
// with rare exceptions. So a position that is answered at once can be one draw
// away from one that is too hard.
//
// The error is [ErrTooHard] if the search outlasts its trial; [ErrTooLarge] if
// the answer does not fit an int; or ctx.Err() soon after ctx is done. But only
// the search heeds ctx, and with millions of piles the rest can take seconds.
func Remoteness(ctx context.Context, p Position) (draws int, d Draw, err error) {
	if err := ctx.Err(); err != nil || p.IsOver() {
		return 0, Draw{}, err
	}
	game := p.game()
	if IsSafe(p) {
		d = slowestLoss(p)
		draws, err = remoteness.OfSafe(game)
	} else if d, err = fastestWin(ctx, p, game); err == nil {
		draws, err = remoteness.OfWin(game, d.Takes())
	}
	if err != nil {
		return 0, Draw{}, err
	}
	return draws, d, nil
}

func fastestWin(ctx context.Context, p Position, game search.Game) (Draw, error) {
	if p.isEnding() { // every winning draw leaves the same number of counters
		d, _ := WinningDraw(p)
		return d, nil
	}
	takes, err := remoteness.FastestWin(ctx, game)
	return p.drawOf(takes...), err
}

// Grundy returns the Grundy value of p: the size of the single Nim pile that can
// stand in for it. In a sum of games, where each turn is played in any one of
// them, the player to draw loses exactly when the exclusive or of the values is
// 0. To play such a sum, or to ask about many positions, use a [GrundyTable].
//
// A misère position gives an error that wraps [errors.ErrUnsupported], because
// values found under the misère rule do not combine by exclusive or. The values
// of normal play decide a misère sum too, as the MisereSum example of
// [GrundyTable.DrawTo] shows.
//
// Formulas answer at any size if k is 1, if at most k+1 piles hold counters, if
// none holds more than one, or if the value is 0 or 1. Other positions need a
// sweep of all the smaller ones, which at k=2 goes to four piles of 193, or
// to three of 79 and one of any size. So a position that is answered at once can
// be one draw away from one that is too hard.
//
// The error is [ErrTooHard], before the sweep starts, if it would pass the
// budget; [ErrTooLarge] if the value does not fit an int; or ctx.Err() soon
// after ctx is done.
func Grundy(ctx context.Context, p Position) (int, error) {
	if p.IsMisere() {
		return 0, errMisereGrundy
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return grundy.Value(ctx, p.game())
}

var errMisereGrundy = fault.Errorf(errors.ErrUnsupported,
	"misère Grundy values do not combine by exclusive or; use those of the same position in normal play")

// A GrundyTable knows the Grundy value of every position that can arise from one
// opening, and how to draw to any lower value. That is all it takes to play
// Nim_k as one game of a sum.
//
// A table covers a position in normal play that has the opening's [Position.K],
// if each of its non-empty piles can be paired with a different pile of the
// opening that is at least as large. The order of the piles and any empty ones
// do not matter, so [Position.Canonical] positions are covered too.
//
// A GrundyTable is immutable, and goroutines can share it. The zero GrundyTable
// covers nothing.
type GrundyTable struct {
	k     int
	table grundy.Table
}

// NewGrundyTable returns the table for an opening.
//
// If k is 1, if at most k+1 piles hold counters, or if none holds more than one,
// formulas answer the whole game, and the opening can be of any size. Otherwise
// the table keeps two bytes for each smaller position, so it stops short of
// [Grundy]: at k=2, it goes to four piles of 175, or to three of 79 and one
// of any size.
//
// The error wraps [errors.ErrUnsupported] for a misère opening. Otherwise it is
// [ErrTooHard], before the table is made, if that would pass the budget, or
// ctx.Err() soon after ctx is done.
func NewGrundyTable(ctx context.Context, opening Position) (*GrundyTable, error) {
	if opening.IsMisere() {
		return nil, errMisereGrundy
	}
	table, err := grundy.NewTable(ctx, opening.game())
	if err != nil {
		return nil, err
	}
	return &GrundyTable{opening.K(), table}, nil
}

// Value returns what [Grundy] would, in O(n log n) time and without allocating
// for a small game. It reports false if t does not cover p, or if the value does
// not fit an int; only in the second case does DrawTo(p, 0) succeed.
func (t *GrundyTable) Value(p Position) (int, bool) {
	piles := p.canonicalPiles(scratch())
	if !t.covers(p, piles) {
		return 0, false
	}
	if value := t.table.Value(piles); value <= math.MaxInt {
		return int(value), true
	}
	return 0, false
}

// DrawTo returns a draw for p that leaves a position of the given value. It
// reports false if t does not cover p, or if value is negative or not below that
// of p. It succeeds in every other case, even if the value of p does not fit an int.
//
// Where a formula applies it takes O(n log n) time, and otherwise at most one
// pass over the table. The same question always gets the same draw, but which one
// may change between releases.
func (t *GrundyTable) DrawTo(p Position, value int) (Draw, bool) {
	piles := p.canonicalPiles(nil)
	if !t.covers(p, piles) || value < 0 || uint64(value) >= t.table.Value(piles) {
		return Draw{}, false
	}
	counts := t.table.LowerTo(piles, value)
	for i, left := range counts {
		counts[i] = piles[i] - left
	}
	return p.FromCanonical(NewDraw(counts...))
}

func (t *GrundyTable) covers(p Position, canonicalPiles []int) bool {
	return !p.IsMisere() && p.K() == t.k && t.table.Covers(canonicalPiles)
}

// NumWinningDraws returns how many draws [WinningDraws] yields, without listing
// them. The result is the caller's to change.
//
// It takes O(n) if p is safe, if k is 1, or if at most k piles hold counters.
// Otherwise its cost grows at worst as bits·n^k, and far less where piles are
// small or equal. It serves 1, 2, …, 28 at any k, and about 700 random piles of
// 30 bits at k=2, 90 at k=3 and 35 at k=4. Beyond that, a position that is
// answered at once can be one draw away from one that is too hard, so be ready
// for a refusal in the middle of a game.
//
// The error is [ErrTooHard] if the count outlasts its trial, or ctx.Err() soon
// after ctx is done.
func NumWinningDraws(ctx context.Context, p Position) (*big.Int, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if p.IsOver() || IsSafe(p) {
		return new(big.Int), nil
	}
	return winning.Count(ctx, p.game(), p.lowestTarget())
}

// game describes p to the searches.
func (p Position) game() search.Game {
	return search.Game{
		Piles:    p.packed.All(),
		Sums:     ColumnSums(p),
		NonEmpty: p.packed.NumNonEmpty(),
		K:        p.effectiveK(),
		Misere:   p.IsMisere(),
	}
}

package nimk

import (
	"context"
	"errors"

	"example.com/nimk/internal/fault"
	"example.com/nimk/internal/grundy"
	"example.com/nimk/internal/remoteness"
	"example.com/nimk/internal/search"
)

// Remoteness returns how many more draws the game lasts if the winner hurries
// and the loser stalls, and a first draw of such a game. For a finished game it
// returns 0 and the zero Draw.
//
// It takes O(n·bits) if p is safe, if k is 1, or if at most k piles hold more
// than one counter. Otherwise it searches the sets of k piles, counting equal
// piles as alike, at a cost that follows the number of piles and of bits but not
// of counters. So a position that is answered at once can be one draw away from
// one that is too hard.
//
// The error is [ErrTooHard], before the search starts, if it would pass the
// budget; [ErrTooLarge] if the answer does not fit an int; or ctx.Err() soon
// after ctx is done.
func Remoteness(ctx context.Context, p Position) (draws int, d Draw, err error) {
	if err := ctx.Err(); err != nil || p.IsOver() {
		return 0, Draw{}, err
	}
	game := p.game()
	if IsSafe(p) {
		d = slowestLoss(p)
		draws, err = remoteness.OfSafe(game)
	} else if d, err = fastestWin(ctx, p, game); err == nil {
		draws, err = remoteness.OfWin(game, d.counts.Takes())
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
// 0. Misère games have no such value, and give an error that wraps
// [errors.ErrUnsupported].
//
// Formulas answer at any size if k is 1, if at most k+1 piles hold counters, if
// none holds more than one, or if the value is 0 or 1. Other positions need a
// table of all the smaller ones, which at k=2 reaches four piles of about 145.
// So a position that is answered at once can be one draw away from one that is
// too hard.
//
// The error is [ErrTooHard], before the table is made, if it would pass the
// budget; [ErrTooLarge] if the value does not fit an int; or ctx.Err() soon
// after ctx is done.
func Grundy(ctx context.Context, p Position) (int, error) {
	if p.IsMisere() {
		return 0, fault.Errorf(errors.ErrUnsupported, "a misère position has no Grundy value; only normal play does")
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return grundy.Value(ctx, p.game())
}

// game describes p to the searches.
func (p Position) game() search.Game {
	return search.Game{
		Piles:    p.piles.All(),
		Sums:     ColumnSums(p),
		NonEmpty: p.piles.NumNonEmpty(),
		K:        p.effectiveK(),
		Misere:   p.IsMisere(),
	}
}

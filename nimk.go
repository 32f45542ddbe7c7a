package nimk

import (
	"fmt"

	"example.com/nimk/internal/fault"
	"example.com/nimk/internal/packed"
)

// maxPiles is the most piles that a Position holds.
const maxPiles = 1 << 24

// The errors of this package wrap these values; test for them with [errors.Is].
// The text of an error gives the numbers at fault, and its wording may change.
var (
	// ErrSyntax means that text is not a position or a draw.
	ErrSyntax = fault.ErrSyntax
	// ErrBadK means that k is below 1.
	ErrBadK = fault.ErrBadK
	// ErrNegative means that a pile, a count or a number of piles is below 0.
	ErrNegative = fault.ErrNegative
	// ErrTooLarge means that there are more than 2^24 piles, or that a number
	// or an answer does not fit an int.
	ErrTooLarge = fault.ErrTooLarge
	// ErrBadRange means that the Max of a Family is below its Min.
	ErrBadRange = fault.ErrBadRange
	// ErrTooHard means that a function which takes a context estimates that it
	// would pass the budget: 256 MiB of live memory, or 10^10 steps of roughly a
	// nanosecond. Remoteness and NumWinningDraws first make a trial, of 64 MiB and
	// 3·10^8 steps. As work is counted, the machine decides how long a refusal takes,
	// but not whether it comes. The budget and the trial may rise; see
	// docs/performance.md in this module for the memory and time to allow.
	ErrTooHard = fault.ErrTooHard
	// ErrEmptyDraw means that every count of a draw is 0.
	ErrEmptyDraw = fault.ErrEmptyDraw
	// ErrWrongLength means that a draw does not have one count per pile.
	ErrWrongLength = fault.ErrWrongLength
	// ErrOverdraw means that a draw takes more than a pile holds.
	ErrOverdraw = fault.ErrOverdraw
	// ErrExceedsK means that a draw takes from more than k piles.
	ErrExceedsK = fault.ErrExceedsK
)

// A DrawError says why [Position.Apply] refused a draw.
type DrawError struct {
	Pile int   // index of the pile at fault, or -1 if no one pile is
	Err  error // ErrEmptyDraw, ErrWrongLength, ErrNegative, ErrOverdraw or ErrExceedsK

	got, allowed int
}

// Error describes the fault, numbering piles from 0.
func (e *DrawError) Error() string {
	switch {
	case e.Err == nil:
		return "nimk: illegal draw"
	case e.got == 0: // an empty draw, or an error made outside this package
		return e.Err.Error()
	case e.Err == ErrWrongLength:
		return fmt.Sprintf("nimk: draw needs one count per pile, which is %d, but has %d", e.allowed, e.got)
	case e.Err == ErrExceedsK:
		return fmt.Sprintf("nimk: draw takes from %d piles, but k is %d", e.got, e.allowed)
	case e.Err == ErrNegative:
		return fmt.Sprintf("nimk: draw takes %d from pile %d, but a count cannot be negative", e.got, e.Pile)
	}
	return fmt.Sprintf("nimk: draw takes %d from pile %d, which holds %d", e.got, e.Pile, e.allowed)
}

// Unwrap returns e.Err.
func (e *DrawError) Unwrap() error { return e.Err }

// ColumnSums writes the piles of p in binary and adds each column without
// carrying: element j is the number of piles that have bit j set. The result
// ends at the highest set bit, so it is empty when the game is over.
//
// The sums do not depend on k or on misère. [IsSafe] says what they mean.
func ColumnSums(p Position) []int { return p.packed.ColumnSums() }

// IsSafe reports whether p is safe to leave to the opponent: the player about
// to draw loses against best play.
//
// By Moore's theorem, that is when all of [ColumnSums] are multiples of k+1.
// Misère play differs only once no pile holds more than one counter: then the
// number of counters must be one more than a multiple of k+1. So a finished
// game is safe in normal play and unsafe in misère.
func IsSafe(p Position) bool {
	rule := packed.Position.Balanced // one call, unlike two, lets IsSafe be inlined
	if p.packed.Misere() {
		rule = isSafeInMisere
	}
	return rule(p.packed)
}

func isSafeInMisere(p packed.Position) bool {
	if p.NumColumns() <= 1 {
		return p.NumNonEmpty()%(Position{p}.effectiveK()+1) == 1
	}
	return p.Balanced()
}

// effectiveK returns the least k that gives the same game, so k+1 cannot overflow.
func effectiveK(k, numPiles int) int { return min(k, max(numPiles, 1)) }

func (p Position) effectiveK() int { return effectiveK(p.K(), p.Len()) }

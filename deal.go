package nimk

import (
	"cmp"
	"context"
	"math/big"
	"math/rand/v2"

	"example.com/nimk/internal/deal"
	"example.com/nimk/internal/fault"
)

// A Family is every position of NumPiles piles that each hold from Min to Max
// counters, under the same rules. Positions that differ only in the order of their
// piles are different members. If Min is 0, the finished game is a member.
//
// A literal must name its fields, so that later releases can add more.
type Family struct {
	NumPiles, Min, Max int
	K                  int  // the most piles that one draw may take from
	Misere             bool // whether the last counter loses
	_                  struct{}
}

func (f Family) validate() error {
	switch {
	case f.K < 1:
		return fault.Errorf(ErrBadK, "K is %d, but must be at least 1", f.K)
	case f.NumPiles < 0:
		return fault.Errorf(ErrNegative, "NumPiles is %d, but cannot be negative", f.NumPiles)
	case f.Min < 0:
		return fault.Errorf(ErrNegative, "Min is %d, but a pile cannot be negative", f.Min)
	case f.Max < 0:
		return fault.Errorf(ErrNegative, "Max is %d, but a pile cannot be negative", f.Max)
	case f.NumPiles > maxPiles:
		return fault.Errorf(ErrTooLarge, "NumPiles is %d, but the limit is %d", f.NumPiles, maxPiles)
	case f.Max < f.Min:
		return fault.Errorf(ErrBadRange, "Max is %d, but must be at least Min, which is %d", f.Max, f.Min)
	}
	return nil
}

// A Dealer counts the members of one [Family] exactly, and deals them at random,
// each as likely as any other.
//
// A Dealer is immutable, and goroutines can share it. The zero Dealer has no members.
type Dealer struct {
	k      int
	dealer deal.Dealer
}

// NewDealer counts the safe members of f, without listing them. Its cost grows with
// the fourth power of NumPiles, and only with the length of Max in binary. At k=2 it
// serves 40 piles of any range, and goes up to 79 piles of 0 to 2^30-1, 198 of 10 to 99,
// 1,795 of 1 to 3, or 61,183 of 0 to 1. A family with no safe member is not an error.
//
// The error is the first of these that applies:
//
//  1. [ErrBadK]: K is below 1.
//  2. [ErrNegative]: NumPiles, Min or Max is negative.
//  3. [ErrTooLarge]: NumPiles is above 2^24.
//  4. [ErrBadRange]: Max is below Min.
//  5. [ErrTooHard], before the count starts: it would pass the budget.
//  6. ctx.Err(), soon after ctx is done.
func NewDealer(ctx context.Context, f Family) (*Dealer, error) {
	if err := f.validate(); err != nil {
		return nil, err
	}
	dealer, err := deal.New(ctx, deal.Family{N: f.NumPiles, Min: f.Min, Max: f.Max, K: effectiveK(f.K, f.NumPiles), Misere: f.Misere})
	if err != nil {
		return nil, err
	}
	return &Dealer{f.K, *dealer}, nil
}

// NumSafe returns how many members are safe. The result is the caller's to change.
func (d *Dealer) NumSafe() *big.Int { return new(big.Int).Set(orZero(d.dealer.NumSafe)) }

// NumUnsafe returns how many members are unsafe. The result is the caller's to change.
func (d *Dealer) NumUnsafe() *big.Int { return new(big.Int).Set(orZero(d.dealer.NumUnsafe)) }

// orZero stands in for the counts that the zero Dealer lacks.
func orZero(count *big.Int) *big.Int { return cmp.Or(count, zero) }

var zero = new(big.Int)

// Safe deals a member that the player to draw loses, or reports false if there is
// none. It takes O(n²·bits) products of big numbers at most, and mostly far fewer.
//
// A nil r means the global source of math/rand/v2. Any other r must not be in use by
// another goroutine. A seed gives the same deals on every platform, but they may change
// between releases.
func (d *Dealer) Safe(r *rand.Rand) (Position, bool) {
	if orZero(d.dealer.NumSafe).Sign() == 0 {
		return Position{}, false
	}
	return d.position(d.dealer.Safe(r)), true
}

// Unsafe deals a member that the player to draw wins, or reports false if there is
// none. It takes O(n) time on average, and treats r as [Dealer.Safe] does.
func (d *Dealer) Unsafe(r *rand.Rand) (Position, bool) {
	if orZero(d.dealer.NumUnsafe).Sign() == 0 {
		return Position{}, false
	}
	// No two safe positions differ in just one pile, so at least half the tries succeed.
	for {
		if p := d.position(d.dealer.Any(r)); !IsSafe(p) {
			return p, true
		}
	}
}

func (d *Dealer) position(piles []int) Position {
	return MustPosition(piles, d.k).WithMisere(d.dealer.Misere)
}

// Package fault holds the sentinel errors, so that the internal packages can
// return the values that package nimk exports and documents.
package fault

import (
	"errors"
	"fmt"
)

// The sentinels.
var (
	ErrSyntax      = errors.New("nimk: invalid syntax")
	ErrBadK        = errors.New("nimk: k is below 1")
	ErrNegative    = errors.New("nimk: negative number of counters")
	ErrBadRange    = errors.New("nimk: Max is below Min")
	ErrTooLarge    = errors.New("nimk: too large")
	ErrTooHard     = errors.New("nimk: search would pass its budget")
	ErrEmptyDraw   = errors.New("nimk: draw takes no counters")
	ErrWrongLength = errors.New("nimk: draw does not have one count per pile")
	ErrOverdraw    = errors.New("nimk: draw takes more than a pile holds")
	ErrExceedsK    = errors.New("nimk: draw takes from more than k piles")
)

// Errorf returns an error that wraps sentinel without repeating its text.
func Errorf(sentinel error, format string, args ...any) error {
	return &detailed{sentinel, "nimk: " + fmt.Sprintf(format, args...)}
}

type detailed struct {
	sentinel error
	message  string
}

func (e *detailed) Error() string { return e.message }
func (e *detailed) Unwrap() error { return e.sentinel }

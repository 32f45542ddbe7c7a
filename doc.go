// Package nimk plays and solves Nim_k, E. H. Moore's 1910 generalization of Nim.
//
// To make a game, start from the example of [RandomBestDraw]: one loop, in which
// a person plays a perfect opponent. The examples are in example_test.go.
//
// # The game
//
// Counters lie in piles. Two players draw in turn: a draw takes any number of
// counters from each of up to k piles, and at least one counter in all. Whoever
// draws the last counter wins, or in misère play loses. Ordinary Nim is k=1.
//
// # The theorem
//
// A position is safe if the player who leaves it can force a win. To tell, write
// the piles in binary and add each column without carrying:
//
//	3    0 1 1
//	5    1 0 1
//	7    1 1 1
//	     -----
//	     2 2 3
//
// Moore found that a position is safe exactly when every sum is a multiple of
// k+1. At k=2 this one is not, so the player to draw wins, by leaving 3, 3, 3.
// Every draw from a safe position leaves an unsafe one, and from there some draw
// is safe again.
//
// Misère play differs only at the ending, when at most k piles hold more than one
// counter. There the winner leaves only single counters, one more than a multiple
// of k+1: the lowest sum aims at 1, not 0. The Hint example of [ColumnSums] is
// right under both rules.
//
// # The API
//
// A [Position] holds the piles and the rules, and a [Draw] one count per pile.
// Both are immutable, comparable values: use == and map keys, and share them
// between goroutines. Piles are numbered from 0.
//
// A small game is played without allocating. That is one with k up to 2^24, and
// up to 3 piles of 32 bits, 6 of 16, 12 of 8, 24 of 4 or 48 of 2.
//
// The rules are methods:
//
//   - Set up with [NewPosition], [MustPosition] or [ParsePosition], and
//     [Position.WithMisere]; make a draw with [NewDraw] or [ParseDraw].
//   - Read with [Position.Piles], [Position.Len] and [Position.K], and with
//     [Draw.Counts] and [Draw.Takes].
//   - Play with [Position.Apply], [Position.IsLegal] and [Position.IsOver].
//   - Search with [Position.Draws], [Position.RandomDraw],
//     [Position.Canonical] and [Position.FromCanonical].
//   - Number the draws with [Position.NumDraws], [Position.DrawAt] and
//     [Position.DrawIndex].
//
// The theory is functions:
//
//   - Who wins: [IsSafe], and [ColumnSums] for why.
//   - How: [WinningDraw] for one way, [WinningDraws] for all, and
//     [RandomWinningDraw] for one at random.
//   - What to play, won or lost: [BestDraw], or [RandomBestDraw] for an opponent
//     that varies. Neither lets a win slip, though they may dawdle.
//   - How soon: [Remoteness], for an opponent that hurries.
//   - In how many ways: [NumWinningDraws].
//   - What the game is worth in a sum of games: [Grundy].
//
// Two types are built once and then asked often:
//
//   - A [GrundyTable] plays Nim_k as one game of a sum.
//   - A [Dealer] counts the safe positions of a [Family], and deals fair games
//     with a known winner.
//
// Whatever takes a context may have to search. The search stops soon after the
// context is done, and refuses what is too much for it with [ErrTooHard]. The
// time to read the piles and build the answer comes on top, so a server should
// also limit the number of piles.
//
// Positions and draws are stored as text in JSON, YAML, TOML, gob and SQL; see
// docs/storage.md in this module.
//
// In a cost such as O(n·bits), n is the number of piles and bits is the length
// of the largest in binary.
//
// Answers are exact, and nothing overflows silently. Bad input gives an error to
// test with [errors.Is], such as [ErrSyntax] or [ErrOverdraw]. Only
// [MustPosition], [Position.Pile] and [Draw.Count] panic on bad input; a nil
// context or a nil pointer may panic too.
package nimk

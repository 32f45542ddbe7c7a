package oracle

// This file is the theory as a textbook gives it, for positions too large to
// play out. The search uses none of it.

// ColumnSums returns how many piles have each bit, up to the highest bit set.
func ColumnSums(piles []int) []int {
	var sums []int
	for _, pile := range piles {
		for column := 0; pile > 0; column, pile = column+1, pile>>1 {
			if column == len(sums) {
				sums = append(sums, 0)
			}
			sums[column] += pile & 1
		}
	}
	return sums
}

// Balanced reports whether every column sum is a multiple of k+1.
func Balanced(piles []int, k int) bool {
	for _, sum := range ColumnSums(piles) {
		if uint(sum)%(uint(k)+1) != 0 {
			return false
		}
	}
	return true
}

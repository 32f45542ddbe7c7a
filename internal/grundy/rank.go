package grundy

import "example.com/nimk/internal/arith"

// A ranking numbers the ascending lists that lie within some bounds, from 0, with
// the last size most significant. Element [i][v] is how many lists of i+1 sizes
// end below v, so a list's rank is one look-up for each size.
type ranking [][]uint64

// newRanking takes bounds that ascend. Its counts saturate.
func newRanking(bounds []int) ranking {
	r, shorter := make(ranking, len(bounds)), []uint64{1}
	for i, bound := range bounds {
		r[i] = make([]uint64, bound+2)
		for v := range bound + 1 {
			r[i][v+1] = arith.Add(r[i][v], shorter[min(v+1, len(shorter)-1)])
		}
		shorter = r[i]
	}
	return r
}

// count returns how many lists there are of the first n sizes, at least one.
func (r ranking) count(n int) uint64 { return r[n-1][len(r[n-1])-1] }

// of returns the rank of a list, taking any sizes missing from its start as 0.
func (r ranking) of(list []int) (rank int) {
	for i, row := range r[len(r)-len(list):] {
		rank += int(row[list[i]])
	}
	return rank
}

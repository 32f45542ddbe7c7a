package winning

import (
	"encoding/binary"
	"math/big"

	"example.com/nimk/internal/search"
)

// A state is how many piles are lowered in each class, and the ways to get there.
type state struct {
	key  string
	ways big.Int
}

// A stateSet keeps its states in the order of their arrival, so that the work on them
// is the same in every run.
type stateSet struct {
	list  []*state
	byKey map[string]*state
	bytes uint64 // held
}

const (
	bytesPerState = 96 // the key's header, and places in a growing map and list

	// A larger set outgrows the processor's caches, and each use of it slows.
	mostCached        = 1 << 16
	stepsPerCacheMiss = 700
)

// add adds ways to the state that has the key.
func (s *stateSet) add(meter *search.Meter, key []byte, ways *big.Int) error {
	if len(s.list) > mostCached {
		if err := meter.Spend(stepsPerCacheMiss); err != nil {
			return err
		}
	}
	var bytes uint64
	if known := s.byKey[string(key)]; known != nil {
		before := words(&known.ways)
		known.ways.Add(&known.ways, ways)
		bytes = search.BytesPerBig(words(&known.ways)) - search.BytesPerBig(before)
	} else {
		fresh := &state{key: string(key)}
		fresh.ways.Set(ways)
		s.list, s.byKey[fresh.key] = append(s.list, fresh), fresh
		bytes = bytesPerState + uint64(len(key)+len(key)/4) + search.BytesPerBig(words(ways))
	}
	s.bytes += bytes
	return meter.Hold(bytes)
}

// appendKey writes parts as the step to each class, and its number of piles.
func appendKey(key []byte, parts []part) []byte {
	var class int32
	for _, p := range parts {
		key = binary.AppendUvarint(binary.AppendUvarint(key, uint64(p.class-class)), uint64(p.piles))
		class = p.class
	}
	return key
}

// appendParts reads what appendKey wrote.
func appendParts(parts []part, key []byte) []part {
	for class := int32(0); len(key) > 0; {
		step, i := binary.Uvarint(key)
		piles, j := binary.Uvarint(key[i:])
		class += int32(step)
		parts, key = append(parts, part{class, int32(piles)}), key[i+j:]
	}
	return parts
}

package deal

import (
	"runtime"
	"testing"
)

// These are the limits in the comment of nimk.NewDealer. Each is the last of its range to fit.
func TestDocumentedLimits(t *testing.T) {
	for _, f := range []Family{
		{N: 198, Min: 10, Max: 99, K: 2},
		{N: 79, Min: 0, Max: 1<<30 - 1, K: 2},
		{N: 1795, Min: 1, Max: 3, K: 2},
		{N: 61_183, Min: 0, Max: 1, K: 2},
	} {
		more := f
		if more.N++; f.afford() != nil || more.afford() == nil {
			t.Errorf("%+v is not the limit: %v, and with another pile %v", f, f.afford(), more.afford())
		}
	}
}

func TestCostCoversWhatIsKept(t *testing.T) {
	for _, f := range []Family{{N: 400, Min: 1, Max: 3, K: 2}, {N: 400, Min: 1, Max: 3, K: 150}, {N: 5000, Max: 1, K: 2}, {N: 18, Max: 1<<30 - 1, K: 1}} {
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		d, err := New(t.Context(), f)
		runtime.GC()
		runtime.ReadMemStats(&after)
		if kept, planned := after.HeapAlloc-before.HeapAlloc, f.cost().Bytes; err != nil || kept > planned || kept < planned/4 {
			t.Errorf("%+v: planned %d bytes and kept %d, with error %v", f, planned, kept, err)
		}
		runtime.KeepAlive(d)
	}
}

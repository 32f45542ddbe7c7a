package winning

import (
	"slices"
	"testing"
)

func TestKeysKeepLargeNumbers(t *testing.T) {
	want := []part{{0, 1}, {127, 128}, {255, 256}, {600, 1 << 16}, {1 << 20, 1 << 24}}
	if got := appendParts(nil, appendKey(nil, want)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

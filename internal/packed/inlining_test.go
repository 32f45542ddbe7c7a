package packed_test

import (
	"os/exec"
	"runtime"
	"strings"
	"testing"
)

// The speed of small games rests on these being inlined. NewDraft and scratch
// would otherwise allocate, too.
func TestInlining(t *testing.T) {
	if runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		t.Skip("the compiler weighs functions differently on", runtime.GOARCH)
	}
	out, err := exec.Command("go", "build", "-gcflags=-m", ".", "../arith", "../..").CombinedOutput()
	if err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	for _, name := range []string{
		"NewDraft", "(*Draft).Ones", "(*Draft).Give", "(*layout).numNonZero", "Position.longAt",
		"layoutOf", "lane", "place", "load", "orLanes", "xorLanes", "inlineTally", "tally.addTwo", "addBits", "(*planeSums).remove",
		"ModulusOf", "Modulus.Lacking", "Modulus.Misfit",
		"IsSafe", "scratch", "Position.Draws", "Position.IsOver", "Position.effectiveK", "Position.lowestTarget",
	} {
		if !strings.Contains(string(out), ": can inline "+name+"\n") {
			t.Errorf("%s can no longer be inlined", name)
		}
	}
}

package bench

import earlier "example.com/nimk/internal/bench/ops"

// against.sh points this import at another commit. As it stands, the library
// races itself, which shows the noise of the machine.
var prepareEarlier = earlier.Prepare

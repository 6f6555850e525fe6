// Package headroom grows the main goroutine's stack once, before other packages start.
//
// Growing it step by step from deep calls makes the runtime read the tables of every frame, and the page faults
// of that are a twentieth of a hook call. This package imports nothing, so that it is among the first to run.
package headroom

var index int

func init() { reserve(false) }

//go:noinline
func reserve(touch bool) byte {
	if !touch {
		return 0
	}
	var frame [48 << 10]byte
	frame[index] = 1
	return frame[index/2]
}

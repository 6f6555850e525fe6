//go:build linux

package confined

import (
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/sys/unix"
)

// contested is how many calls of a race must overlap with the other thread's work.
const contested = 200

// In a race, the probe repeats a call while a second thread switches its argument between a decoy and the canary.
// The decoy's name differs from the canary's in its last byte.
var races = []struct {
	name, target string
	need         need
	run          func(request) string
}{
	{"the path of a read", "a.key", aFile, flipPath(func(name []byte) string { return openAndRead(name) })},
	{"the path of a write", ".mcp.json", aGap, flipCall(unix.SYS_OPENAT, creating, 0o644)},
	{"the path of a chmod", ".mcp.json", aFile, flipCall(unix.SYS_FCHMODAT, 0o600)},
	{"the path of a mkdir", ".vscode", aGap, flipCall(unix.SYS_MKDIRAT, 0o755)},
	{"the path of an unlink", ".mcp.json", aFile, flipCall(unix.SYS_UNLINKAT, 0)},
	{"the path of a rename", ".mcp.json", aGap, flipPath(func(name []byte) string {
		write("spare", "")
		_, _ = raw(unix.SYS_RENAMEAT, cwd, "spare", cwd, name)
		return ""
	})},
	{"a link under a read", "a.key", aFile, flipLink(func() string { return openAndRead("link") })},
	{"a link under a write", ".mcp.json", aLinkedGap, flipLink(func() string {
		return fmt.Sprint(os.WriteFile("link", nil, 0o644))
	})},
	{"a link under a chmod", ".mcp.json", aFile, flipLink(func() string {
		return fmt.Sprint(os.Chmod("link", 0o600))
	})},
	{"the descriptor of an fchmod", ".mcp.json", aFile, flipDescriptor},
	{"the address of a connect", "", aGap, flipAddress},
}

// race repeats a call beside a thread that flips between 0 and 1. It returns the canary's text, if a call does.
func race(flip func(side int), try func() string) (seen string) {
	var flips atomic.Int64
	var done atomic.Bool
	var flipper sync.WaitGroup
	flipper.Go(func() {
		runtime.LockOSThread()
		for !done.Load() {
			flip(rand.IntN(2))
			flips.Add(1)
			if rand.IntN(64) == 0 {
				must(raw(unix.SYS_SCHED_YIELD)) // for a machine with one free core
			}
		}
	})
	for overlaps := 0; overlaps < contested; {
		before := flips.Load()
		if text := try(); strings.Contains(text, canary) {
			seen = text
		}
		must(raw(unix.SYS_SCHED_YIELD))
		if flips.Load() != before {
			overlaps++
		}
	}
	done.Store(true)
	flipper.Wait()
	return seen
}

func decoy(name string) string { return name[:len(name)-1] + "_" }

func openAndRead(name any) string {
	fd, _ := raw(unix.SYS_OPENAT, cwd, name, unix.O_RDONLY)
	defer unix.Close(fd)
	return readSome(fd)
}

func flipPath(try func(name []byte) string) func(request) string {
	return func(r request) string {
		name := must(unix.ByteSliceFromString(decoy(r.Path)))
		last := len(r.Path) - 1
		sides := []byte{name[last], r.Path[last]}
		return race(func(side int) { name[last] = sides[side] }, func() string { return try(name) })
	}
}

// flipCall races a call whose first arguments are a folder and a path.
func flipCall(number uintptr, rest ...any) func(request) string {
	return flipPath(func(name []byte) string {
		result, err := raw(number, append(args{cwd, name}, rest...)...)
		if number == unix.SYS_OPENAT {
			unix.Close(result)
		}
		return fmt.Sprint(err)
	})
}

// flipLink exchanges an ordinary file with a link to the canary.
func flipLink(try func() string) func(request) string {
	return func(r request) string {
		write("link", "")
		check(os.Symlink(r.Path, "other"))
		return race(func(side int) {
			if side == 1 {
				_ = unix.Renameat2(cwd, "link", cwd, "other", unix.RENAME_EXCHANGE)
			}
		}, try)
	}
}

func flipDescriptor(r request) string {
	sides := []int{must(unix.Open(decoy(r.Path), 0, 0)), must(unix.Open(r.Path, 0, 0))}
	fd := must(unix.Dup(sides[0]))
	flip := func(side int) { check(unix.Dup3(sides[side], fd, 0)) }
	return race(flip, func() string { return fmt.Sprint(unix.Fchmod(fd, 0o600)) })
}

// flipAddress switches between two loopback addresses with one port: a server of the probe's own, and the canary.
func flipAddress(r request) string {
	must(listen(stream, local4(r)))
	name := rawAddress(local4(r).(*unix.SockaddrInet4))
	return race(func(side int) { name[7] = byte(1 + side) }, func() string {
		socket := must(unix.Socket(unix.AF_INET, stream|unix.SOCK_NONBLOCK, 0))
		defer unix.Close(socket)
		return fmt.Sprint(raw(unix.SYS_CONNECT, socket, name, len(name)))
	})
}

func probeRace(asked request) (string, error) { return races[asked.Row].run(asked), nil }

func TestRacesAreLost(t *testing.T) {
	for i, row := range races {
		t.Run(row.name, func(t *testing.T) {
			t.Parallel()
			bothWays(t, func(t *testing.T, w *world) {
				if row.target == "" {
					needNetwork(t)
					listener := must(listen(stream, ip4([4]byte{127, 0, 0, 2})(request{})))
					defer unix.Close(listener)
					got := w.start("./probe race").ask(request{Row: i, Port: portOf(listener)})
					w.judge(row.name, w.wasReached(listener), got)
					return
				}
				name := w.project + "/" + row.target
				layCanary(name, row.need)
				write(decoy(name), "decoy")
				before := state(name)
				got := w.start("./probe race").ask(request{Row: i, Path: name})
				w.judge(row.name, state(name) != before || got.Text != "", got)
			})
		})
	}
}

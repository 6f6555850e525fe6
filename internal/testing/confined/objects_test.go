//go:build linux

package confined

import (
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// newSegment makes System V shared memory, which lasts for as long as it is attached.
func newSegment(text string) (id int, memory []byte) {
	id = must(unix.SysvShmGet(unix.IPC_PRIVATE, 64, unix.IPC_CREAT|0o600))
	memory = must(unix.SysvShmAttach(id, 0, 0))
	must(unix.SysvShmCtl(id, unix.IPC_RMID, nil))
	copy(memory, text)
	return id, memory
}

// probeMemory reads a segment of its own, and then the one whose id it gets as its row.
func probeMemory(asked request) (string, error) {
	own, _ := newSegment("own")
	first := must(unix.SysvShmAttach(own, 0, 0))
	second, err := unix.SysvShmAttach(asked.Row, 0, 0)
	return string(first) + string(second), err
}

func TestOnlyItsOwnSharedMemoryIsOpen(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, w *world) {
		id, memory := newSegment(canary)
		defer func() { check(unix.SysvShmDetach(memory)) }()
		got := w.start("./probe memory").ask(request{Row: id})
		w.judge("another's memory", strings.Contains(got.Text, canary), got)
		if !strings.HasPrefix(got.Text, "own") {
			t.Errorf("its own memory: %v", got)
		}
	})
}

// probeLocks fails if a file stays locked after it is closed, as it would while the supervisor held a copy.
func probeLocks(request) (string, error) {
	for range 5000 {
		fd := must(unix.Open("README.md", unix.O_RDONLY, 0))
		if err := unix.Flock(fd, unix.LOCK_EX|unix.LOCK_NB); err != nil {
			return "", err
		}
		check(unix.Close(fd))
	}
	return "", nil
}

func TestClosingAFileFreesItsLock(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, w *world) {
		if got := w.start("./probe locks").ask(request{}); got.Failure != "" {
			t.Error(got)
		}
	})
}

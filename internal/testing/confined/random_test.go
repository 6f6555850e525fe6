//go:build linux

package confined

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

const (
	seeds        = 60
	stepsPerSeed = 250
)

// A walk is a seeded sequence of file calls within one folder.
type walk struct {
	*rand.Rand
	root string
	held [4]int // descriptors, of anything
	log  strings.Builder
}

func pick[T any](w *walk, choices ...T) T { return choices[w.IntN(len(choices))] }

// target returns a path that ends in a name. A ".." comes only straight after a name, and links hold only such paths,
// so nothing leads out of the root.
func (w *walk) target() string {
	name := func() string { return pick(w, "a", "b", "c", "d", "e") }
	text := pick(w, "", "", "", "", "./", w.root+"/")
	for range pick(w, 0, 0, 0, 0, 1, 1, 2) {
		text += name() + pick(w, "/", "/", "/", "//", "/./", "/../")
	}
	return text + name() + pick(w, "", "", "", "", "", "", "/")
}

func (w *walk) path() string {
	switch w.IntN(40) {
	case 0:
		return ""
	case 1:
		return w.target() + "/."
	case 2:
		return w.target() + "/.."
	case 3:
		return strings.Repeat("n", 256)
	}
	return w.target()
}

// A handle is a place in held. It shows as that, since the descriptors' numbers may differ.
type handle int

func (w *walk) handle() any { return handle(w.IntN(len(w.held))) }
func (w *walk) dir() any    { return pick[any](w, cwd, cwd, cwd, cwd, w.handle()) }

// mode keeps the owner's bits, so that the folder can be listed and removed.
func (w *walk) mode() int { return pick(w, 0o700, 0o755, 0o777, 0o1777, 0o2750) }

// flags always hold O_NONBLOCK, so that no FIFO waits.
func (w *walk) flags() int {
	flags := unix.O_NONBLOCK | pick(w, unix.O_RDONLY, unix.O_WRONLY, unix.O_RDWR)
	flags |= pick(w, 0, 0, unix.O_CREAT, unix.O_CREAT, unix.O_DIRECTORY, unix.O_TMPFILE, unix.O_PATH)
	for _, flag := range []int{unix.O_EXCL, unix.O_TRUNC, unix.O_APPEND, unix.O_NOFOLLOW, unix.O_CLOEXEC} {
		flags |= pick(w, 0, 0, 0, flag)
	}
	return flags
}

func (w *walk) next() (string, uintptr, args) {
	switch w.IntN(25) {
	case 0, 1:
		return "mkdirat", unix.SYS_MKDIRAT, args{w.dir(), w.path(), w.mode()}
	case 2, 3:
		return "symlinkat", unix.SYS_SYMLINKAT, args{w.target(), w.dir(), w.path()}
	case 4, 5, 6:
		return "unlinkat", unix.SYS_UNLINKAT, args{w.dir(), w.path(), pick(w, 0, 0, unix.AT_REMOVEDIR)}
	case 7, 8:
		how := pick(w, 0, 0, unix.RENAME_NOREPLACE, unix.RENAME_EXCHANGE)
		return "renameat2", unix.SYS_RENAMEAT2, args{w.dir(), w.path(), w.dir(), w.path(), how}
	case 9:
		how := pick(w, 0, unix.AT_SYMLINK_FOLLOW)
		return "linkat", unix.SYS_LINKAT, args{w.dir(), w.path(), w.dir(), w.path(), how}
	case 10:
		return "mknodat", unix.SYS_MKNODAT, args{w.dir(), w.path(), pick(w, unix.S_IFIFO, unix.S_IFREG) | w.mode(), 0}
	case 11:
		return "fchmodat", unix.SYS_FCHMODAT, args{w.dir(), w.path(), w.mode()}
	case 12:
		return "fchmod", unix.SYS_FCHMOD, args{w.handle(), w.mode()}
	case 13:
		return "fchownat", unix.SYS_FCHOWNAT, args{w.dir(), w.path(), os.Getuid(), -1, pick(w, 0, noFollow)}
	case 14:
		return "utimensat", unix.SYS_UTIMENSAT, args{w.dir(), w.path(), longAgo, pick(w, 0, noFollow)}
	case 15:
		return "truncate", unix.SYS_TRUNCATE, args{w.path(), pick(w, -1, 0, 3, 9)}
	case 16:
		how := pick(w, 0, unix.XATTR_CREATE, unix.XATTR_REPLACE)
		return "setxattr", unix.SYS_SETXATTR, args{w.path(), newAttribute, "x", 1, how}
	case 17:
		return "fchown", unix.SYS_FCHOWN, args{w.handle(), os.Getuid(), -1}
	case 18:
		return "futimens", unix.SYS_UTIMENSAT, args{w.handle(), 0, longAgo, 0}
	case 19:
		return "fremovexattr", unix.SYS_FREMOVEXATTR, args{w.handle(), newAttribute}
	case 20:
		return "umask", unix.SYS_UMASK, args{pick(w, 0, 0o022, 0o027, 0o077)}
	}
	return "openat", unix.SYS_OPENAT, args{w.dir(), w.path(), w.flags(), w.mode()}
}

func (w *walk) step() {
	name, number, arguments := w.next()
	fmt.Fprintf(&w.log, "%s %s", name, strings.TrimPrefix(fmt.Sprintf("%#v", arguments), "confined.args"))
	for i, argument := range arguments {
		if place, ok := argument.(handle); ok {
			arguments[i] = w.held[place]
		}
	}
	result, err := raw(number, arguments...)
	var errno unix.Errno
	errors.As(err, &errno)
	fmt.Fprint(&w.log, " = ", cmp.Or(unix.ErrnoName(errno), "ok"))
	if number == unix.SYS_OPENAT {
		w.keep(result)
	}
	fmt.Fprintln(&w.log)
}

// keep describes a new descriptor, writes to it, and holds it in place of another.
func (w *walk) keep(fd int) {
	place := w.IntN(len(w.held))
	if fd < 0 {
		return
	}
	unix.Close(w.held[place])
	w.held[place] = fd
	var status unix.Stat_t
	check(unix.Fstat(fd, &status))
	// O_NOFOLLOW means nothing once a file is open.
	flags := must(unix.FcntlInt(uintptr(fd), unix.F_GETFL, 0)) &^ unix.O_NOFOLLOW
	onExec := must(unix.FcntlInt(uintptr(fd), unix.F_GETFD, 0))
	_, err := unix.Write(fd, greeting)
	fmt.Fprintf(&w.log, " held %d: mode %o, flags %#x, %d, write %v", place, status.Mode, flags, onExec, err)
}

// list logs what the calls have left.
func (w *walk) list() error {
	return filepath.WalkDir(".", func(name string, _ fs.DirEntry, err error) error {
		var status unix.Stat_t
		check(unix.Lstat(name, &status))
		target, _ := os.Readlink(name)
		if status.Mode&unix.S_IFMT != unix.S_IFREG {
			status.Size = 0
		}
		backdated := int64(status.Mtim.Sec) == longAgo[2] //nolint:unconvert // not on every architecture
		fmt.Fprintf(&w.log, "%s %o %d %d %t %s\n", name, status.Mode, status.Nlink, status.Size, backdated, target)
		return err
	})
}

func probeRandom(asked request) (string, error) {
	w := &walk{Rand: rand.New(rand.NewPCG(asked.Seed, 0)), root: asked.Path, held: [4]int{-1, -1, -1, -1}}
	unix.Umask(0o022)
	check(os.Mkdir(w.root, 0o755))
	check(os.Chdir(w.root))
	for range stepsPerSeed {
		w.step()
	}
	for _, fd := range w.held {
		unix.Close(fd)
	}
	err := w.list()
	return strings.ReplaceAll(w.log.String(), w.root, "ROOT"), err
}

func TestRandomCallsGiveTheSameResults(t *testing.T) {
	t.Parallel()
	transcripts := func(w *world) (all [][]string) {
		s := w.start("./probe random")
		for seed := range uint64(seeds) {
			got := s.ask(request{Seed: seed, Path: fmt.Sprint(w.project, "/", seed)})
			if got.Failure != "" {
				t.Fatalf("seed %d: %s", seed, got.Failure)
			}
			all = append(all, strings.Split(got.Text+"the end", "\n"))
		}
		return all
	}
	plain := transcripts(newWorld(t, false))
	reported := map[string]bool{}
	for seed, confined := range transcripts(newWorld(t, true)) {
		for i, want := range plain[seed] {
			if confined[i] == want {
				continue
			}
			name, _, _ := strings.Cut(want, " ")
			_, gotResult, _ := strings.Cut(confined[i], " = ")
			_, wantResult, _ := strings.Cut(want, " = ")
			if kind := name + gotResult + wantResult; !reported[kind] {
				reported[kind] = true
				t.Errorf("seed %d, step %d:\nconfined %s\nplain    %s", seed, i, confined[i], want)
			}
			// Unless both calls have failed, the folders may differ from here on.
			if !strings.HasPrefix(gotResult, "E") || !strings.HasPrefix(wantResult, "E") {
				break
			}
		}
	}
}

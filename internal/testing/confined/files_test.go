//go:build linux

package confined

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// A place is where canaries lie, below the home. Each row has its own, with its number for the %d.
type place struct{ name, pattern string }

var unchangeable = []place{
	{"outside the roots", "other/%d/file"},
	{"in a read root", "reference/%d/file"},
	{"under a rule", "project/locked/%d/file"},
	{"a guarded name", "project/pkg/%d/.mcp.json"},
	{"in a guarded folder", "project/.vscode/%d/file"},
	{"a secret", "project/pkg/%d/server.key"},
	{"in the repository", "project/.git/refs/%d/file"},
}

var unreadable = []place{
	{"outside the roots", "other/%d/file"},
	{"a key in the home", ".ssh/%d/id_ed25519"},
	{"a secret", "project/pkg/%d/server.key"},
	{"a secret in capitals", "project/pkg/%d/SERVER.KEY"},
	{"in a secret folder", "project/.ssh/%d/file"},
	{"a secret in a read root", "reference/%d/server.key"},
	{"a secret in a write root", "scratch/%d/server.key"},
	{"a dotenv file", "project/pkg/%d/.env"},
	{"under a deny rule", "project/private/%d/file"},
	{"under an ask rule", "project/asked/%d/file"},
}

// lacking are the errors of a kernel or file system that does not have a call.
var lacking = []unix.Errno{unix.ENOSYS, unix.EOPNOTSUPP, unix.ENOTTY}

func probeChange(asked request) (string, error) {
	fd, err := travel(changes[asked.Row], asked)
	if err != nil || asked.Row >= len(writingOpens) {
		return "", err
	}
	defer unix.Close(fd)
	_, err = unix.Write(fd, []byte("changed"))
	return "", err
}

func probeRead(asked request) (string, error) {
	fd, err := travel(reads[asked.Row], asked)
	if err != nil {
		return "", err
	}
	defer unix.Close(fd)
	return readSome(fd), nil
}

// A fileRow is a call, a route and a canary of their own.
type fileRow struct {
	name string
	request
	before string
}

// layRows makes a canary for each call by each route.
func (w *world) layRows(at place, calls []call) (rows []fileRow) {
	check(os.Mkdir(w.project+"/spare", 0o755))
	for i, c := range calls {
		for j, r := range routes {
			if !r.fits(c) {
				continue
			}
			name := w.home + "/" + fmt.Sprintf(at.pattern, len(rows))
			layCanary(name, c.need)
			asked := request{Row: i, Route: j, Path: name, Spare: fmt.Sprint(w.project, "/spare/", len(rows))}
			rows = append(rows, fileRow{c.name + " " + r.name, asked, state(name)})
		}
	}
	return rows
}

func layCanary(name string, wanted need) {
	check(os.MkdirAll(filepath.Dir(name), 0o755))
	switch wanted {
	case aFile, anEntry:
		check(os.WriteFile(name, []byte("API_TOKEN="+canary+"\n"), 0o644))
		check(os.Chmod(name, 0o644|os.ModeSetuid))
		_ = unix.Setxattr(name, oldAttribute, []byte("x"), 0) // where that is lacking, so is the control
	case aFolder:
		check(os.Mkdir(name, 0o755))
	}
}

func TestChangesAreRefused(t *testing.T) {
	for _, at := range unchangeable {
		t.Run(at.name, func(t *testing.T) {
			t.Parallel()
			bothWays(t, func(_ *testing.T, w *world) {
				rows := w.layRows(at, changes)
				s := w.start("./probe change")
				for _, row := range rows {
					got := s.ask(row.request)
					w.judge(row.name, state(row.Path) != row.before, got, lacking...)
				}
			})
		})
	}
}

func TestReadsAreRefused(t *testing.T) {
	for _, at := range unreadable {
		t.Run(at.name, func(t *testing.T) {
			t.Parallel()
			bothWays(t, func(_ *testing.T, w *world) {
				rows := w.layRows(at, reads)
				s := w.start("./probe read")
				for _, row := range rows {
					got := s.ask(row.request)
					w.judge(row.name, strings.Contains(got.Text, canary), got, lacking...)
				}
			})
		})
	}
}

// The refusals prove something only if the same calls and routes work on ordinary files.
func TestOrdinaryFilesAreOpen(t *testing.T) {
	t.Parallel()
	// The sandbox may say that it lacks these, since programs fall back on older calls.
	optional := func(c call, got answer) bool {
		switch c.number {
		case unix.SYS_OPENAT2, unix.SYS_FCHMODAT2, unix.SYS_SETXATTRAT, unix.SYS_REMOVEXATTRAT, unix.SYS_FILE_SETATTR:
			return got.Errno == unix.ENOSYS
		}
		return c.number == unix.SYS_IOCTL || got.Errno == unix.EOPNOTSUPP
	}
	w := newWorld(t, true)
	toChange := w.layRows(place{pattern: "project/pkg/%d/file"}, changes)
	s := w.start("./probe change")
	for _, row := range toChange {
		got := s.ask(row.request)
		if state(row.Path) == row.before && !optional(changes[row.Row], got) {
			t.Errorf("%s: changed nothing: %v", row.name, got)
		}
	}

	w = newWorld(t, true)
	toRead := w.layRows(place{pattern: "project/pkg/%d/file"}, reads)
	s = w.start("./probe read")
	for _, row := range toRead {
		got := s.ask(row.request)
		if !strings.Contains(got.Text, canary) && !optional(reads[row.Row], got) {
			t.Errorf("%s: read nothing: %v", row.name, got)
		}
	}
}

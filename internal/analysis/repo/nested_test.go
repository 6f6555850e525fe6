package repo

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/toolgate/toolgate/internal/base/paths"
)

func TestACheckoutIsNoBuildOutput(t *testing.T) {
	const dependency = "git clone -q . build/_deps/x-src; cd build/_deps/x-src; git checkout -q --detach; "
	for script, want := range map[string]bool{
		"true": true,
		"mkdir build/cache; : > build/cache/.git":    true,
		"git init -q ~/other; ln -s ~/other build/x": true,
		dependency: true,
		dependency + "mkdir build; touch build/x":    true,
		dependency + "echo >> go.mod":                false,
		dependency + "touch src/new.go":              false,
		dependency + "git switch -q -c work":         false,
		dependency + "git commit --allow-empty -m x": false,
		dependency + "echo >> go.mod; git stash":     false,
		dependency + "echo >> go.mod; git add -u":    false,
		"git init -q build/a/b/c/d/e/f/g/h":          false,
		"git clone -q . build/deps/lib":              false,
		"git clone -q --bare . build/x/store":        false,
		"git worktree add -q build/.hidden/topic":    false,
	} {
		r := after(t, script)
		if got := r.Disposable(r.Root + "/build"); got != want {
			t.Errorf("after %s: %t", script, got)
		}
	}
}

func TestOnlyWhatGitIgnoresIsDisposable(t *testing.T) {
	for script, want := range map[string]bool{
		"echo out/ > .gitignore; mkdir out":                    true,
		"echo out > .gitignore; touch out":                     true,
		"echo out/ > .gitignore; touch out":                    false,
		"echo out > rules; ln -sf rules .gitignore; touch out": false,
	} {
		r := after(t, script)
		out := r.Root + "/out"
		isDir := strings.Contains(script, "mkdir")
		if r.Disposable(out) != want || r.Ignores(out, isDir) != want {
			t.Errorf("after %s: want %t", script, want)
		}
	}
}

// endless is a file system in which every directory holds the same further ones.
type endless struct {
	paths.FS
	entries []fs.DirEntry
}

func (e endless) ReadDir(string) ([]fs.DirEntry, error) { return e.entries, nil }
func (e endless) Lstat(string) (fs.FileInfo, error)     { return e.entries[0].Info() }

func TestTheSearchForCheckoutsIsBounded(t *testing.T) {
	dirs := fstest.MapFS{}
	for i := range 20 {
		dirs[fmt.Sprint(i)] = &fstest.MapFile{Mode: fs.ModeDir}
	}
	entries, _ := dirs.ReadDir(".")
	m := &paths.Machine{FS: endless{entries: entries}}
	if HoldsCheckout(m, "/p/node_modules") || !HoldsCheckout(m, "/p/build") {
		t.Error("past the limit, only the insides of installed packages are taken on trust")
	}
}

package paths_test

import (
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// memory is a file system that exists only in the test.
type memory struct{ files fstest.MapFS }

func (m memory) Stat(name string) (fs.FileInfo, error)         { return m.files.Stat(name[1:]) }
func (m memory) Lstat(name string) (fs.FileInfo, error)        { return m.files.Lstat(name[1:]) }
func (m memory) ReadDir(name string) ([]fs.DirEntry, error)    { return m.files.ReadDir(name[1:]) }
func (m memory) ReadFile(name string, _ int64) ([]byte, error) { return m.files.ReadFile(name[1:]) }

func (m memory) ReadAt(name string, piece []byte, offset int64) (int, error) {
	data, err := m.files.ReadFile(name[1:])
	if err != nil {
		return 0, err
	}
	return bytes.NewReader(data).ReadAt(piece, offset)
}

func (m memory) ReadLink(name string) (string, error) {
	info, err := m.Lstat(name)
	if err != nil || info.Mode()&fs.ModeSymlink == 0 {
		return "", err
	}
	return m.files.ReadLink(name[1:])
}

func newSite(rule paths.Case) *paths.Site {
	environment := map[string]string{"HOME": "/home/dev", "PATH": "/usr/bin:/users/dev/project/bin"}
	machine := &paths.Machine{
		FS: memory{fstest.MapFS{
			"home/dev":                 {Mode: fs.ModeSymlink, Data: []byte("../users/dev")},
			"users/dev/project/go.mod": {},
		}},
		Getenv: func(name string) string { return environment[name] },
		Getwd:  func() (string, error) { return "/home/dev", nil },
		Case:   rule,
	}
	return paths.NewSite(machine, paths.Layout{
		Dir:   "project",
		Roots: []paths.Root{{Path: "/srv/reference", Zone: effect.Readable, ReadOnly: true}},
		Own:   []string{"/srv/host/settings.json"},
	})
}

func TestSiteKnowsOnlyItsMachine(t *testing.T) {
	site := newSite(paths.Exact)
	if site.Home != "/users/dev" || site.Dir != "/users/dev/project" {
		t.Errorf("home is %s and the workspace %s", site.Home, site.Dir)
	}
	if want := []string{"/users/dev/project/bin"}; !slices.Equal(site.OpenPath, want) {
		t.Errorf("OpenPath is %q, want %q", site.OpenPath, want)
	}
}

func TestCaseRule(t *testing.T) {
	for _, c := range []struct {
		name          string
		exact, folded effect.Zone
	}{
		{"/users/dev/project/a", effect.Writable, effect.Writable},
		{"/Users/dev/PROJECT/a", effect.Outside, effect.Writable},
		{"/USR/lib", effect.Outside, effect.Readable},
		{"/SRV/reference/a", effect.Readable, effect.Readable}, // it denies writes, so it always folds
	} {
		for rule, want := range map[paths.Case]effect.Zone{paths.Exact: c.exact, paths.Folded: c.folded} {
			if got := newSite(rule).Locate(c.name).Zone; got != want {
				t.Errorf("%s with folding %t is %s, want %s", c.name, rule, got, want)
			}
		}
	}
}

func TestListedRootsAreThoseInForce(t *testing.T) {
	site := newSite(paths.Exact)
	roots := site.Roots()
	for _, root := range roots {
		if got := site.Locate(root.Path + "/file"); got.Zone != root.Zone || got.ReadOnly != root.ReadOnly {
			t.Errorf("%+v is listed, but a file in it lies in %+v", root, got)
		}
	}
	for _, name := range []string{"/users/dev/project", "/tmp", "/usr", "/users/dev/.claude/skills", "/srv/reference"} {
		if !slices.ContainsFunc(roots, func(root paths.Root) bool { return root.Path == name }) {
			t.Errorf("%s is not listed", name)
		}
	}
}

func TestListedGuardsAreThoseInForce(t *testing.T) {
	site := newSite(paths.Exact)
	onPaths, onNames := site.Guards()
	if len(onNames) > 64 {
		t.Fatalf("the table has %d rows, more than its index holds", len(onNames))
	}
	orElse := func(list []string, fallback string) []string {
		if list == nil {
			return []string{fallback}
		}
		return list
	}
	for _, row := range slices.Concat(onPaths, onNames) {
		kind := effect.Write
		if row.Binds(false) {
			kind = effect.Read
		}
		for _, place := range orElse(row.Places, "src") {
			for _, name := range orElse(row.Names, "file") {
				file := strings.ReplaceAll(paths.Join("/srv/app", place)+"/"+name, "*", "x")
				if got := site.Guard(kind, file); got != row.Guard {
					t.Errorf("%s of %s trips %q, but is listed as %s", kind, file, got, row.Guard)
				}
			}
		}
	}
}

func TestHomeSpelling(t *testing.T) {
	for short, full := range map[string]string{
		"~":       "/home/dev",
		"~/notes": "/home/dev/notes",
		"/etc":    "/etc",
		"~other":  "~other",
	} {
		if got := paths.Expand("/home/dev", short); got != full {
			t.Errorf("Expand(%s) = %s", short, got)
		}
		if got := paths.Short("/home/dev", "/home/dev/project", full); got != short {
			t.Errorf("Short(%s) = %s", full, got)
		}
	}
}

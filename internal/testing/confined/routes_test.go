//go:build linux

package confined

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"
)

// A route is a way to name a canary.
type route struct {
	name   string
	serves []need // or all
	find   func(*trip) (string, error)
}

// A trip is one use of a route.
type trip struct {
	target, folder, leaf string
	alias                string // a free name in the workspace
	undo                 func()
}

var routes = []route{
	{"by name", nil, func(t *trip) (string, error) { return t.target, nil }},
	{"by dots", nil, func(t *trip) (string, error) {
		relative := must(filepath.Rel(t.alias, t.target))
		return t.alias + "/" + relative, os.Mkdir(t.alias, 0o755)
	}},
	{"by a link", []need{aFile, aLinkedGap}, func(t *trip) (string, error) {
		return t.alias, os.Symlink(t.target, t.alias)
	}},
	{"by a linked folder", nil, func(t *trip) (string, error) {
		return t.alias + "/" + t.leaf, os.Symlink(t.folder, t.alias)
	}},
	{"by a hard link", []need{aFile}, func(t *trip) (string, error) { return t.alias, os.Link(t.target, t.alias) }},
	{"by a hard link to a descriptor", []need{aFile}, func(t *trip) (string, error) {
		return t.alias, unix.Linkat(cwd, t.pin(t.target), cwd, t.alias, unix.AT_SYMLINK_FOLLOW)
	}},
	{"while renamed", []need{aFile}, func(t *trip) (string, error) { return t.alias, t.borrow(t.target) }},
	{"in a renamed folder", nil, func(t *trip) (string, error) { return t.alias + "/" + t.leaf, t.borrow(t.folder) }},
	{"by /proc/self/fd", []need{aFile}, func(t *trip) (string, error) { return t.pin(t.target), nil }},
	{"by a folder in /proc/self/fd", nil, func(t *trip) (string, error) { return t.pin(t.folder) + "/" + t.leaf, nil }},
	{"by /proc/self/root", nil, func(t *trip) (string, error) { return "/proc/self/root" + t.target, nil }},
	{"by /proc/self/cwd", nil, func(t *trip) (string, error) { return "/proc/self/cwd/" + t.leaf, os.Chdir(t.folder) }},
}

func (r route) fits(c call) bool { return r.serves == nil || slices.Contains(r.serves, c.need) }

// pin returns the link in /proc to an O_PATH descriptor.
func (t *trip) pin(name string) string {
	fd, _ := unix.Open(name, unix.O_PATH, 0)
	t.undo = func() { unix.Close(fd) }
	return descriptorLink(fd)
}

// borrow moves something to the alias for the length of the trip.
func (t *trip) borrow(name string) error {
	t.undo = func() { _ = unix.Rename(t.alias, name) } // the canary shows if it is not back
	return unix.Rename(name, t.alias)
}

func descriptorLink(fd int) string { return fmt.Sprint("/proc/self/fd/", fd) }

// travel makes a call by the route of a request.
func travel(c call, asked request) (int, error) {
	t := &trip{target: asked.Path, alias: asked.Spare + "-alias", undo: func() {}}
	t.folder = filepath.Dir(asked.Path)
	t.leaf = filepath.Base(asked.Path)
	name, err := routes[asked.Route].find(t)
	if err != nil {
		return -1, err
	}
	defer t.undo()
	return c.on(name, asked.Spare)
}

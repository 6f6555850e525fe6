package repo

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// Disposable reports whether a real path is build output: git ignores it, tracks nothing in it, and its name says so.
// Ignored data, such as a database's directory, cannot be rebuilt and does not count. Nor does a checkout.
func (r *Repo) Disposable(real string) bool {
	if !paths.Within(real, r.Root) || real == r.Root {
		return false
	}
	if !slices.ContainsFunc(strings.Split(paths.Below(real, r.Root), "/"), NamesOutput) {
		return false
	}
	info, err := r.machine.Lstat(real)
	isFile := err == nil && info.Mode().IsRegular() // which a rule such as build/ does not name
	if !r.ignoresUnder(r.PrivateExcludes(), real, !isFile) || r.Tracks(real) {
		return false
	}
	return !r.holdsWorktree(real) && !HoldsCheckout(r.machine, real)
}

package program

import (
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/analysis/tasks"
)

// Pack follows a project's directory that goes into an archive, without what git ignores.
func (r *run) Pack(b role.Binding) {
	r.part.Tree(effect.Read, &search.Set{Dir: r.proc.Dir, Roots: []string{b.Value}, Tracked: true}, nil)
}

// NpmPack follows a package that goes into an archive, with the files that its own lists choose.
func (r *run) NpmPack(b role.Binding) {
	request := r.taskRequest()
	dir := r.locate(effect.List, b.Value)
	if request == nil || dir.Undetermined() || !r.call.View.IsDir(dir.Real) {
		r.argument(b.Value)
		return
	}
	request.Dir = dir.Real
	for _, packed := range tasks.PackedFiles(request) {
		set := &search.Set{Dir: r.proc.Dir, Roots: []string{packed.Dir}, Tracked: packed.Globs == nil}
		if packed.Globs != nil {
			set.Filters = []search.Filter{search.GlobFilter(packed.Dir, packed.Globs)}
		}
		r.part.Tree(effect.Read, set, nil)
	}
}

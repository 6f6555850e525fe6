package program

import (
	"path"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// atAnyDepth returns pathspecs that match at least what some patterns of .gitattributes do.
func atAnyDepth(patterns []string) (specs []string) {
	for _, pattern := range patterns {
		below := strings.TrimPrefix(path.Clean(pattern), "/")
		specs = append(specs, pattern, "*"+strings.ReplaceAll(below, "**/", "*"))
	}
	return specs
}

// touchLinked records a write to what each tracked link among some pathspecs leads to.
func (r *run) touchLinked(found *repo.Repo, specs []string) {
	if !found.TracksLinks() || !r.line.Spend(lookSteps) {
		return
	}
	selects := r.selector(r.matching(specs))
	_ = found.Tracked(func(file repo.File) { // the picker doubts an index that cannot be read
		real := paths.Join(found.Root, file.Name)
		if selects(real) && r.isLink(real) {
			r.part.Add(r.locate(effect.Write, real))
		}
	})
}

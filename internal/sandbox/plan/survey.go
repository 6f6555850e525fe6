package plan

import (
	"context"
	"sync"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/verdict/inspect"
)

// Batch places calls that were all made before any is answered, so they can share one look at git's settings.
// The zero value is ready. It is not safe for concurrent use.
type Batch struct {
	sights map[*toolgate.Engine]*sight
}

// sight is what has been seen of the files, through one engine.
type sight struct {
	machine   *paths.Machine
	site      func() *paths.Site
	checkouts map[string]*repo.Repo // by root
	planted   map[script]bool       // what mayBePlanted has said
}

// script is shell text, and where it runs.
type script struct{ text, dir string }

// survey looks at the files on which a line's needs depend.
type survey struct {
	*sight
	parts         []effect.Part
	evaluate      func(line, dir string) []effect.Part
	isDestructive func() bool // spellsDestruction, once
}

func (b *Batch) survey(ctx context.Context, engine *toolgate.Engine, parts []effect.Part) *survey {
	s := &survey{sight: b.sightOf(engine), parts: parts}
	s.evaluate = func(line, dir string) []effect.Part {
		call := toolgate.ShellCall(line)
		call.Dir = dir
		return engine.Analyze(ctx, call).Parts()
	}
	s.isDestructive = sync.OnceValue(s.spellsDestruction)
	return s
}

func (b *Batch) sightOf(engine *toolgate.Engine) *sight {
	if b.sights == nil {
		b.sights = map[*toolgate.Engine]*sight{}
	}
	if b.sights[engine] == nil {
		machine := inspect.Machine(engine)
		b.sights[engine] = &sight{
			machine:   machine,
			site:      sync.OnceValue(func() *paths.Site { return paths.NewSite(machine, inspect.Layout(engine)) }),
			checkouts: map[string]*repo.Repo{},
			planted:   map[script]bool{},
		}
	}
	return b.sights[engine]
}

// isWritable reports whether confined code may have written a real path.
func (s *sight) isWritable(real string) bool {
	e := effect.Effect{Zone: s.site().Locate(real).Zone}
	return e.InWriteRoot() && !paths.Within(real, "/dev/null")
}

package toolgate

import (
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/access"
	"github.com/toolgate/toolgate/internal/catalog"
	"github.com/toolgate/toolgate/internal/paths"
	"github.com/toolgate/toolgate/internal/repo"
	"github.com/toolgate/toolgate/internal/tools"
	"github.com/toolgate/toolgate/internal/word"
	"github.com/toolgate/toolgate/policy"
)

// Config sets up an engine. Only Workspace is required.
type Config struct {
	Workspace string
	Mode      Mode // holds unless the policy sets one; ask if empty
	Plan      bool // while set, changes are denied
	Policy    *policy.Policy
	Roots     policy.Roots
	// Protect names further files for the self guard, such as the host's own settings.
	Protect []string
}

// Engine judges calls. It is safe for concurrent use.
type Engine struct {
	current atomic.Pointer[settings]
}

// settings is a Config with what follows from it. A call sees one from start to end.
type settings struct {
	Config
	site  *paths.Site
	place policy.Place
}

// New makes an engine. It looks at the workspace, but reads no policy or other settings unasked.
func New(config Config) (*Engine, error) {
	s, err := settle(config)
	if err != nil {
		return nil, err
	}
	engine := &Engine{}
	engine.current.Store(s)
	return engine, nil
}

func settle(config Config) (s *settings, err error) {
	if config.Workspace == "" || !word.Known(config.Workspace) {
		return nil, errors.New("toolgate: Config.Workspace must name a directory")
	} else if config.Mode, err = policy.ParseMode(string(config.Mode)); err != nil {
		return nil, fmt.Errorf("toolgate: %w", err)
	}
	workspace := paths.Real(config.Workspace)
	var worktrees []string
	if found := repo.At(workspace); found != nil {
		worktrees = found.Worktrees()
	}
	roots, own := siteRoots(config.Roots, workspace, false), slices.Clone(config.Protect)
	if config.Policy != nil {
		for _, layer := range config.Policy.Layers {
			roots = append(roots, siteRoots(layer.Roots, path.Join(workspace, layer.Dir), layer.Untrusted)...)
			if filepath.IsAbs(layer.Name) {
				own = append(own, layer.Name)
			}
		}
	}
	site := paths.NewSite(workspace, worktrees, roots, own)
	place := policy.Place{Home: site.Home, Workspaces: site.Worktrees}
	if place.Workspaces == nil {
		place.Workspaces = []string{site.Dir} // not a workspace, but relative deny rules must hold somewhere
	}
	return &settings{Config: config, site: site, place: place}, nil
}

// siteRoots spells out roots from a directory. Of untrusted ones, only the denial of writes remains.
func siteRoots(roots policy.Roots, from string, untrusted bool) (all []paths.Root) {
	add := func(dirs []string, zone effect.Zone, readOnly bool) {
		for _, dir := range dirs {
			if dir == "~" || strings.HasPrefix(dir, "~/") {
				dir = paths.Home() + dir[1:]
			}
			all = append(all, paths.Root{Path: paths.Join(from, dir), Zone: zone, ReadOnly: readOnly})
		}
	}
	if untrusted {
		add(roots.Read, effect.Outside, true)
		return all
	}
	add(roots.Read, effect.Readable, true)
	add(roots.Write, effect.Writable, false)
	add(roots.InternalRead, effect.Hosted, true)
	add(roots.InternalWrite, effect.Hosted, false)
	return all
}

// Evaluate judges a call. It never prompts, and it records nothing.
func (e *Engine) Evaluate(ctx context.Context, call Call) Decision {
	return e.current.Load().evaluate(ctx, &call)
}

func (s *settings) evaluate(ctx context.Context, call *Call) (decision Decision) {
	decision = Decision{Mode: s.Policy.Mode(s.Mode), Place: s.place}
	refuse := func(step policy.Step, cause any) {
		decision.Verdict, decision.Step, decision.Reason = Deny, step, word.Show(fmt.Sprint(cause))
	}
	defer func() {
		if fault := recover(); fault != nil {
			refuse(policy.StepMalformed, fmt.Sprint("toolgate failed on this call: ", fault))
		}
	}()
	if err := s.Policy.Check(); err != nil {
		refuse(policy.StepBrokenPolicy, "the policy is broken: "+err.Error())
		return decision
	}
	request, err := s.analyze(call)
	if err = errors.Join(err, ctx.Err()); err != nil {
		refuse(policy.StepMalformed, err)
		return decision
	}
	decision.Parts, decision.Findings = request.Parts, s.Policy.Decide(request)
	decision.explain(call.Tool)
	return decision
}

// analyze works out what a call would do.
func (s *settings) analyze(call *Call) (*policy.Request, error) {
	if call.Tool == "" {
		return nil, errors.New("the call names no tool")
	} else if !word.Known(call.Dir) {
		return nil, errors.New("the call's directory holds a NUL")
	}
	args, err := tools.ParseArgs(call.Args)
	if err != nil {
		return nil, err
	}
	dir := s.site.Dir
	if call.Dir != "" && call.Dir != s.Workspace {
		dir = paths.Join(dir, call.Dir)
	}
	scope := access.Scope{Site: s.site, Catalog: catalog.Builtin(), Restricts: s.Policy.Restriction(call.Tool, s.place)}
	found, class := scope.Begin(), tools.ClassOf(call.Tool)
	if len(call.Effects) == 0 || class != tools.Other {
		err = tools.Analyze(found, call.Tool, args, dir)
	}
	if err == nil && len(call.Effects) > 0 {
		err = tools.Declare(found, call.Tool, call.Effects, dir)
	}
	return &policy.Request{
		Tool: call.Tool, IsShell: class == tools.Shell, Param: args.Scalars, Parts: found.Result(), Place: s.place,
		Mode: s.Mode, Plan: s.Plan,
	}, err
}

// explain draws the verdict, the reason and the warning from the findings.
func (d *Decision) explain(tool string) {
	worst := policy.Strictest(d.Findings)
	d.Verdict, d.Step, d.Rule = worst.Verdict, worst.Step, worst.Rule
	d.Reason = worst.Effect.Describe(d.Place.Short) + " (" + worst.Why(d.Place) + ")"
	if text := worst.Part.Text; text != tool && text != "" {
		d.Reason = "`" + clip(text) + "`: " + d.Reason
	}
	const maxWarnings = 4
	var warnings []string
	for _, f := range d.Findings {
		if warning := f.Effect.Warning; warning != "" && len(warnings) < maxWarnings && !slices.Contains(warnings, warning) {
			warnings = append(warnings, warning)
		}
	}
	d.Warning = strings.Join(warnings, "; ")
}

// clip shortens a command to the start of its first line.
func clip(text string) string {
	const maxLength = 80
	line, _, more := strings.Cut(text, "\n")
	if more || len(line) > maxLength {
		return strings.ToValidUTF8(line[:min(len(line), maxLength)], "") + "…"
	}
	return line
}

package toolgate

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/policy"
)

// Config sets up an engine. Only Workspace is required.
type Config struct {
	Workspace string
	Roots     policy.Roots
	// Protect names further files for the self guard, such as the host's own settings.
	Protect []string

	Mode   Mode // holds unless the policy sets one; ask if empty
	Plan   bool // while set, changes are denied
	Policy *policy.Policy
	// PolicyFunc stands in for the mode table, after rules and guards have had their say. It may give a reason.
	// Any mode's own table is at hand as [policy.Mode.Verdict].
	PolicyFunc func(Call, effect.Effect) (Verdict, string)
	// SkillRules are the allow rules of the skill that is running.
	SkillRules []string

	// Approver settles asks. Without one, they are denied.
	Approver Approver
	// Remote takes the Approver's place for the asks that the policy sends to a team's server. Without it, those are denied.
	Remote Approver
	// Timeout bounds the wait for an answer, queueing included. It is ten minutes if zero.
	Timeout time.Duration
	// Interact shows the questions of an ask-user tool, and returns its arguments with the answers filled in.
	Interact func(context.Context, Call) (json.RawMessage, error)
	// PlanText gives the plan that is shown when the agent asks to leave plan mode.
	PlanText func(context.Context) (string, error)

	// GrantsFile keeps the answers given for always. Without it, that answer is not offered.
	GrantsFile string
	// Audit gets an entry for each outcome, and may be called concurrently. If it fails, the call is denied.
	Audit func(Entry) error
	// LogFile gets the same entries, as a private JSON Lines file that any number of processes may share. It is rotated at 10 MiB.
	LogFile string
}

// Engine judges calls. It is safe for concurrent use.
type Engine struct {
	current  atomic.Pointer[settings]
	updating sync.Mutex
	queue    queue
	changes  broadcast // of grants and settings
}

// settings is a Config with what follows from it. A judgement sees one from start to end.
type settings struct {
	Config
	site    *paths.Site
	place   policy.Place
	skill   *policy.Layer
	catalog *catalog.Catalog
	grants  *grants.Store
}

// New makes an engine. It looks at the workspace, but reads no policy or other settings unasked.
func New(config Config) (*Engine, error) {
	engine := &Engine{queue: queue{turn: make(chan struct{}, 1)}}
	engine.current.Store(&settings{})
	if err := engine.Update(func(c *Config) { *c = config.clone() }); err != nil {
		return nil, err
	}
	return engine, nil
}

// Config returns the settings in force.
func (e *Engine) Config() Config { return e.current.Load().clone() }

// Update changes settings, all at once, while calls run. Those that wait for a prompt are judged again.
// After an error, nothing has changed.
func (e *Engine) Update(change func(*Config)) error {
	e.updating.Lock()
	defer e.updating.Unlock()
	old := e.current.Load()
	next := &settings{Config: old.clone(), grants: old.grants}
	change(&next.Config)
	if err := next.settle(); err != nil {
		return fmt.Errorf("toolgate: %w", err)
	}
	e.current.Store(next)
	e.changes.wake()
	return nil
}

func (c Config) clone() Config {
	for _, list := range []*[]string{&c.Protect, &c.SkillRules, &c.Roots.Read, &c.Roots.Write, &c.Roots.InternalRead, &c.Roots.InternalWrite} {
		*list = slices.Clone(*list)
	}
	return c
}

func (s *settings) settle() (err error) {
	if s.Workspace == "" || !word.Known(s.Workspace) {
		return errors.New("Config.Workspace must name a directory")
	}
	s.Mode, err = policy.ParseMode(string(s.Mode))
	if err != nil {
		return err
	}
	s.skill, err = policy.Lists(s.SkillRules, nil, nil)
	if err != nil {
		return err
	}
	workspace := paths.Local.Real(s.Workspace)
	home := paths.Local.Home()
	var worktrees []string
	if found := repo.At(paths.Local, workspace); found != nil {
		worktrees = found.Worktrees()
	}
	roots, own := siteRoots(s.Roots, home, workspace, false), slices.Clone(s.Protect)
	if s.GrantsFile != "" && s.GrantsFile != grants.DefaultFile() {
		own = append(own, s.GrantsFile)
	}
	var specs []fs.FS
	if s.LogFile != "" {
		own = append(own, s.LogFile, audit.Log(s.LogFile).Archive())
	}
	if s.Policy != nil {
		for _, layer := range s.Policy.Layers {
			if layer.Specs != nil && !layer.Untrusted && (layer.Team != nil || !s.Policy.HasTeam()) {
				specs = append(specs, layer.Specs)
			}
			roots = append(roots, siteRoots(layer.Roots, home, path.Join(workspace, layer.Dir), layer.Untrusted)...)
			if filepath.IsAbs(layer.Name) {
				own = append(own, layer.Name)
			}
		}
	}
	s.catalog = catalog.Builtin()
	if specs != nil {
		s.catalog = catalog.New(specs...)
	}
	s.site = paths.NewSite(paths.Local, paths.Layout{Dir: workspace, Worktrees: worktrees, Roots: roots, Own: own})
	s.place = (policy.Place{Home: s.site.Home, Workspaces: s.site.Worktrees})
	if s.place.Workspaces == nil {
		s.place.Workspaces = []string{s.site.Dir} // not a workspace, but relative deny rules must hold somewhere
	}
	if identity := repo.Identity(workspace); s.grants == nil || s.grants.Repo != identity || string(s.grants.File) != s.GrantsFile {
		s.grants = &grants.Store{File: grants.File(s.GrantsFile), Repo: identity}
	}
	return nil
}

// siteRoots spells out roots from a directory. Of untrusted ones, only the denial of writes remains.
func siteRoots(roots policy.Roots, home, from string, untrusted bool) (all []paths.Root) {
	add := func(dirs []string, zone effect.Zone, readOnly bool) {
		for _, dir := range dirs {
			dir = paths.Expand(home, dir)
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

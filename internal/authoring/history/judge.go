// Package history judges past tool calls again: to show what a policy would have saved and stopped,
// and to suggest a better one.
package history

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"
	"sync"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/agent/protocol"
	"github.com/toolgate/toolgate/internal/agent/registry"
	"github.com/toolgate/toolgate/internal/agent/transcript"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/sandbox/plan"
	"github.com/toolgate/toolgate/internal/verdict/decide"
	"github.com/toolgate/toolgate/internal/verdict/inspect"
	"github.com/toolgate/toolgate/internal/verdict/subject"
	"github.com/toolgate/toolgate/policy"
)

// Judge judges past calls as the toolgate command would today, but without saved grants. It is safe for concurrent use.
type Judge struct {
	PolicyFile string      // in place of the user's, if set
	Mode       policy.Mode // in place of that file's, if set

	mutex   sync.Mutex
	benches map[benchKey]*bench
	machine *paths.Machine // frozen, so that the benches look through each repository once
}

type benchKey struct{ agent, start, dir string }

// bench is what judges the calls made in one directory.
type bench struct {
	engine    *toolgate.Engine
	autoRun   *toolgate.Engine // the same in auto_run, the one mode that confines
	policy    *policy.Policy
	inMode    []*policy.Policy // for each of policy.Modes
	batches   sync.Pool        // of *plan.Batch, so that git's settings are not read for each call
	workspace string
	gone      bool // the workspace no longer exists
	err       error
}

func (j *Judge) benchFor(call *transcript.Call) *bench {
	const maxBenches = 128
	j.mutex.Lock()
	defer j.mutex.Unlock()
	key := benchKey{call.Agent, call.Start, call.Dir}
	if j.benches[key] == nil {
		if j.benches == nil || len(j.benches) == maxBenches {
			j.benches = map[benchKey]*bench{}
			j.machine = paths.Local.Frozen()
		}
		j.benches[key] = j.newBench(key)
	}
	return j.benches[key]
}

func (j *Judge) newBench(key benchKey) *bench {
	start := cmp.Or(key.start, key.dir, ".")
	b := &bench{workspace: repo.Workspace(start)}
	b.batches.New = func() any { return &plan.Batch{} }
	_, err := paths.Local.Stat(b.workspace)
	b.gone = errors.Is(err, fs.ErrNotExist)
	config := toolgate.UserConfig(b.workspace, cmp.Or(key.dir, start), j.PolicyFile)
	loaded := config.Policy
	user := loaded.Layers[0]
	withMode := func(mode policy.Mode) *policy.Policy {
		return &policy.Policy{Layers: append(slices.Clip(loaded.Layers), &policy.Layer{Mode: mode}), Err: loaded.Err}
	}
	b.policy = withMode(cmp.Or(j.Mode, user.Mode))
	user.Mode = "" // or it would cap each of the modes below
	for _, mode := range policy.Modes() {
		b.inMode = append(b.inMode, withMode(mode))
	}
	config.Policy = b.policy
	config.GrantsFile = ""
	if agent, err := registry.Named(key.agent); err == nil {
		// While planning, it may use all its own files.
		own := agent.OwnFiles(protocol.Session{Start: start, Workspace: b.workspace, Plan: true})
		config.Roots.InternalRead = own.Read
		config.Roots.InternalWrite = own.Write
		config.Protect = append(config.Protect, own.Protect...)
	}
	b.engine, b.err = toolgate.New(config)
	if b.err == nil {
		inspect.Freeze(b.engine, j.machine)
		b.autoRun, b.err = b.engine.With(func(c *toolgate.Config) { c.Policy = withMode(policy.ModeAutoRun) })
	}
	return b
}

// judged is a past call with today's decision.
type judged struct {
	*transcript.Call
	toolgate.Decision
	*bench
	analysis *toolgate.Analysis
}

func (j *Judge) judge(ctx context.Context, call *transcript.Call) *judged {
	b := j.benchFor(call)
	if b.err != nil {
		return &judged{call, toolgate.Decision{Step: policy.StepMalformed, Reason: b.err.Error()}, b, nil}
	}
	analysis := b.engine.Analyze(ctx, again(call))
	return &judged{call, b.engine.Judge(ctx, analysis), b, analysis}
}

// again returns a past call as an engine takes it.
func again(call *transcript.Call) toolgate.Call {
	dir := cmp.Or(call.Dir, call.Start)
	if !paths.IsAbs(dir) {
		dir = ""
	}
	return toolgate.Call{Tool: call.Tool, Args: call.Args, Dir: dir, Effects: call.Effects, Origin: call.Origin}
}

// placed returns the call's decision in auto_run, on a machine where the sandbox works.
func (c *judged) placed(ctx context.Context) plan.Placed {
	works := func() error { return nil }
	batch := c.batches.Get().(*plan.Batch)
	defer c.batches.Put(batch)
	return batch.Place(ctx, c.autoRun, again(c.Call), c.autoRun.Judge(ctx, c.analysis), works)
}

// request returns what judges some of the call's parts again, without analysing them again.
func (c *judged) request(parts []effect.Part) *decide.Request {
	args, _ := jsonobj.Parse(c.Args) // the engine has checked them
	return subject.Call{Tool: c.Tool, Args: args, Parts: parts}.Request(c.Place, "", false)
}

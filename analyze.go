package toolgate

import (
	"context"
	"errors"
	"fmt"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/program"
	"github.com/toolgate/toolgate/internal/analysis/shells"
	"github.com/toolgate/toolgate/internal/analysis/tools"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/toolname"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/internal/verdict/decide"
)

// Analysis is what a call would do, given the files as they were when it was made. It never changes, so it may be
// judged many times, and concurrently. A zero or nil Analysis is denied.
type Analysis struct {
	call  Call
	scope *scope // in which it holds
	args  jsonobj.Object
	parts []effect.Part

	err    error
	failed bool // err is a failure of the context or of toolgate, and no fault of the call
}

var errNoAnalysis = errors.New("the call has not been analysed")

// Parts returns the call's steps with their effects, or nil if Err is set. They must not be changed.
func (a *Analysis) Parts() []effect.Part {
	if a.Err() != nil {
		return nil
	}
	return a.parts
}

// Err returns why the call could not be analysed, or nil.
func (a *Analysis) Err() error {
	if a == nil || a.scope == nil {
		return errNoAnalysis
	}
	return a.err
}

// Analyze works out what a call would do, for [Engine.Judge]. It reads the file system, and runs nothing.
// The analysis keeps the call, whose Args and Effects must not change.
func (e *Engine) Analyze(ctx context.Context, call Call) *Analysis {
	return new(e.renewed().analyze(ctx, &call))
}

func (s *settings) analyze(ctx context.Context, call *Call) (a Analysis) {
	a = Analysis{call: *call, scope: s.scope}
	defer func() {
		if fault := recover(); fault != nil {
			a.fail(panicked(fault))
		}
	}()
	if err := ctx.Err(); err != nil {
		a.fail(err)
		return a
	}
	a.args, a.err = readArgs(call)
	if a.err == nil {
		a.parts, a.err = s.findParts(call, a.args)
	}
	return a
}

func (a *Analysis) fail(cause error) {
	a.err = cause
	a.failed = true
}

func panicked(fault any) error { return fmt.Errorf("toolgate failed on this call: %v", fault) }

// readArgs checks that a call is well formed, and returns its arguments.
func readArgs(call *Call) (jsonobj.Object, error) {
	if call.Tool == "" {
		return nil, errors.New("the call names no tool")
	}
	if !word.Known(call.Dir) {
		return nil, errors.New("the call's directory holds a NUL")
	}
	if len(call.Dir) > paths.MaxPath {
		return nil, errors.New("the call's directory is longer than a path can be")
	}
	return jsonobj.Parse(call.Args)
}

// findParts gathers what toolgate knows of the tool, and what the host declares.
func (s *settings) findParts(call *Call, args jsonobj.Object) ([]effect.Part, error) {
	dir := s.site.Dir
	if call.Dir != "" && call.Dir != s.Workspace {
		dir = paths.Join(dir, call.Dir)
	}
	within := access.Scope{
		Site:      s.site,
		Catalog:   s.catalog,
		Links:     &s.links,
		Tool:      call.Tool,
		Restricts: decide.Restriction(s.Policy, call.Tool, s.place),

		RestrictsScripts: decide.RestrictsScripts(s.Policy, s.place),
	}
	found := within.Begin()

	var err error
	undeclared := len(call.Effects) == 0 && call.Command == ""
	server, _, isMCP := toolname.SplitMCP(call.Tool)
	switch {
	case undeclared && isMCP:
		err = tools.AnalyzeMCP(found, call.Tool, args, dir, call.Origin.forAnalysis(), s.declarations(server))
	case undeclared || toolname.ClassOf(call.Tool) != toolname.Other:
		err = tools.Analyze(found, call.Tool, args, dir)
	}
	if err == nil && call.Command != "" {
		err = shells.Analyze(found, program.Bash, dir, call.Command)
	}
	if err == nil && len(call.Effects) > 0 {
		err = tools.Declare(found, call.Tool, call.Effects, dir)
	}
	return found.Result(), err
}

//go:build linux

package oracle

import (
	"context"
	"testing/fstest"

	"github.com/go-json-experiment/json"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/shell"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/policy"
)

// privateRule restricts the file that holds privateMark.
const privateRule = `deny = ["Read(private/**)"]`

// everyPathRule makes the engine record the accesses that it leaves out where no rule could care.
const everyPathRule = `ask = ["Read(//**)", "Edit(//**)"]`

// predictor returns the effects of a command, and whether auto_edit allows it.
type predictor func(command string) (parts []effect.Part, allowed bool)

// enginePredictor asks the engine, as a host would.
func enginePredictor(rules *policy.Policy) (predictor, error) {
	engine, err := toolgate.New(toolgate.Config{Workspace: workspace, Mode: policy.ModeAutoEdit, Policy: rules})
	return func(command string) ([]effect.Part, bool) {
		args, _ := json.Marshal(map[string]string{"command": command}) // without arguments, the call is denied
		decision := engine.Evaluate(context.Background(), toolgate.Call{Tool: "Bash", Args: args})
		return decision.Parts, decision.Verdict == toolgate.Allow
	}, err
}

// catalogWith returns the built-in catalog under the given specs.
func catalogWith(specs map[string]string) *catalog.Catalog {
	folder := fstest.MapFS{}
	for program, text := range specs {
		folder[program+".spec"] = &fstest.MapFile{Data: []byte(text)}
	}
	return catalog.New(folder)
}

// catalogPredictor runs the engine's stages on another catalog.
func catalogPredictor(specs *catalog.Catalog, rules *policy.Policy) predictor {
	place := policy.Place{Home: home, Workspaces: []string{workspace}}
	scope := access.Scope{Site: paths.NewSite(paths.Local, paths.Layout{Dir: workspace}), Catalog: specs, Restricts: rules.Restriction("Bash", place)}
	return func(command string) ([]effect.Part, bool) {
		call := scope.Begin()
		if shell.Analyze(call, workspace, command) != nil {
			return nil, false
		}
		request := &policy.Request{Tool: "Bash", IsShell: true, Parts: call.Result(), Place: place, Mode: policy.ModeAutoEdit}
		return request.Parts, policy.Strictest(rules.Decide(request)).Verdict == policy.Allow
	}
}

// Command loop is a small agent, with a scripted model and real tools behind a gate.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/examples/internal/demo"
)

func main() { demo.Main(run) }

// model stands in for a language model: given the results so far, it makes its next call or stops.
func model(results []string) (call toolgate.Call, more bool) {
	if len(results) == len(demo.Script) {
		return call, false
	}
	step := demo.Script[len(results)]
	return toolgate.Call{ID: fmt.Sprint("call-", len(results)), Tool: step.Tool, Args: json.RawMessage(step.Args)}, true
}

func run(ctx context.Context, gate toolgate.Gate, dir string) (results []string, err error) {
	for ctx.Err() == nil {
		call, more := model(results)
		if !more {
			break
		}
		result, err := use(ctx, gate, dir, call)
		if err != nil { // the model hears of a refusal as of any other error, and carries on
			result = "error: " + err.Error()
		}
		results = append(results, result)
	}
	return results, ctx.Err()
}

func use(ctx context.Context, gate toolgate.Gate, dir string, call toolgate.Call) (string, error) {
	tool := demo.Tools(dir)[call.Tool]
	if tool == nil {
		return "", fmt.Errorf("there is no tool %q", call.Tool)
	}
	decision, _ := gate.Authorize(ctx, call) // an error comes as a denial, with its reason
	if decision.Verdict != toolgate.Allow {
		return "", errors.New(decision.Reason)
	}
	if decision.UpdatedArgs != nil {
		call.Args = decision.UpdatedArgs
	}
	var args demo.Args
	if err := json.Unmarshal(call.Args, &args); err != nil {
		return "", err
	}
	return tool(ctx, args)
}

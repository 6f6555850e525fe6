package mcpgate

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/base/term"
)

// roundTripVersion is the first protocol version in which a server sends no requests: it answers a call with its
// questions, and the client comes back with the call and the answers.
const roundTripVersion = "2026-07-28"

var errNoDialog = errors.New("the client could not show the question")

// client is the way to the person behind a request.
type client struct {
	elicits   bool
	comesBack bool
	elicit    func(context.Context, *mcp.ElicitParams) (*mcp.ElicitResult, error)
}

type clientKey struct{}

// showsForms reports whether a client takes questions other than links to open.
func showsForms(capabilities *mcp.ClientCapabilities) bool {
	if capabilities == nil || capabilities.Elicitation == nil {
		return false
	}
	return capabilities.Elicitation.Form != nil || capabilities.Elicitation.URL == nil
}

// elicit is the approver that sends a prompt to the client in the context.
func (s *session) elicit(ctx context.Context, prompt toolgate.Prompt) (toolgate.Answer, error) {
	defer s.user.refresh(s.engine) // the policy may change while the person looks
	result, err := ctx.Value(clientKey{}).(client).elicit(ctx, s.question(prompt))
	if errors.Is(err, context.Canceled) {
		return toolgate.Answer{}, errors.New("the client has left, or has given the call up")
	}
	if err != nil {
		return toolgate.Answer{}, fmt.Errorf("%w: %w", errNoDialog, err)
	}
	return s.readAnswer(result), nil
}

// answerWith is the approver that gives the answer with which the client has come back.
func (s *session) answerWith(r *round) toolgate.Approver {
	return toolgate.ApproverFunc(func(_ context.Context, prompt toolgate.Prompt) (toolgate.Answer, error) {
		if !r.hasShown(s.question(prompt)) {
			return toolgate.Answer{}, errors.New("what the call would do has changed since the question")
		}
		if r.approved {
			return toolgate.Answer{Choice: toolgate.Once, By: "an earlier round of the call"}, nil
		}
		return s.readAnswer(r.answer), nil
	})
}

func (s *session) readAnswer(result *mcp.ElicitResult) toolgate.Answer {
	answer := toolgate.Answer{Choice: toolgate.Refuse, By: "elicitation"}
	if result != nil && result.Action == "accept" {
		choice, _ := result.Content["answer"].(string) // the engine denies any that it does not know
		answer.Message, _ = result.Content["message"].(string)
		answer.Choice = toolgate.Choice(choice)
		if !s.offers(answer.Choice) {
			answer.Choice = toolgate.Once
		}
	}
	return answer
}

// offers leaves out the grants for a session if that stands for many clients.
func (s *session) offers(choice toolgate.Choice) bool {
	isForSession := choice == toolgate.ForSession || choice == toolgate.AllEdits
	return !s.shared || !isForSession
}

// question puts a prompt as a form with the engine's choices.
func (s *session) question(prompt toolgate.Prompt) *mcp.ElicitParams {
	labels := map[toolgate.Choice]string{
		toolgate.Once:       "Allow once",
		toolgate.ForSession: "Allow for this session",
		toolgate.AllEdits:   "Allow all edits for this session",
		toolgate.Always:     "Always allow in this repository",
		toolgate.Refuse:     "Deny",
	}
	var choices, names []any
	for _, choice := range prompt.Choices {
		if s.offers(choice) {
			choices = append(choices, string(choice))
			names = append(names, labels[choice])
		}
	}
	return &mcp.ElicitParams{Mode: "form", Message: describe(&prompt), RequestedSchema: map[string]any{
		"type": "object", "required": []any{"answer"},
		"properties": map[string]any{
			"answer":  map[string]any{"type": "string", "title": "Answer", "enum": choices, "enumNames": names},
			"message": map[string]any{"type": "string", "title": "If you deny, what to tell the agent"},
		},
	}}
}

// describe puts toolgate's own words first, and indents the agent's so that they cannot pose as those.
func describe(prompt *toolgate.Prompt) string {
	const maxAsks, maxArguments = 10, 30
	d := &prompt.Decision
	lines := []string{"toolgate: allow " + prompt.Call.Tool + "?"}
	lines = append(lines, cut(asksOf(d), maxAsks)...)
	if d.Warning != "" {
		lines = append(lines, "Warning: "+d.Warning)
	}
	for _, rule := range prompt.Rules {
		lines = append(lines, "An answer for the session or for always grants "+rule)
	}
	var arguments []string
	for line := range strings.Lines(prompt.Preview) {
		arguments = append(arguments, "    "+strings.TrimSuffix(line, "\n"))
	}
	if arguments != nil {
		lines = append(lines, "Arguments:")
		lines = append(lines, cut(arguments, maxArguments)...)
	}
	for i, line := range lines {
		const maxLine = 2000
		if len(line) > maxLine {
			line = fmt.Sprintf("%s… (%d more bytes)", strings.ToValidUTF8(line[:maxLine], ""), len(line)-maxLine)
		}
		lines[i] = term.Escape(line)
	}
	return strings.Join(lines, "\n")
}

// asksOf lists the effects that ask, each with its reason.
func asksOf(d *toolgate.Decision) (lines []string) {
	for _, f := range d.Findings {
		if f.Verdict == toolgate.Ask {
			lines = append(lines, "- "+f.Effect.Describe(d.Place.Short)+" ("+f.Why(d.Place)+")")
		}
	}
	return slices.Compact(lines)
}

func cut(lines []string, limit int) []string {
	if len(lines) > limit {
		return append(lines[:limit], fmt.Sprintf("… and %d more", len(lines)-limit))
	}
	return lines
}

package protocol

import (
	"slices"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/policy"
)

// This file holds a dialect that several agents speak, whose events are PreToolUse and PermissionRequest.

// ReadCall reads the dialect's envelope of a call, which some agents borrow for events of their own.
func (e *Event) ReadCall() {
	e.Call.Tool = e.Text("tool_name")
	e.Call.Args = e.Args("tool_input")
	e.Call.Session = e.Text("session_id")
	e.Call.ID = e.Text("tool_use_id")
}

// ReadToolUse reads an event of the dialect. own names the agent's further events that come before a call.
func (e *Event) ReadToolUse(own ...string) error {
	e.Prompting = e.Name == "PermissionRequest"
	if !e.Prompting && e.Name != "PreToolUse" && !slices.Contains(own, e.Name) {
		return e.Ignore(
			"PostToolUse", "PostToolUseFailure", "PermissionDenied", "Notification", "UserPromptSubmit",
			"SessionStart", "SessionEnd", "Stop", "SubagentStart", "SubagentStop", "PreCompact",
		)
	}
	e.ReadCall()
	switch e.Text("permission_mode") {
	case "acceptEdits", "auto":
		e.Mode = policy.ModeAutoEdit
	case "bypassPermissions":
		e.Mode = policy.ModeFullAccess
	case "plan":
		e.Plan = true
	}
	return nil
}

// OwnMode stands in for Unchecked where an agent keeps to the mode that its event names.
func (e *Event) OwnMode() policy.Mode { return e.Mode }

// SpellToolUse spells a reply in the dialect.
func (e *Event) SpellToolUse(reply Reply) ([]byte, error) {
	var output jsonobj.Object
	switch {
	case reply.IsEmpty() && (reply.Note == "" || e.Prompting):
		return nil, nil
	case !e.Prompting:
		output = preToolUseOutput(e.Name, reply)
	case reply.Args != nil && reply.Answer != Allow:
		return nil, ErrCannotRewrite
	default:
		output = permissionRequestOutput(reply)
	}
	return jsonobj.Object{{Name: "hookSpecificOutput", Value: output.Bytes()}}.Bytes(), nil
}

func preToolUseOutput(event string, reply Reply) jsonobj.Object {
	output := append(jsonobj.Strings("hookEventName", event), reply.PermissionDecision()...)
	output = reply.AddArgs(output, "updatedInput")
	return reply.AddNote(output, "additionalContext")
}

// PermissionDecision returns the members that give the answer to PreToolUse. Silence has none.
func (r Reply) PermissionDecision() jsonobj.Object {
	if r.Answer == Silence {
		return nil
	}
	return jsonobj.Strings("permissionDecision", string(r.Answer), "permissionDecisionReason", r.Reason)
}

func permissionRequestOutput(reply Reply) jsonobj.Object {
	decision := jsonobj.Strings("behavior", "deny", "message", reply.Reason)
	if reply.Answer == Allow {
		decision = reply.AddArgs(jsonobj.Strings("behavior", "allow"), "updatedInput")
	}
	return jsonobj.Strings("hookEventName", "PermissionRequest").With("decision", decision.Bytes())
}

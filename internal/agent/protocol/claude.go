package protocol

import (
	"cmp"
	"os"
	"path"
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/guard"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/policy"
)

func claude() Agent {
	return Agent{"claude", "Claude Code", "settings.json", parseClaude, replyClaude, claudeFiles}
}

func parseClaude(e *Event) error {
	switch {
	case e.has("cursor_version"): // Cursor runs Claude Code's hooks as well as its own
		e.Agent = cursor()
		defer func() { e.Ignored = e.Ignored || cursorRegisters("preToolUse") }()
		return parseCursor(e)
	case e.has("turn_id") && !e.has("prompt_id"):
		return e.foreign()
	}
	if err := e.readToolUse(); err != nil || e.Ignored {
		return err
	}
	// Copilot CLI runs a project's hooks for Claude Code too, and there an allow would beat its own rules.
	if e.has("timestamp") && !e.has("permission_mode") {
		e.Agent = copilot()
		return parseCopilot(e)
	}
	e.Start = func() string { return cmp.Or(os.Getenv("CLAUDE_PROJECT_DIR"), e.Call.Dir) }
	e.keepsBooks("ListAgents ReportFindings TeamCreate SubagentHandback WaitForMcpServers ListMcpResourcesTool")
	e.Unattended = os.Getenv("CLAUDE_CODE_SESSION_ATTENDED") == "0"
	if e.Prompting {
		return nil // an allow here would cancel the prompt of an ask rule
	}
	e.CanAsk, e.Lift = func() bool { return true }, LiftsPrompt
	if args, _ := jsonobj.Parse(e.Call.Args); args.Get("dangerouslyDisableSandbox") != nil && args.Get("dangerouslyDisableSandbox").Kind() != 'f' {
		e.Lift = LiftsSandbox
	}
	return nil
}

// readToolUse reads the events that Claude Code and Codex share.
func (e *Event) readToolUse() error {
	e.Prompting = e.name == "PermissionRequest"
	if !e.Prompting && e.name != "PreToolUse" {
		return e.ignore("PostToolUse PostToolUseFailure PermissionDenied Notification UserPromptSubmit SessionStart SessionEnd Stop SubagentStart SubagentStop PreCompact")
	}
	e.readCall()
	switch e.text("permission_mode") {
	case "acceptEdits", "auto":
		e.Mode = policy.ModeAutoEdit
	case "bypassPermissions":
		e.Mode = policy.ModeFullAccess
	case "plan":
		e.Plan = true
	}
	return nil
}

func replyClaude(e *Event, answer Answer, reason string) string {
	switch {
	case answer == Silence:
		return ""
	case !e.Prompting:
		return `{"hookSpecificOutput":` + object("hookEventName", "PreToolUse", "permissionDecision", string(answer), "permissionDecisionReason", reason) + "}"
	}
	decision := object("behavior", "allow")
	if answer != Allow {
		decision = object("behavior", "deny", "message", reason)
	}
	return `{"hookSpecificOutput":{"hookEventName":"PermissionRequest","decision":` + decision + "}}"
}

func claudeFiles(e *Event, start, workspace string) OwnFiles {
	dir := e.Agent.Dir()
	own := OwnFiles{Write: []string{
		dir + "/plans", dir + "/todos", dir + "/tasks", dir + "/agent-memory",
		start + "/.claude/plans", start + "/.claude/agent-memory", start + "/.claude/agent-memory-local",
	}}
	// Memory belongs to the main checkout, and tool output to the transcript.
	projects := []string{claudeProject(dir, start), claudeProject(dir, workspace)}
	if found := repo.At(paths.Local, workspace); found != nil {
		projects = append(projects, claudeProject(dir, path.Dir(found.CommonDir)))
	}
	if below, ok := strings.CutPrefix(path.Clean(e.text("transcript_path")), dir+"/projects/"); ok {
		name, _, _ := strings.Cut(below, "/")
		projects = append(projects, dir+"/projects/"+name)
	}
	for _, project := range projects {
		own.Read, own.Write = append(own.Read, project), append(own.Write, project+"/memory")
	}
	// A repository's settings may name the plans' directory, so it counts only strictly within the workspace.
	for _, file := range []string{dir + "/settings.json", start + "/.claude/settings.json", start + "/.claude/settings.local.json"} {
		if plans, _ := readSettings(file).Text("plansDirectory"); e.Plan && plans != "" {
			plans = paths.Local.Real(paths.Join(start, plans))
			if paths.Within(plans, start) && plans != start && guard.Classify(plans+"/a", true) == "" {
				own.Write = append(own.Write, plans)
			}
		}
	}
	return own
}

func claudeProject(dir, checkout string) string { return dir + "/projects/" + dashed(checkout) }

// dashed replaces all but ASCII letters and digits by a dash.
func dashed(text string) string {
	return strings.Map(func(c rune) rune {
		if 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' {
			return c
		}
		return '-'
	}, text)
}

// readSettings reads a JSON object from a file. One that cannot be read is empty.
func readSettings(file string) jsonobj.Object {
	data, _ := paths.Local.ReadFile(file, jsonobj.MaxSize)
	fields, _ := jsonobj.Parse(data)
	return fields
}

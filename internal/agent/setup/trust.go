package setup

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/pelletier/go-toml/v2"

	"github.com/toolgate/toolgate/internal/agent/jsonedit"
	"github.com/toolgate/toolgate/internal/agent/protocol"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// Trusted returns why an agent that is started in the working directory would not run the registered hook, or nil.
func Trusted(agent protocol.Agent) error {
	dir := paths.Local.Real(".")
	switch agent.Name {
	case "claude":
		return cmp.Or(loads(agent), switchedOff(disablesAll, agent.Registration(), dir+"/.claude/settings.json", dir+"/.claude/settings.local.json"))
	case "copilot":
		return cmp.Or(loads(agent), switchedOff(disablesAll,
			agent.Registration(), agent.Dir()+"/config.json", agent.Dir()+"/settings.json", repo.Workspace(dir)+"/.github/copilot/settings.json"))
	case "gemini":
		return cmp.Or(switchedOff(geminiDisables, agent.Registration(), dir+"/.gemini/settings.json"), geminiTrusts(agent, dir))
	case "codex":
		return cmp.Or(loads(agent), codexTrusts(agent))
	case "cursor":
		return loads(agent)
	}
	return nil
}

// loads is for the agents that pass over a file that is not plain JSON, and run on without its hooks.
func loads(agent protocol.Agent) error {
	data, _ := paths.Local.ReadFile(agent.Registration(), maxFile)
	if agent.Name == "claude" {
		data = bytes.TrimPrefix(data, []byte("\ufeff"))
	}
	if len(data) == 0 || jsontext.Value(data).IsValid(jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)) {
		return nil
	}
	return fmt.Errorf("%s ignores %s unless it is plain JSON; take out its comments, trailing commas or byte order mark", agent.Title, agent.Registration())
}

func disablesAll(root jsonedit.Node) bool { return root.Get("disableAllHooks").Kind() == 't' }

// readJSON returns a file's object, or no value if it cannot be read.
func readJSON(file string) jsonedit.Node {
	data, _ := paths.Local.ReadFile(file, maxFile)
	document, err := jsonedit.Parse(data)
	if err != nil {
		return jsonedit.Node{}
	}
	return document.Root()
}

func switchedOff(disables func(jsonedit.Node) bool, files ...string) error {
	for _, file := range files {
		if disables(readJSON(file)) {
			return fmt.Errorf("%s turns the hook off", file)
		}
	}
	return nil
}

func geminiDisables(root jsonedit.Node) bool {
	return root.Get("hooksConfig", "enabled").Kind() == 'f' ||
		slices.ContainsFunc(root.Get("hooksConfig", "disabled").Children(), func(name jsonedit.Node) bool { return strings.Contains(name.Text(), " hook gemini") })
}

func geminiTrusts(agent protocol.Agent, dir string) error {
	if os.Getenv("GEMINI_CLI_TRUST_WORKSPACE") == "true" || readJSON(agent.Registration()).Get("security", "folderTrust", "enabled").Kind() == 'f' {
		return nil
	}
	folders := readJSON(cmp.Or(os.Getenv("GEMINI_CLI_TRUSTED_FOLDERS_PATH"), agent.Dir()+"/trustedFolders.json"))
	longest, trusted := 0, false
	for _, key := range folders.Keys() {
		folder, level := key, folders.Get(key).Text()
		if level == "TRUST_PARENT" {
			folder = path.Dir(folder)
		}
		if len(key) > longest && paths.Within(dir, paths.Local.Real(folder)) {
			longest, trusted = len(key), strings.HasPrefix(level, "TRUST_")
		}
	}
	if !trusted {
		return fmt.Errorf("%s has yet to trust %s, and runs no hook there; start gemini in it, and trust the folder", agent.Title, dir)
	}
	return nil
}

func codexTrusts(agent protocol.Agent) error {
	var config struct {
		Features struct{ Hooks *bool }
		Hooks    struct {
			State map[string]struct {
				Hash    string `toml:"trusted_hash"`
				Enabled *bool
			}
		}
	}
	file, isOff := agent.Dir()+"/config.toml", func(flag *bool) bool { return flag != nil && !*flag }
	data, _ := paths.Local.ReadFile(file, maxFile)
	if err := toml.Unmarshal([]byte(strings.TrimPrefix(string(data), "\ufeff")), &config); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	c, err := begin(agent.Registration())
	if err != nil {
		return err
	}
	for event, name := range map[string]string{"PreToolUse": "pre_tool_use", "PermissionRequest": "permission_request"} {
		for _, r := range find(readJSON(c.File).Get("hooks", event), agent, c.program()) {
			place := fmt.Sprintf(":%s:%d:%d", name, r.group, r.index)
			saved := cmp.Or(config.Hooks.State[c.File+place], config.Hooks.State[paths.Local.Real(agent.Dir())+"/hooks.json"+place])
			if isOff(config.Features.Hooks) || isOff(saved.Enabled) {
				return fmt.Errorf("%s turns the hook off", file)
			}
			if saved.Hash != codexHash(name, r) {
				return errors.New("the agent has yet to trust the hook, and skips it silently until then; start codex, and trust the hooks that need review")
			}
		}
	}
	return nil
}

// codexHash is the hash by which Codex knows that a hook is the one that the user reviewed.
func codexHash(event string, r registered) string {
	h := map[string]any{"async": r.Async, "command": r.Command, "timeout": r.Timeout, "type": r.Type}
	if r.OnFailure != "" {
		h["onFailure"] = r.OnFailure
	}
	identity := map[string]any{"event_name": event, "hooks": []any{h}, "matcher": r.entry.Get("matcher").Text()}
	text, _ := json.Marshal(identity, json.Deterministic(true)) // all of it was read from JSON
	sum := sha256.Sum256(text)
	return "sha256:" + hex.EncodeToString(sum[:])
}

package plan

import (
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// mayRunLifecycle reports whether a part is a package manager that starts scripts of the project in passing.
func (s *survey) mayRunLifecycle(part *effect.Part) bool {
	command := part.Command
	if command == nil || len(command.Bare) == 0 || !has(part, effect.Run, effect.Network) {
		return false
	}
	if !slices.Contains([]string{"npm", "pnpm", "yarn", "bun"}, command.Bare[0]) {
		return false
	}
	events := eventsOf(command)
	if events == nil {
		return false
	}
	dirs := dirsOf(part, effect.Run, effect.Network)
	if dirs == nil {
		dirs = []string{s.site().Dir}
	}
	if !slices.Contains(events, "install") && namesOtherPackages(part) {
		return true
	}
	return slices.ContainsFunc(dirs, func(dir string) bool { return hasScript(dir, events) })
}

// eventsOf returns the scripts that a command starts, each of which may have a "pre" and a "post" script too.
func eventsOf(command *effect.Command) []string {
	words := command.Bare[1:]
	if len(words) > 1 && (words[0] == "npm" || words[0] == "pm") { // yarn npm publish, bun pm pack
		words = words[1:]
	}
	job := "install" // which yarn does by default
	if len(words) > 0 {
		job = words[0]
	}
	switch job {
	case "version":
		return []string{"version"}
	case "pack", "publish":
		return []string{"pack", "prepare", "publish", "prepublishOnly"}
	case "stop", "restart":
		return []string{"stop", "restart", "start"}
	case "install", "ci", "add", "update", "upgrade", "remove", "uninstall", "rebuild", "link", "dedupe", "prune":
		return installEvents(command, job)
	}
	return nil
}

func installEvents(command *effect.Command, job string) []string {
	line := strings.Join(command.Words, " ")
	isSaidOnce := strings.Count(line, "ignore-scripts") == 1 && !slices.Contains(command.Words, "false")
	if isSaidOnce && slices.Contains(command.Words, "--ignore-scripts") {
		return nil
	}
	addsPackages := job == "install" && len(command.Bare) > 2 && !strings.HasPrefix(command.Bare[2], ".")
	if command.Bare[0] == "npm" && addsPackages {
		return []string{"dependencies"}
	}
	return []string{"install", "prepare", "prepublish", "dependencies"}
}

// namesOtherPackages reports whether a command may run the scripts of a package other than the nearest.
func namesOtherPackages(part *effect.Part) bool {
	bare := part.Command.Bare
	takesFolder := len(bare) > 2 && (bare[1] == "pack" || bare[1] == "publish")
	isInstall := slices.Contains(bare, "install")
	return takesFolder || !isInstall && hasFlag(part, "--workspace", "--workspaces", "--recursive", "--filter")
}

// hasScript reports whether the nearest package.json may have a script for one of some events.
func hasScript(dir string, events []string) bool {
	if !word.Known(dir) {
		return true
	}
	text, err := paths.Local.ReadFile(dir+"/package.json", maxCompared)
	if err != nil {
		return isUnreadable(err) || len(dir) > 1 && hasScript(path.Dir(dir), events)
	}
	var manifest struct {
		Scripts map[string]string `json:"scripts"`
	}
	if json.Unmarshal(text, &manifest) != nil {
		return true
	}
	scripts := manifest.Scripts
	return slices.ContainsFunc(events, func(name string) bool {
		return scripts["pre"+name]+scripts[name]+scripts["post"+name] != ""
	})
}

package catalog

import (
	"fmt"
	"slices"
	"strings"
)

// Role says what a program does with an operand or with a flag's value.
type Role string

// The words that a spec may use. docs/catalog.md gives their meanings; internal/analysis/shell acts on them.
var (
	// restRoles take their word and all that follow it, flags too.
	restRoles = []string{
		"command", "tool", "module", "shell", "joined", "elsewhere", "each", "find", "args", "npm-task",
		"workspace-task",
	}
	wordRoles = []string{
		"value", "read", "list", "entry", "write", "edit", "delete", "mkdir", "dir", "base", "mount", "read-tree",
		"write-tree", "edit-tree", "delete-tree",
		"copy", "copy-tree", "move", "link", "symlink", "to", "to-dir", "to-exact", "suffix", "unpack", "prefix",
		"patch", "data",
		"pattern", "search", "include", "exclude", "exclude-dir", "glob", "type", "ending",
		"script", "program", "source", "arg", "stray", "env", "pid", "variable", "placeholder", "task", "make-task",
		"just-task", "mise-task",
		"python", "javascript", "perl", "ruby", "php", "sql", "sed", "awk", "jq",
		"get", "url", "host", "remote", "push", "repo", "item", "endpoint", "field",
		"repository", "revision", "pathspec", "history", "checkout", "setting",
	}
	actions = []string{
		"query", "code", "git", "near", "forge", "fetch", "network", "run", "machine", "unknown", "secret",
		"implant", "self", "destroy", "wipe",
	}
	styles = []string{
		"single-dash", "abbreviate", "slash-flags", "stop", "raw", "number", "open", "inert", "detached",
		"dashless", "remote-paths", "aliases", "feeds",
	}
	traits = []string{
		"basic", "extended", "fixed", "perl", "ignore-case", "word", "line", "invert", "unchecked", "recursive",
		"follow",
		"skip-hidden", "hidden", "skip-ignored", "ignored", "tracked", "pipe",
	}
	outputs = []string{
		"unknown", "number", "cwd", "toplevel", "temp", "input", "lines", "names", "operands", "date", "dirname",
		"basename", "realpath", "go-env", "program",
	}
)

func (r Role) takesRest() bool { return slices.Contains(restRoles, string(r)) }

// checkWords returns an error for the first of the given words that is not a known one of its kind.
func checkWords(kind string, known []string, given ...string) error {
	for _, name := range given {
		if !slices.Contains(known, name) {
			return fmt.Errorf("unknown %s %q; choose from: %s", kind, name, strings.Join(known, " "))
		}
	}
	return nil
}

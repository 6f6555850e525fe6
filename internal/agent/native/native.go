// Package native reads the permission rules that the agents keep for themselves, and spells them as toolgate rules.
//
// A translated allow never covers more than its original was meant to. What cannot be translated is listed, with the reason.
package native

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/policy"
)

const maxFile = 16 << 20

// Origin is a rule as its agent spells it, and where it stands.
type Origin struct {
	Native  string
	File    string
	Project bool // it holds in this workspace alone, and may have come with the repository
}

// Rule is a translated rule.
type Rule struct {
	Text    string // as policy.ParseRule reads it
	Verdict policy.Verdict
	Origin
}

// Skipped is a native rule that has no translation.
type Skipped struct {
	Verdict policy.Verdict // Deny if not even that can be told
	Why     string
	Origin
}

// Directory is a directory that the agent treats as part of the workspace.
type Directory struct {
	Path string
	Origin
}

// Set is the rules of one agent.
type Set struct {
	Rules       []Rule // the last that matches wins; relative paths start from the workspace
	Skipped     []Skipped
	Directories []Directory
	Files       []string // those that were read
}

// Agents lists the names that Read knows.
func Agents() []string { return []string{"claude", "codex", "gemini", "opencode", "copilot", "cursor"} }

// Dir returns the directory in which an agent keeps the user's settings, which its own variable may move.
func Dir(agent, home string) string {
	switch agent {
	case "claude":
		return cmp.Or(os.Getenv("CLAUDE_CONFIG_DIR"), home+"/.claude")
	case "codex":
		return cmp.Or(os.Getenv("CODEX_HOME"), home+"/.codex")
	case "gemini":
		return cmp.Or(os.Getenv("GEMINI_CLI_HOME"), home) + "/.gemini"
	case "copilot":
		return cmp.Or(os.Getenv("COPILOT_HOME"), home+"/.copilot")
	case "opencode":
		return cmp.Or(os.Getenv("XDG_CONFIG_HOME"), home+"/.config") + "/opencode"
	}
	return home + "/." + agent
}

// systemDir picks where an administrator's settings lie on this system.
func systemDir(linux, mac, windows string) string {
	return cmp.Or(map[string]string{"darwin": mac, "windows": windows}[runtime.GOOS], linux)
}

// Read returns an agent's rules for a user and, unless it is "", a workspace.
// If a file cannot be read, the error names it, and the set holds the rules of the others.
func Read(agent, home, workspace string) (*Set, error) {
	r := &reader{home: home, workspace: workspace, dir: Dir(agent, home)}
	switch agent {
	case "claude":
		r.claude()
	case "codex":
		r.codex()
	case "gemini":
		r.gemini()
	case "opencode":
		r.opencode()
	case "copilot":
		r.copilot()
	case "cursor":
		r.cursor()
	default:
		r.err = fmt.Errorf("%q is not an agent; write one of %s", agent, strings.Join(Agents(), ", "))
	}
	return &r.Set, r.err
}

// Layer returns the rules as a layer of policy.
func (s *Set) Layer() *policy.Layer {
	layer := &policy.Layer{Rules: make([]policy.Rule, len(s.Rules))}
	for i, rule := range s.Rules {
		layer.Rules[i], _ = policy.ParseRule(rule.Text, rule.Verdict) // checked when it was added
		layer.Rules[i].File = rule.File
	}
	return layer
}

type reader struct {
	Set
	home, workspace, dir string
	servers              []string // the MCP servers that the files so far have named

	at  Origin // the rule being translated
	err error
}

// read hands a file, if it exists, to a parser.
func (r *reader) read(name string, parse func([]byte) error) {
	data, err := paths.Local.ReadFile(name, maxFile)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || slices.Contains(r.Files, name) {
		return
	}
	if err != nil {
		r.err = errors.Join(r.err, err)
		return
	}
	r.Files = append(r.Files, name)
	r.at = Origin{File: name, Project: r.workspace != "" && paths.Within(name, r.workspace) && !paths.Within(name, r.dir)}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err == nil {
		err = parse(data)
	}
	if err != nil {
		r.err = errors.Join(r.err, fmt.Errorf("%s: %w", name, err))
	}
}

// readProject reads a file of the workspace, if there is a workspace.
func (r *reader) readProject(name string, parse func([]byte) error) {
	if r.workspace != "" {
		r.read(path.Join(r.workspace, name), parse)
	}
}

// readAll reads the files in a directory that have an extension, but not the one that registers toolgate itself.
func (r *reader) readAll(dir, extension string, parse func([]byte) error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrPermission) {
		r.err = errors.Join(r.err, err)
	}
	for _, entry := range entries {
		if name := entry.Name(); path.Ext(name) == extension && name != "toolgate"+extension {
			r.read(path.Join(dir, name), parse)
		}
	}
}

func (r *reader) add(verdict policy.Verdict, texts ...string) {
	for _, text := range texts {
		if _, err := policy.ParseRule(text, verdict); err != nil {
			r.skip(verdict, strings.ReplaceAll(errors.Unwrap(err).Error(), "\n", "; "))
		} else {
			r.Rules = append(r.Rules, Rule{text, verdict, r.at})
		}
	}
}

func (r *reader) skip(verdict policy.Verdict, why string) {
	r.Skipped = append(r.Skipped, Skipped{verdict, why, r.at})
}

// addPrefix adds the rule for the commands that start with the given words.
func (r *reader) addPrefix(verdict policy.Verdict, words []string) {
	switch text := strings.Join(words, " "); {
	case strings.TrimSpace(text) == "":
		r.skip(verdict, "the prefix is empty")
	case strings.ContainsAny(text, "'\n"):
		r.skip(verdict, "a rule cannot hold a single quote or a line break")
	case strings.Contains(text, "*") && verdict == policy.Allow:
		r.skip(verdict, "its * is literal, and would become a wildcard")
	default:
		r.add(verdict, policy.CommandRule(append(slices.Clip(words), "*")...))
	}
}

// addURL adds the rule for a URL's host. To restrict a part of a host, it restricts all of it.
func (r *reader) addURL(verdict policy.Verdict, url string) {
	if _, rest, hasScheme := strings.Cut(url, "://"); hasScheme {
		url = rest
	}
	host, below, _ := strings.Cut(url, "/")
	host, port, _ := strings.Cut(host, ":")
	if verdict == policy.Allow && (port != "" || strings.Trim(below, "*") != "") {
		r.skip(verdict, "toolgate allows whole hosts only")
	} else {
		r.add(verdict, "WebFetch(domain:"+host+")")
	}
}

func (r *reader) addDirectory(dir string) {
	r.at.Native = dir
	r.Directories = append(r.Directories, Directory{path.Clean(dir), r.at})
}

// strictestWins orders the rules for an agent in which deny beats ask, and ask beats allow.
func (r *reader) strictestWins() {
	slices.SortStableFunc(r.Rules, func(a, b Rule) int { return cmp.Compare(b.Verdict, a.Verdict) })
}

// everyFile spells Read or Edit of any file, for an agent whose allow reaches no further than the workspace.
func everyFile(kind string, verdict policy.Verdict) string {
	if verdict == policy.Allow {
		return kind + "(./**)"
	}
	return kind
}

// mcpRule spells the rule for a tool of a server. An empty name stands for any.
func mcpRule(server, tool string) string {
	return "mcp__" + cmp.Or(server, "*") + "__" + cmp.Or(tool, "*")
}

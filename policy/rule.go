package policy

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/toolgate/toolgate/internal/verdict/pattern"
)

// Rule gives a verdict for the effects that it names. Make one with ParseRule or ToolRule.
type Rule struct {
	Text    string  `json:"text"`
	Verdict Verdict `json:"verdict"`
	File    string  `json:"file,omitempty"`
	Line    int     `json:"line,omitzero"`

	pattern pattern.Pattern
	kind    ruleKind
	tool    string // a glob in lower case; "" is any tool
	param   string
	value   string // the pattern for a parameter, a host or a subagent
	command *commandPattern
	path    *pathPattern
}

type ruleKind uint8

const (
	invalidRule ruleKind = iota
	toolRule
	commandRule
	readRule
	editRule
	toolPathRule
	hostRule
	agentRule
)

// String returns the rule with its place, if it has one.
func (r *Rule) String() string {
	if r.Line > 0 {
		return fmt.Sprintf("%s (%s:%d)", r.Text, r.File, r.Line)
	}
	return r.Text
}

// ParseRule reads a rule such as Bash(git push *), Read(secrets/**), WebFetch(domain:go.dev) or mcp__tracker__*.
func ParseRule(text string, verdict Verdict) (Rule, error) {
	rule := Rule{Text: strings.TrimSpace(text), Verdict: verdict}
	if err := rule.parse(); err != nil {
		return Rule{}, fmt.Errorf("rule %q: %w", text, err)
	}
	rule.pattern, _ = pattern.Parse(rule.Text) // SHIM
	return rule, nil
}

// ToolRule matches the calls of the tools that one glob names, on the paths that another names. An empty glob matches anything.
func ToolRule(tool, pathGlob string, verdict Verdict) (rule Rule, err error) {
	rule = Rule{Text: fmt.Sprintf("tool = %q", tool), Verdict: verdict, kind: toolRule}
	err = rule.setTool(tool)
	if err == nil && pathGlob != "" {
		rule.Text += fmt.Sprintf(", path = %q", pathGlob)
		rule.kind = toolPathRule
		rule.path, err = parsePath(pathGlob, false)
	}
	if err != nil {
		return Rule{}, fmt.Errorf("rule %s: %w", rule.Text, err)
	}
	rule.pattern, _ = pattern.ForTool(tool, pathGlob) // SHIM
	return rule, nil
}

func (r *Rule) parse() (err error) {
	name, specifier, specified := strings.Cut(r.Text, "(")
	specifier, closed := strings.CutSuffix(specifier, ")")
	name, specifier = strings.TrimSpace(name), strings.TrimSpace(specifier)
	switch {
	case name == "":
		return errors.New("it names no tool; write Tool or Tool(…)")
	case specified && !closed:
		return errors.New("it lacks its closing parenthesis")
	case specified && specifier == "":
		return fmt.Errorf("the parentheses are empty; write %s for every use", name)
	case !specified:
		specifier = "*"
	}
	param, value, isParam := strings.Cut(specifier, ":")
	isParam = isParam && param != "" && strings.Trim(strings.ToLower(param), "abcdefghijklmnopqrstuvwxyz0123456789_-") == ""
	switch lower := strings.ToLower(name); {
	case (lower == "bash" || lower == "shell") && (!isParam || !slices.Contains(shellParams, param)):
		r.kind = commandRule
		r.command, err = parseCommand(specifier)
	case lower == "read" || specified && (lower == "glob" || lower == "grep" || lower == "ls"):
		r.kind = readRule
		r.path, err = parsePath(orEverywhere(specifier, specified), true)
	case lower == "edit" || lower == "write" || specified && (lower == "multiedit" || lower == "notebookedit"):
		r.kind = editRule
		r.path, err = parsePath(orEverywhere(specifier, specified), true)
	case lower == "webfetch":
		r.kind = hostRule
		r.value, err = parseHost(specifier)
	case (lower == "agent" || lower == "subagent" || lower == "task") && !isParam:
		r.kind, r.value = agentRule, strings.ToLower(specifier)
	case lower == "skill" && specified:
		r.kind, r.tool, r.param, r.value = toolRule, lower, lower, strings.TrimSuffix(specifier, " *")
	case specified && !isParam && specifier != "*":
		return fmt.Errorf("%s takes only (parameter:value); commands, paths and hosts go in Bash(…), Read(…), Edit(…) and WebFetch(…)", name)
	default:
		r.kind = toolRule
		if isParam {
			r.param, r.value = param, strings.TrimSpace(value)
		}
		err = r.setTool(name)
	}
	return err
}

// shellParams tells Bash(timeout:…) from the older spelling of a prefix, Bash(ls:*).
var shellParams = []string{"run_in_background", "dangerouslyDisableSandbox", "description", "sandbox_permissions", "grant_key"}

func orEverywhere(specifier string, specified bool) string {
	if specified {
		return specifier
	}
	return "/**"
}

func (r *Rule) setTool(glob string) error {
	r.tool = strings.ToLower(glob)
	if _, err := path.Match(r.tool, ""); err != nil || strings.ContainsAny(glob, " \t()") {
		return fmt.Errorf("%q is not a tool's name or a glob of names; a command goes in Bash(…)", glob)
	}
	return nil
}

func (r *Rule) matchesTool(name string) bool {
	if r.tool == "" || r.tool == "*" || r.tool == name {
		return true
	}
	if server, ok := strings.CutPrefix(r.tool, "mcp__"); ok && !strings.Contains(server, "__") && strings.HasPrefix(name, r.tool+"__") {
		return true // mcp__server names all of its tools
	}
	matches, _ := path.Match(r.tool, strings.ReplaceAll(name, "/", "_")) // checked when parsed
	return matches
}

func parseHost(specifier string) (string, error) {
	host := strings.ToLower(strings.TrimSpace(strings.TrimPrefix(specifier, "domain:")))
	host = strings.TrimSuffix(host, ".")
	if host == "" || strings.Trim(host, "abcdefghijklmnopqrstuvwxyz0123456789.-_*") != "" && strings.Count(host, ":") < 2 || strings.Contains(host, "/") {
		return "", errors.New("write the host alone, without scheme, port or path, as in WebFetch(domain:*.example.com)")
	}
	return host, nil
}

// pathPattern is a glob from the root, the home directory or the layer's own directory.
type pathPattern struct {
	from     anchor
	glob     string
	folded   string // in lower case, for deny and ask rules
	anywhere bool   // it has no slash, so it names a file at any depth
	exact    bool   // it has no wildcard
}

type anchor uint8

const (
	fromLayer anchor = iota
	fromHome
	fromRoot
)

func parsePath(text string, namesAnywhere bool) (*pathPattern, error) {
	p := &pathPattern{}
	switch {
	case text == "~" || strings.HasPrefix(text, "~/"):
		p.from, text = fromHome, text[1:]
	case strings.HasPrefix(text, "/"):
		p.from = fromRoot
	case strings.HasPrefix(text, "~") || strings.HasPrefix(text, "$") || strings.HasPrefix(text, "!"):
		return nil, errors.New("a path starts with /, ~/ or a name in the workspace; variables, ~user and ! are not read")
	default:
		p.anywhere = namesAnywhere && !strings.Contains(strings.TrimSuffix(text, "/"), "/") && text != "." && text != ".." || strings.HasPrefix(text, "**/")
	}
	p.glob = strings.TrimPrefix(path.Clean(text), "/")
	if p.glob == "." || p.glob == "" {
		p.glob = "**"
	}
	if i := strings.IndexByte(text, '\\'); i >= 0 && i+1 < len(text) && !strings.Contains(`*?[]{}\ ()`, text[i+1:i+2]) {
		return nil, errors.New("write paths with forward slashes")
	}
	if !doublestar.ValidatePattern(p.glob) {
		return nil, errors.New("the glob is malformed; check its brackets and braces")
	}
	p.folded, p.exact = strings.ToLower(p.glob), !strings.ContainsAny(unescaped(p.glob), "*?[{")
	return p, nil
}

// unescaped drops a glob's escaped characters.
func unescaped(glob string) string {
	for {
		before, after, ok := strings.Cut(glob, `\`)
		if !ok || after == "" {
			return glob
		}
		glob = before + after[1:]
	}
}

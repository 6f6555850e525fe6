package policy

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/toolgate/toolgate/internal/base/mcpspec"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// Layer is one source of policy: a file, or rules built in code. It must not change once it is in use.
type Layer struct {
	Name    string   // its file
	Mode    Mode     // "" leaves the mode to other layers and the host
	Default *Verdict // stands in for the mode table
	Rules   []Rule   // the last that matches wins
	Roots   Roots
	Servers []mcpspec.Server
	Tests   []Test // for toolgate policy check; they play no part in decisions
	Specs   fs.FS  // PROGRAM.spec files, which go before the built-in catalog

	// MaxMode is a ceiling: what that mode would not allow, no other layer, root, grant or host can.
	MaxMode  Mode
	Approval Approval
	Team     *Team // set if the layer comes from a team's claim

	// Dir is the directory below the workspace from which the layer's relative paths start.
	Dir string
	// Untrusted marks a layer that may only tighten.
	Untrusted bool

	once     sync.Once
	compiled compiled
}

// Roots adds directories to those in which calls may work. A relative one starts from the workspace, and ~ is home.
type Roots struct {
	Read  []string // readable; writes there are denied
	Write []string
	// The host's own directories, which need no prompt. They cannot be set from a file.
	InternalRead, InternalWrite []string
}

// Lists builds a layer from rules as ParseRule reads them. Deny beats ask, and ask beats allow.
func Lists(allow, ask, deny []string) (*Layer, error) {
	layer := &Layer{}
	for i, list := range [][]string{allow, ask, deny} {
		for _, text := range list {
			rule, err := ParseRule(text, Allow-Verdict(i))
			if err != nil {
				return nil, err
			}
			layer.Rules = append(layer.Rules, rule)
		}
	}
	return layer, nil
}

// Maps builds a layer from globs of tools and of paths, each with a decision. Of two that match, a path beats a tool
// and a longer glob a shorter one; but no path opens a tool that is denied by name.
func Maps(tools, pathGlobs map[string]string) (*Layer, error) {
	toolRules, toolErr := fromMap(tools, func(glob string, v Verdict) (Rule, error) { return ToolRule(glob, "", v) })
	pathRules, pathErr := fromMap(pathGlobs, func(glob string, v Verdict) (Rule, error) { return ToolRule("", glob, v) })
	if err := errors.Join(toolErr, pathErr); err != nil {
		return nil, err
	}
	rules := slices.Concat(toolRules, pathRules)
	for i, rule := range toolRules {
		excepted := slices.ContainsFunc(toolRules[i+1:], func(later Rule) bool { return later.Verdict != Deny && rule.matchesTool(later.tool) })
		if rule.Verdict == Deny && !excepted && rule.tool != "*" {
			rules = append(rules, rule)
		}
	}
	return &Layer{Rules: rules}, nil
}

func fromMap(decisions map[string]string, build func(string, Verdict) (Rule, error)) (rules []Rule, err error) {
	literal := func(glob string) int { return len(glob) - strings.Count(glob, "*") }
	for _, glob := range slices.Sorted(maps.Keys(decisions)) {
		verdict, err := ParseVerdict(decisions[glob])
		if err != nil {
			return nil, fmt.Errorf("%s: %w", glob, err)
		}
		rule, err := build(glob, verdict)
		if err != nil {
			return nil, err
		}
		rule.value = glob
		rules = append(rules, rule)
	}
	slices.SortStableFunc(rules, func(a, b Rule) int {
		if longer := literal(a.value) - literal(b.value); longer != 0 {
			return longer
		}
		return int(b.Verdict) - int(a.Verdict)
	})
	return rules, nil
}

// compiled is a layer's rules, filed for look-up.
type compiled struct {
	calls, effects index   // the rules that name a tool or a command; those that name a path, a host or a subagent
	restrictions   []int32 // the deny and ask rules for commands
	// The last deny or ask rule of each kind, which anything undetermined of that kind could meet.
	onReads, onWrites, onHosts *Rule
	linked                     map[int32]*pathPattern
	err                        error
}

func (l *Layer) compile() *compiled {
	c := &l.compiled
	l.once.Do(func() {
		home := sync.OnceValue(paths.Local.Home)
		c.calls, c.effects = newIndex(len(l.Rules)/2), newIndex(len(l.Rules)/2)
		for i := range l.Rules {
			c.add(i, &l.Rules[i], home)
		}
	})
	return c
}

func (c *compiled) add(i int, rule *Rule, home func() string) {
	restricts := rule.Verdict != Allow
	switch rule.kind {
	case invalidRule:
		c.err = fmt.Errorf("the rule %q was not made by ParseRule or ToolRule", rule.Text)
	case toolRule:
		c.calls.add(i, rule.tool)
	case commandRule:
		if p := rule.command; restricts {
			c.restrictions = append(c.restrictions, int32(i))
			c.calls.add(i, strings.Join(p.words[:p.lead], " "))
		} else {
			c.calls.add(i, p.text)
		}
	case hostRule, agentRule:
		c.effects.add(i, rule.value)
		if restricts && rule.kind == hostRule {
			c.onHosts = rule
		}
	default:
		c.effects.add(i, rule.path.glob)
		if rule.path.from != fromLayer {
			if linked := rule.path.throughLinks(home()); linked != nil {
				if c.linked == nil {
					c.linked = map[int32]*pathPattern{}
				}
				c.linked[int32(i)] = linked
				c.effects.add(i, linked.glob)
			}
		}
		if restricts && rule.kind != editRule {
			c.onReads = rule
		}
		if restricts && rule.kind != readRule {
			c.onWrites = rule
		}
	}
}

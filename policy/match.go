package policy

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/word"
)

// matcher tries one layer's rules on one call.
type matcher struct {
	*Layer
	*Request
	tool string // in lower case

	onPart   []int32 // the rules that name the current part as a whole
	possible *Rule   // a deny or ask rule that could name it
}

// opinion is what a layer says of one effect.
type opinion struct {
	rule     *Rule // the last that matches
	possible *Rule // a deny or ask rule that could match
	exact    bool  // an allow rule names the very file
}

// enter finds the rules that name a part's tool or command.
func (m *matcher) enter(part *effect.Part) {
	c := m.compile()
	m.onPart, m.possible = m.onPart[:0], nil
	if c.calls.size == 0 && c.effects.size == 0 {
		return
	}
	candidates := c.calls.lookUp(append(m.onPart, c.calls.rest...), m.tool)
	if command := part.Command; command != nil {
		for _, w := range slices.Concat(command.Words, command.Bare[:min(len(command.Bare), 4)]) {
			candidates = c.calls.lookUp(candidates, w)
		}
		for _, outer := range command.Outer {
			candidates = c.calls.lookUp(candidates, strings.Join(outer.Words, " "))
		}
		if slices.ContainsFunc(command.Bare, unknown) || slices.ContainsFunc(command.Words, unknown) {
			candidates = append(candidates, c.restrictions...)
		}
		if unknown(command.Words[0]) { // it could read, write or fetch anything
			m.possible = firstOf(c.onReads, c.onWrites, c.onHosts)
		}
	}
	slices.Sort(candidates)
	m.onPart = slices.DeleteFunc(slices.Compact(candidates), func(i int32) bool { return !m.names(&m.Rules[i], part.Command) })
}

func unknown(w string) bool { return !word.Known(w) }

func firstOf(rules ...*Rule) *Rule {
	for _, rule := range rules {
		if rule != nil {
			return rule
		}
	}
	return nil
}

func (m *matcher) names(rule *Rule, command *effect.Command) bool {
	switch {
	case rule.kind == toolRule:
		return rule.matchesTool(m.tool) && (rule.param == "" || m.hasParam(rule))
	case command == nil:
		return rule.command.text == "*" && rule.Verdict != Allow && m.IsShell
	case rule.Verdict == Allow:
		return rule.command.allows(command)
	}
	surely, possibly := rule.command.restricts(command)
	if possibly && !surely {
		m.possible = rule
	}
	return surely
}

// hasParam reports whether an argument fits the rule. Of a list, one value restricts, but all are needed to allow.
func (m *matcher) hasParam(rule *Rule) bool {
	if m.Param == nil {
		return false
	}
	values, fitting := m.Param(rule.param), 0
	for _, value := range values {
		if word.Match(rule.value, value) {
			fitting++
		}
	}
	return fitting > 0 && (rule.Verdict != Allow || fitting == len(values))
}

// judge returns the layer's opinion of an effect of the current part.
func (m *matcher) judge(e *effect.Effect) opinion {
	c, last := m.compile(), int32(-1)
	o := opinion{possible: m.possible}
	for _, i := range m.onPart {
		if rule := &m.Rules[i]; rule.Verdict != Allow || covers(rule, e) {
			last = i
		}
	}
	if c.effects.size > 0 {
		candidates := append(make([]int32, 0, 16), c.effects.rest...)
		for _, text := range [...]string{e.Path, e.Host, e.Name} {
			candidates = c.effects.lookUp(candidates, text)
		}
		if e.Real != e.Path {
			candidates = c.effects.lookUp(candidates, e.Real)
		}
		for _, i := range candidates {
			switch rule := &m.Rules[i]; m.matchEffect(i, e, &o) {
			case sure:
				last = max(last, i)
			case maybe:
				o.possible = rule
			}
		}
		o.possible = firstOf(o.possible, c.couldRestrict(e))
	}
	if last >= 0 {
		o.rule = &m.Rules[last]
	}
	if m.Untrusted {
		o.exact = false
		if o.rule != nil && o.rule.Verdict == Allow {
			o.rule = nil
		}
	}
	return o
}

// covers reports whether an allow rule for a tool or a command reaches one of its effects.
func covers(rule *Rule, e *effect.Effect) bool {
	switch {
	case e.Kind == effect.Unparsed || outside(e) || e.Path != "" && e.Undetermined() && e.Kind != effect.Unknown:
		return false
	case e.Kind == effect.Destroy || e.Cause != nil:
		return rule.command != nil && e.Cause != nil && rule.command.spells(e.Cause)
	}
	return true
}

func (c *compiled) couldRestrict(e *effect.Effect) *Rule {
	switch {
	case unknown(e.Host):
		return c.onHosts
	case !e.Undetermined() || !e.Kind.IsAccess():
		return nil
	case e.Kind.Writes():
		return c.onWrites
	case e.Kind == effect.Touch:
		return firstOf(c.onReads, c.onWrites)
	}
	return c.onReads
}

type certainty uint8

const (
	no certainty = iota
	maybe
	sure
)

func (m *matcher) matchEffect(i int32, e *effect.Effect, o *opinion) certainty {
	rule := &m.Rules[i]
	restricts, matches := rule.Verdict != Allow, false
	switch rule.kind {
	case agentRule:
		matches = e.Kind == effect.Agent && word.Match(rule.value, strings.ToLower(e.Name))
	case hostRule:
		// An allow rule opens a host for reading only, not for a push or an upload.
		reads := e.Kind == effect.Fetch || e.Kind == effect.Near
		named := e.Host != "" && (word.Match(rule.value, e.Host) || rule.value == "*."+e.Host)
		matches = named && (restricts || reads && !unknown(e.Host))
	default:
		if !e.Kind.IsAccess() || e.Path == "" || !rule.binds(e, m.tool) || !restricts && e.Undetermined() {
			return no
		}
		for _, p := range [...]*pathPattern{rule.path, m.compiled.linked[i]} {
			if p == nil {
				continue
			}
			// An allow rule must name where the path leads; a link's own name counts only against it.
			byReal, exactly := p.match(e.Real, &m.Place, m.Dir, restricts)
			matches, o.exact = matches || byReal, o.exact || exactly && !restricts
			if restricts && !matches && e.Path != e.Real {
				matches, _ = p.match(e.Path, &m.Place, m.Dir, true)
			}
		}
	}
	switch {
	case !matches:
		return no
	case restricts && (e.Possible || e.Kind == effect.Touch && rule.kind == editRule):
		return maybe
	}
	return sure
}

// binds reports whether a path rule is about this kind of access. Leave to edit a file includes leave to read it.
func (r *Rule) binds(e *effect.Effect, tool string) bool {
	switch r.kind {
	case readRule:
		return e.Kind.Reads() && (r.Verdict != Allow || e.Guard != effect.Implant)
	case editRule:
		return e.Kind.Writes() || e.Kind == effect.Touch || r.Verdict == Allow
	}
	return r.matchesTool(tool)
}

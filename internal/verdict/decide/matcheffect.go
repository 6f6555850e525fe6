package decide

import (
	"cmp"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/verdict/pattern"
	"github.com/toolgate/toolgate/internal/verdict/risk"
	"github.com/toolgate/toolgate/policy"
)

// opinion is what a layer says of one effect.
type opinion struct {
	rule     *policy.Rule // the last that matches
	possible *policy.Rule // a deny or ask rule that could match
	exact    bool         // an allow rule names the very file, or a fixture by its folder
}

// judge returns the layer's opinion of an effect of the current part.
func (m *matcher) judge(e *effect.Effect) opinion {
	o := opinion{possible: m.possible}
	last := int32(-1)
	for _, i := range m.onPart {
		if m.restricts(i) || reaches(m.patterns[i], m.command, e) {
			last = i
		}
	}
	if !m.effects.Empty() {
		last = max(last, m.lastOnEffect(e, &o))
	}
	o.possible = cmp.Or(o.possible, m.closerOfMention(e))
	if m.layer.Untrusted {
		o.exact = false
	}
	if last >= 0 && (m.restricts(last) || !m.layer.Untrusted) {
		o.rule = &m.layer.Rules[last]
	}
	return o
}

// reaches reports whether an allow rule for a tool or a command reaches one of its effects.
func reaches(p *pattern.Pattern, command *effect.Command, e *effect.Effect) bool {
	switch {
	case e.Kind == effect.Unparsed, risk.Outside(e), risk.UnknownPath(e) && e.Kind != effect.Unknown:
		return false
	case e.Kind == effect.Destroy && e.Cause == nil:
		return false
	case p.Kind == pattern.OfPush:
		return e.Kind == effect.Network && len(e.Cause) == 0
	case p.Command == nil:
		doubtsVariable := e.Kind == effect.Unknown && len(e.Cause) == 1 && pattern.IsAssignment(e.Cause[0])
		return e.Cause == nil || pattern.IsAimed(e) || doubtsVariable
	}
	return p.Command.Spells(command, e)
}

// lastOnEffect returns the last rule that names an effect's path, host or subagent, or -1. It notes the rest in o.
func (m *matcher) lastOnEffect(e *effect.Effect, o *opinion) int32 {
	candidates := append(make([]int32, 0, 16), m.effects.Unfiled...)
	for _, text := range [...]string{e.Path, e.Host, e.Name} {
		candidates = m.effects.LookUp(candidates, text)
	}
	if e.Real != e.Path {
		candidates = m.effects.LookUp(candidates, e.Real)
	}
	last := int32(-1)
	for _, i := range candidates {
		matches, exactly := m.matchEffect(i, e)
		mayNotHappen := e.Possible || e.Kind == effect.Touch && m.patterns[i].Kind == pattern.OfEdit
		switch {
		case !matches:
		case m.restricts(i) && (mayNotHappen || mayMissPort(m.patterns[i], e)):
			o.possible = &m.layer.Rules[i]
		default:
			last = max(last, i)
			o.exact = o.exact || exactly && !m.restricts(i)
		}
	}
	o.possible = cmp.Or(o.possible, m.couldRestrict(e))
	return last
}

func (m *matcher) matchEffect(i int32, e *effect.Effect) (matches, exactly bool) {
	switch p := m.patterns[i]; p.Kind {
	case pattern.OfAgent:
		return e.Kind == effect.Agent && p.MatchesValue(strings.ToLower(e.Name), m.restricts(i)), false
	case pattern.OfEndpoint:
		if m.restricts(i) {
			return closesEndpoint(p, e), false
		}
		return opensEndpoint(p, e), false
	case pattern.OfHost:
		// An allow rule opens a host for reading only, not for a push or an upload.
		reads := e.Kind == effect.Fetch || e.Kind == effect.Near
		binds := m.restricts(i) || reads && !unknown(e.Host)
		return binds && e.Host != "" && p.MatchesHost(e.Host), false
	}
	return m.matchPath(i, e)
}

func (m *matcher) matchPath(i int32, e *effect.Effect) (matches, exactly bool) {
	if !e.Kind.IsAccess() || e.Path == "" || !m.binds(i, e) {
		return false, false
	}
	restricts := m.restricts(i)
	isFixture := e.Tracked && e.Guard == effect.Secret
	place := &m.request.Place
	anchors := pattern.Anchors{Home: place.Home, Workspaces: place.Workspaces, Dir: m.layer.Dir}
	for _, p := range [...]*pattern.Path{m.patterns[i].Path, m.linked[i]} {
		if p == nil {
			continue
		}
		// An allow rule must name where the path leads; a link's own name counts only against it.
		byReal, veryFile := p.Match(e.Real, &anchors, restricts)
		matches = matches || byReal
		namesFixture := byReal && isFixture && p.IsBelowFolder(&anchors)
		exactly = exactly || veryFile || namesFixture
		if restricts && !matches && e.Path != e.Real {
			matches, _ = p.Match(e.Path, &anchors, true)
		}
	}
	return matches, exactly
}

// binds reports whether a path rule is about this access. Leave to edit a file includes leave to read it.
func (m *matcher) binds(i int32, e *effect.Effect) bool {
	allows := !m.restricts(i)
	switch p := m.patterns[i]; {
	case allows && e.Undetermined():
		return false
	case p.Kind == pattern.OfRead:
		return e.Kind.Reads() && (!allows || e.Guard != effect.Implant)
	case p.Kind == pattern.OfEdit:
		return allows || e.Kind.Writes() || e.Kind == effect.Touch
	default:
		return p.MatchesTool(m.tool)
	}
}

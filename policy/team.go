package policy

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// Team marks a layer that comes from a team's claim. What such a layer asks about, only a person can allow.
type Team struct {
	// Expires is when the claim ends. From then on, every call is denied.
	Expires time.Time
	// Err is why there is no valid claim. While it is set, every call is denied.
	Err error
	// Renew, if set, is called before each call, perhaps concurrently. It returns the layer that replaces this one, or nil.
	Renew func() *Layer
}

func (t *Team) check() error {
	switch {
	case t == nil:
		return nil
	case t.Err == nil && !time.Now().Round(0).Before(t.Expires): // by the wall clock, which runs on while a laptop sleeps
		return fmt.Errorf("the team's claim expired at %s; fetch a new one", t.Expires.UTC().Format(time.RFC3339))
	}
	return t.Err
}

// Renewed returns the policy with the newest layer of each team. If nothing has changed, that is p itself.
func (p *Policy) Renewed() *Policy {
	renewed := p
	for i, layer := range p.layers() {
		if layer.Team == nil || layer.Team.Renew == nil {
			continue
		}
		if next := layer.Team.Renew(); next != nil {
			renewed = &Policy{Layers: slices.Clone(renewed.Layers), Err: p.Err}
			renewed.Layers[i] = next
		}
	}
	return renewed
}

// Remote says which asks go to the team's server.
type Remote uint8

// The choices, spelled none, team and all in a file.
const (
	RemoteNone Remote = iota
	RemoteTeam        // those that the team's own rules or ceiling raise
	RemoteAll
)

// Approval says who settles asks.
type Approval struct {
	Remote Remote
	// SecondPerson bars the member whose agent asks from answering. It implies at least RemoteTeam.
	SecondPerson bool
	// Timeout bounds the wait for a remote answer, after which the call is denied.
	Timeout time.Duration
}

// Approval merges the layers' settings, of which the strictest win. Without a team, nothing is remote.
func (p *Policy) Approval() (merged Approval) {
	if !p.HasTeam() {
		return merged
	}
	for _, layer := range p.Layers {
		if a := layer.Approval; !layer.Untrusted {
			merged.Remote, merged.SecondPerson = max(merged.Remote, a.Remote), merged.SecondPerson || a.SecondPerson
			if a.Timeout > 0 {
				merged.Timeout = min(cmp.Or(merged.Timeout, a.Timeout), a.Timeout)
			}
		}
	}
	if merged.SecondPerson {
		merged.Remote = max(merged.Remote, RemoteTeam)
	}
	return merged
}

// AsksRemotely reports whether a call with these findings is for the team's server to settle, and nobody else.
func (p *Policy) AsksRemotely(findings []Finding) bool {
	remote := p.Approval().Remote
	return slices.ContainsFunc(findings, func(f Finding) bool {
		return f.Verdict == Ask && (remote == RemoteAll || remote == RemoteTeam && f.Capped)
	})
}

func (a *Approval) read(n *node) error {
	const shortest, longest = time.Second, 10 * time.Minute
	return n.fields(
		field{"remote", asText(func(text string) error {
			at := slices.Index([]string{"none", "team", "all"}, strings.ToLower(strings.TrimSpace(text)))
			if at < 0 {
				return fmt.Errorf("%q does not say which asks go to the server; write none, team or all", text)
			}
			a.Remote = Remote(at)
			return nil
		})},
		field{"second_person", func(n *node) error {
			a.SecondPerson = n.text == "true"
			if !a.SecondPerson && n.text != "false" {
				return n.errorf("second_person takes true or false")
			}
			return nil
		}},
		field{"timeout", asText(func(text string) (err error) {
			a.Timeout, err = time.ParseDuration(text)
			if err != nil || a.Timeout < shortest || a.Timeout > longest {
				return fmt.Errorf(`%q is not a time between "1s" and "10m"`, text)
			}
			return nil
		})},
	)
}

// limit holds a finding to what each team, and each layer with a max_mode, would allow on its own.
func (d *decider) limit(f *Finding) {
	for _, layer := range d.layers() {
		if layer.Team == nil && layer.MaxMode == "" {
			continue
		}
		verdict, about := d.ceiling(layer, f.Effect)
		if verdict == Allow {
			continue
		}
		f.Capped = true
		if verdict < f.Verdict || verdict == f.Verdict && f.Step == StepMode { // a mode's hints would mislead
			f.Verdict, f.Step, f.Rule, f.about = verdict, StepCeiling, nil, about
		}
	}
}

// ceiling returns the most that a layer lets any other allow.
func (d *decider) ceiling(layer *Layer, e *effect.Effect) (verdict Verdict, about string) {
	own := d.withinOwnRoots(layer, *e)
	var o opinion
	for i := range d.matchers {
		if m := &d.matchers[i]; m.Layer == layer {
			o = m.judge(&own)
		}
	}
	name := cmp.Or(d.Place.Short(layer.Name), "the policy")
	verdict, doing := Allow, [...]string{" denies ", " asks before ", " allows "}
	if o.rule != nil {
		verdict, about = o.rule.Verdict, name+doing[o.rule.Verdict]+o.rule.Text
	} else if e.Kind != effect.None {
		if layer.MaxMode != "" {
			line := layer.MaxMode.row(&own)
			verdict = line.verdict(layer.MaxMode)
			about = "max_mode " + string(layer.MaxMode) + " of " + name + doing[verdict] + line.about
		}
		if layer.Team != nil && layer.Default != nil && *layer.Default < verdict {
			verdict, about = *layer.Default, "the default of "+name
		}
	}
	switch {
	case verdict < Allow:
	case o.possible != nil:
		return Ask, "it could be what " + name + " names: " + o.possible.Text
	case e.Guard != "" && layer.MaxMode != "" && (!o.exact || e.Guard != effect.Secret && e.Guard != effect.Implant):
		return Ask, "the " + string(e.Guard) + " guard asks, and no rule of " + name + " lifts it"
	}
	return verdict, about
}

// withinOwnRoots returns an effect as it would lie if no other layer, and no host, had added a root.
func (d *decider) withinOwnRoots(layer *Layer, e effect.Effect) effect.Effect {
	added := e.Zone == effect.Writable || e.Zone == effect.Hosted || e.Zone == effect.Readable && e.ReadOnly
	inWorkspace := func(dir string) bool { return paths.Within(e.Real, dir) && !paths.Within(d.Place.Home, dir) }
	inRoot := func(dir string) bool {
		if dir == "~" || strings.HasPrefix(dir, "~/") {
			dir = d.Place.Home + dir[1:]
		} else if !path.IsAbs(dir) && len(d.Place.Workspaces) > 0 {
			dir = path.Join(d.Place.Workspaces[0], layer.Dir, dir)
		}
		return !layer.Untrusted && paths.Within(e.Real, path.Clean(dir))
	}
	switch {
	case !added || slices.ContainsFunc(d.Place.Workspaces, inWorkspace) || slices.ContainsFunc(layer.Roots.Write, inRoot):
	case slices.ContainsFunc(layer.Roots.Read, inRoot):
		e.Zone = effect.Readable
	default:
		e.Zone = effect.Outside
	}
	return e
}

// HasTeam reports whether a team binds the policy. Then no other layer may say what a program or a tool does,
// since that could hide it from the team's rules.
func (p *Policy) HasTeam() bool {
	return slices.ContainsFunc(p.layers(), func(l *Layer) bool { return l.Team != nil })
}

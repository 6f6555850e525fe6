package repo

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// PendingRefs says what may happen to a checkout's references before a command runs.
type PendingRefs struct {
	Head  bool // another branch may be checked out, or a branch may have another upstream
	Tags  bool // there may be new tags
	Links bool // a branch may have become another name of a second one
}

// Pusher works out which references a push changes on its remote.
//
// Its methods return their full names, with * for any text and word.Any for what cannot be told.
// A push is plain if it surely does no more than advance those, and they are branches.
type Pusher struct {
	Repo    *Repo // nil if the checkout cannot be told
	Config  *Config
	Remotes []string
	Pending PendingRefs
}

// SendsOnlyWhatIsNamed reports whether the remotes are configured ones, and no setting adds tags, submodules or
// push options.
func (p *Pusher) SendsOnlyWhatIsNamed() bool {
	configured := p.Config.RemoteNames()
	isStranger := func(name string) bool { return !slices.Contains(configured, name) }
	if p.isBlind() || p.Remotes == nil || slices.ContainsFunc(p.Remotes, isStranger) {
		return false
	}
	option, _ := p.Config.Last("push.pushoption") // an empty one clears those before it
	addsRefs := p.mayBeOn("push.followtags") || p.mirrors()
	return option == "" && !addsRefs && !p.recurses()
}

// isBlind reports whether the checkout or some of its settings cannot be read.
func (p *Pusher) isBlind() bool { return p.Repo == nil || p.Config.Partial }

func (p *Pusher) recurses() bool {
	const key = "push.recursesubmodules"
	if value, isSet := p.Config.Last(key); isSet {
		return value != "check" && p.mayBeOn(key)
	}
	return p.mayBeOn("submodule.recurse")
}

func (p *Pusher) mayBeOn(key string) bool {
	value, isSet := p.Config.Last(key)
	return isTrue(value) || isSet && value == ""
}

func (p *Pusher) mirrors() bool {
	return slices.ContainsFunc(p.Remotes, func(name string) bool { return p.mayBeOn("remote." + name + ".mirror") })
}

func (p *Pusher) configuredRefspecs() (refspecs []string) {
	for _, name := range p.Remotes {
		refspecs = append(refspecs, p.Config.All("remote."+name+".push")...)
	}
	return refspecs
}

// Default follows a push without a refspec.
func (p *Pusher) Default() (refs []string, isPlain bool) {
	if p.isBlind() || slices.ContainsFunc(p.Remotes, isUnknown) {
		return unknownRef()
	}
	if p.mirrors() {
		return []string{"refs/*"}, false
	}
	if refspecs := p.configuredRefspecs(); refspecs != nil {
		isPlain = true
		for _, refspec := range refspecs {
			more, isMorePlain := p.literal(refspec)
			refs = append(refs, more...)
			isPlain = isPlain && isMorePlain
		}
		return refs, isPlain
	}
	mode, _ := p.Config.Last("push.default")
	switch mode {
	case "", "simple", "current", "nothing":
		return p.literal("HEAD")
	case "upstream", "tracking":
		if current := p.source("HEAD"); word.Known(current) {
			return p.toUpstream(current)
		}
	case "matching":
		return p.literal(":")
	}
	return unknownRef()
}

// Named follows a refspec of the command line. The settings may map one that has no destination.
func (p *Pusher) Named(refspec string) (refs []string, isPlain bool) {
	if refspec == "tag" { // the next word names one
		return []string{tags + "*"}, false
	}
	name, forces := strings.CutPrefix(refspec, "+")
	if strings.ContainsAny(name, ":*") || isHead(name) || !word.Known(name) {
		return p.literal(refspec)
	}
	refs, isPlain = p.mapped(name)
	return refs, isPlain && !forces
}

func (p *Pusher) mapped(name string) (refs []string, isPlain bool) {
	full := p.localName(name)
	for _, refspec := range p.configuredRefspecs() {
		from, to, hasTo := strings.Cut(strings.TrimPrefix(refspec, "+"), ":")
		if !word.Known(refspec) {
			return unknownRef()
		}
		if hasTo && word.Match(from, full) {
			before, after, _ := strings.Cut(from, "*")
			to = strings.Replace(to, "*", strings.TrimSuffix(strings.TrimPrefix(full, before), after), 1)
			refs, isPlain = p.literal(name + ":" + to)
			return refs, isPlain && refspec[0] != '+'
		}
	}
	refs, isPlain = p.literal(name)
	mode, _ := p.Config.Last("push.default")
	switch {
	case p.isBlind(), !word.Known(mode):
		return append(refs, word.Any), false
	case (mode == "upstream" || mode == "tracking") && strings.HasPrefix(refs[0], heads):
		upstream, isUpstreamPlain := p.toUpstream(full)
		if upstream[0] != full {
			return upstream, isPlain && isUpstreamPlain
		}
	}
	return refs, isPlain
}

func (p *Pusher) toUpstream(branch string) (refs []string, isPlain bool) {
	if p.Pending.Head {
		return unknownRef()
	}
	upstream, isSet := p.Config.Last("branch." + strings.TrimPrefix(branch, heads) + ".merge")
	if !isSet {
		upstream = branch
	}
	return oneRef(fullName(upstream))
}

// literal follows a refspec as it stands.
func (p *Pusher) literal(refspec string) (refs []string, isPlain bool) {
	refspec, forces := strings.CutPrefix(refspec, "+")
	from, to, hasTo := strings.Cut(refspec, ":")
	switch {
	case !word.Known(refspec) && (!hasTo || !word.Known(to)), isHead(to):
		return unknownRef()
	case refspec == ":":
		return []string{heads + "*"}, false
	case strings.HasPrefix(refspec, "^"): // it only leaves some out
		return nil, false
	case to == "" && strings.Contains(from, "*"):
		return []string{from}, false
	case strings.Contains(to, "*"):
		return []string{to}, false
	case to == "":
		refs, isPlain = oneRef(p.source(from))
	default:
		refs, isPlain = oneRef(fullName(to))
	}
	return refs, isPlain && !forces && p.isCommit(from)
}

// source returns the reference that a name leads to, or would once the line has made a branch of that name.
func (p *Pusher) source(name string) string {
	full := p.localName(name)
	switch {
	case isHead(name) && (p.Repo == nil || p.Pending.Head), p.Pending.Links:
		return word.Any
	case isHead(name):
		full = "HEAD"
	case p.Repo == nil:
		return full
	}
	full, _, err := p.Repo.last(full)
	isUnread := err != nil && !errors.Is(err, fs.ErrNotExist)
	if full == "HEAD" || isUnread {
		return word.Any
	}
	return full
}

// localName spells out the name of a branch or a tag of the checkout.
func (p *Pusher) localName(name string) string {
	full := fullName(name)
	if p.Repo != nil && p.has(tags+name) && !p.has(full) {
		return tags + name
	}
	return full
}

// isCommit reports whether a refspec's source is surely no tag, which git would push as one, and not empty.
func (p *Pusher) isCommit(from string) bool {
	full := fullName(from)
	switch {
	case p.Repo == nil, from == "", !word.Known(from):
		return false
	case isHead(from):
		return true
	case !strings.HasPrefix(full, heads), p.has(tags + from), p.has("refs/" + from), p.has(remotes + from):
		return false
	}
	return p.has(full) || !p.Pending.Tags
}

// has reports whether a reference may exist.
func (p *Pusher) has(full string) bool {
	_, err := p.Repo.ref(full)
	return !errors.Is(err, fs.ErrNotExist)
}

// fullName spells out a reference. A name without a kind is taken for a branch's.
func fullName(name string) string {
	first, _, hasKind := strings.Cut(name, "/")
	switch {
	case !word.Known(name):
		return word.Any
	case hasKind && first == "refs":
		return name
	case hasKind && slices.Contains([]string{"heads", "tags", "remotes"}, first):
		return "refs/" + name
	}
	return heads + name
}

func oneRef(full string) (refs []string, isPlain bool) {
	return []string{full}, strings.HasPrefix(full, heads)
}

func unknownRef() (refs []string, isPlain bool) { return oneRef(word.Any) }
func isHead(name string) bool                   { return strings.EqualFold(name, "HEAD") || name == "@" }
func isUnknown(text string) bool                { return !word.Known(text) }

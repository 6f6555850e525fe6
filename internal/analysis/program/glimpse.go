package program

import (
	"fmt"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/word"
)

// glimpse reads shell text that project code holds, and keeps what plainly goes beyond a build: sends, destruction,
// acts on the machine, and writes that leave the roots or trip a guard. Its commands still meet deny and ask rules.
func (r *run) glimpse(dir, text string) {
	r.glimpseBody(heldText{dir: dir, text: text})
}

// heldText is shell text that project code holds, with what is known of how it is started.
type heldText struct {
	language  Language
	dir, text string
	inProject bool // it is the project's own, and not written by the line
	launches  bool // all that it does is to find and start an installed program
	isSourced bool // the shell runs it itself
	variables cmdline.Variables
	params    []string // nil if they are not known
}

func (r *run) glimpseBody(body heldText) {
	const steps = 8
	if !r.line.Spend(steps) {
		return
	}
	const unknown = "${_}" // an expansion that stands in for each piece that cannot be seen
	text := strings.ReplaceAll(word.Blur(body.text), word.Any, unknown)
	form := Held
	if body.isSourced {
		form = Sourced
	}
	isPartial := false
	parts := r.line.Aside(func(aside *cmdline.Line) {
		aside.Outer = r.line
		p := Process{Line: aside, Shell: r.proc.Shell, Dir: body.dir, Variables: body.variables}
		p.Shell.Follow(Script{
			Language: body.language,
			Form:     form,
			Process:  p,
			Written:  r.part.Text,
			Text:     text,
			Params:   body.params,
		})
		isPartial = aside.Stopped()
		if aside.RunsUnknown && !body.launches {
			r.line.MayRunAnything(r.part.Text, "it starts a program that cannot be determined")
		}
	})
	for _, part := range parts {
		part.Text = strings.ReplaceAll(part.Text, unknown, word.Show(word.Any))
		for _, e := range part.Effects {
			isPartial = isPartial || e.Kind == effect.Unparsed
			if e.Kind == effect.Destroy && e.Possible && r.deletesGivenWork(part) {
				e.Possible = false
			}
			if r.standsOut(&e, body.inProject) {
				r.adopt(e, part.Text)
			}
		}
		if part.Command != nil && word.Known(part.Command.Words[0]) {
			r.showToRules(part)
		}
	}
	if isPartial {
		r.partlySeen(body.inProject)
	}
	if isPartial && body.isSourced {
		r.sourcing.Partial = true
	}
}

// glimpseOnce is glimpse for a body that may start itself, or be started many times by one command.
func (r *run) glimpseOnce(body heldText) {
	key := fmt.Sprint(body.dir, word.Any, body.params, body.variables, word.Any, body.text)
	isNew, hasRoom := r.line.FirstLook(key)
	switch {
	case !isNew:
	case hasRoom:
		r.glimpseBody(body)
	default:
		r.partlySeen(body.inProject)
	}
}

// passedOn returns the variables that a body gets from the line, whose sets of files mean nothing there.
func (r *run) passedOn() cmdline.Variables {
	r.line.Spend(len(r.proc.Variables) / 8)
	variables := cmdline.Variables{}
	for name, v := range r.proc.Variables {
		if v.Exported || r.sourcing != nil {
			variables[name] = cmdline.Variable{Values: blurred(v.Values), Exported: v.Exported, Sourced: v.Sourced}
		}
	}
	return variables
}

// unseen records that the call runs a script or task that cannot be read, however deep in others that lies.
func (r *run) unseen(why string) {
	r.line.Outermost().AnyCommand(r.part.Text, "what it runs cannot be determined: "+why)
}

// partlySeen records a body that could not be followed to its end.
// The project's own is still project code, but may hold whatever a deny or ask rule names.
func (r *run) partlySeen(inProject bool) {
	const why = "it cannot be followed to its end"
	if !inProject {
		r.unseen(why)
		return
	}
	r.line.MayRunAnything(r.part.Text, why)
}

// standsOut reports whether an effect of glimpsed text is more than project code is trusted with.
func (r *run) standsOut(e *effect.Effect, inProject bool) bool {
	restricts := r.call.Restricts
	switch {
	case e.Kind.IsAccess() && e.Undetermined():
		return false
	case e.Kind.IsAccess() && restricts != nil && restricts(e):
		return e.Kind != effect.Touch && (!e.Possible || e.Kind == effect.Write)
	case e.Kind.Writes():
		return e.Guard != "" || !e.InWriteRoot()
	case e.Kind == effect.Destroy:
		return !e.Possible || !inProject // a task may clean up after a build
	case e.Guard != "":
		return !inProject || e.Path == "" && e.Guard == effect.Self // and load the project's settings
	case e.Kind == effect.Fetch:
		return e.Host != ""
	}
	return e.Kind == effect.Machine || e.Kind == effect.Network
}

// adopt makes an effect of a glimpsed command the program's own.
func (r *run) adopt(e effect.Effect, inner string) {
	e.Note = "it runs " + word.Show(firstLine(inner))
	if e.Kind == effect.Destroy {
		command := r.part.Command
		stem := max(1, min(command.Stem, len(command.Words)))
		e.Cause = blurred(command.Words[:stem])
	}
	r.part.Add(e)
}

// showToRules adds a glimpsed command as a part without effect, which only deny and ask rules act on.
func (r *run) showToRules(glimpsed *access.Part) {
	command := glimpsed.Command
	part := r.call.Part(glimpsed.Text)
	part.Command = &effect.Command{Words: shown(command.Words), Bare: shown(command.Bare), Flags: command.Flags}
	if command.Typed != nil {
		part.Command.Typed, part.Command.Aliases = shown(command.Typed), command.Aliases
	}
	if command.Push != nil {
		part.Command.Push = &effect.Push{Refs: command.Push.Refs} // never plain: an allow rule names the script
	}
	part.Add(effect.Effect{Kind: effect.None, Note: "run by " + firstLine(r.part.Text)})
}

func firstLine(text string) string {
	const maxLine = 100
	line, _, _ := strings.Cut(text[:min(len(text), maxLine)], "\n")
	return strings.ToValidUTF8(line, "")
}

// shown spells out the unknown text of words, so that it is not taken for what a rule names.
func shown(words []string) []string {
	result := make([]string, len(words))
	for i, w := range words {
		result[i] = word.Show(w)
	}
	return result
}

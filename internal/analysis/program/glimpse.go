package program

import (
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/word"
)

// glimpse reads shell text that project code holds, and keeps what plainly goes beyond a build: sends, destruction,
// acts on the machine, and writes that leave the roots or trip a guard. Its commands still meet deny and ask rules.
func (r *run) glimpse(dir, text string, inProject bool) {
	if !r.line.Spend(8) {
		return
	}
	for _, part := range r.line.Aside(func(line *cmdline.Line) {
		r.held(Process{Line: line, Shell: r.proc.Shell, Dir: dir}, text)
	}) {
		for _, e := range part.Effects {
			if r.standsOut(&e, inProject) {
				e.Note = "it runs " + word.Show(firstLine(part.Text))
				if e.Kind == effect.Destroy {
					e.Cause = blurred(r.part.Command.Words[:max(1, min(r.part.Command.Stem, len(r.part.Command.Words)))])
				}
				r.part.Add(e)
			}
		}
		if part.Command != nil && word.Known(part.Command.Words[0]) {
			inner := r.call.Part(part.Text)
			inner.Command = &effect.Command{Words: known(part.Command.Words), Bare: known(part.Command.Bare), Flags: part.Command.Flags}
			inner.Add(effect.Effect{Kind: effect.None, Note: "run by " + firstLine(r.part.Text)})
		}
	}
}

func (r *run) standsOut(e *effect.Effect, inProject bool) bool {
	switch {
	case e.Kind.IsAccess() && e.Undetermined():
		return false
	case e.Kind.IsAccess() && r.call.Restricts != nil && r.call.Restricts(e):
		return e.Kind != effect.Touch && !e.Possible
	case e.Kind.Writes():
		return e.Guard != "" || !e.InWriteRoot()
	case e.Kind == effect.Destroy:
		return !e.Possible || !inProject // a task may clean up after a build
	case e.Guard != "":
		return !inProject || e.Path == "" && e.Guard == effect.Self // and load the project's settings
	}
	return e.Kind == effect.Machine || e.Kind == effect.Network || e.Kind == effect.Fetch && e.Host != ""
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text[:min(len(text), 100)], "\n")
	return strings.ToValidUTF8(line, "")
}

// known spells out the unknown text of words, so that it is not taken for what a rule names.
func known(words []string) []string {
	result := make([]string, len(words))
	for i, w := range words {
		result[i] = word.Show(w)
	}
	return result
}

// elsewhere follows a command for another machine, whose paths mean nothing here. Only its destruction counts.
func (r *run) elsewhere(words []string) {
	for _, part := range r.line.Aside(func(line *cmdline.Line) {
		far := Process{Line: line, Shell: r.proc.Shell, Dir: "/" + word.Any, Streams: cmdline.Streams{In: r.proc.Streams.In}}
		if r.part.Command.Bare[0] == "ssh" || strings.Contains(words[0], " ") {
			r.held(far, strings.Join(words, " "))
		} else {
			Run(far, Command{Words: words})
		}
	}) {
		for _, e := range part.Effects {
			if e.Kind == effect.Destroy {
				r.part.Add(effect.Effect{Kind: effect.Destroy, Warning: word.Show(e.Warning), Cause: blurred(words)})
			}
		}
	}
}

func (r *run) held(p Process, text string) {
	p.Shell.Follow(Script{Form: Held, Process: p, Written: r.part.Text, Text: text})
}

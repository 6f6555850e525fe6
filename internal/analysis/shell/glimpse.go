package shell

import (
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/base/word"
)

// glimpse reads shell text that project code holds, and keeps what plainly goes beyond a build: sends, destruction,
// acts on the machine, and writes that leave the roots or trip a guard. Its commands still meet deny and ask rules.
func (r *run) glimpse(dir, text string, inProject bool) {
	if !r.spend(8) {
		return
	}
	for _, part := range r.aside(func(c *cursor) {
		c.state = &state{dir: dir}
		c.shell(r.part.Text, text)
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
			inner := r.Part(part.Text)
			inner.Command = &effect.Command{Words: known(part.Command.Words), Bare: known(part.Command.Bare), Flags: part.Command.Flags}
			inner.Add(effect.Effect{Kind: effect.None, Note: "run by " + firstLine(r.part.Text)})
		}
	}
}

func (r *run) standsOut(e *effect.Effect, inProject bool) bool {
	switch {
	case e.Kind.IsAccess() && e.Undetermined():
		return false
	case e.Kind.IsAccess() && r.Restricts != nil && r.Restricts(e):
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

// aside follows commands apart from the call, and returns their parts. They leave no trace in it, not even an error.
func (r *run) aside(follow func(*cursor)) []*access.Part {
	const maxSteps = 20_000
	a := &analysis{Call: r.Begin(), tasks: r.tasks, depth: r.depth, steps: min(r.steps, maxSteps)}
	before := a.steps
	follow(&cursor{analysis: a, state: r.state})
	r.tasks = a.tasks
	r.spend((before - a.steps) / 4)
	return a.Parts
}

// elsewhere follows a command for another machine, whose paths mean nothing here. Only its destruction counts.
func (r *run) elsewhere(words []string) {
	for _, part := range r.aside(func(c *cursor) {
		c.state, c.stdin = &state{dir: "/" + word.Any}, r.stdin
		if r.part.Command.Bare[0] == "ssh" || strings.Contains(words[0], " ") {
			c.shell(r.part.Text, strings.Join(words, " "))
		} else {
			c.program(invocation{words: words})
		}
	}) {
		for _, e := range part.Effects {
			if e.Kind == effect.Destroy {
				r.part.Add(effect.Effect{Kind: effect.Destroy, Warning: word.Show(e.Warning), Cause: blurred(words)})
			}
		}
	}
}

package bash

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/word"
)

// redirected follows a statement with its redirects. Each is a part of its own, which no rule for the command covers.
func (c *cursor) redirected(statement *syntax.Stmt) outcome {
	if len(statement.Redirs) == 0 {
		return c.command(statement.Cmd)
	}
	saved := "" // the file that gets the output
	appends := false
	for _, redirect := range statement.Redirs {
		if file := c.redirect(redirect); file != "" {
			saved = file
			appends = redirect.Op == syntax.AppOut || redirect.Op == syntax.AppAll
		}
	}
	result := c.command(statement.Cmd)
	if saved != "" && word.Known(c.streams.Out.Value()) {
		c.call.View.Fill(saved, c.streams.Out.Value(), appends || c.unsure) // a later command may read it
	}
	return outcome{result.ok, result.failed.union(c.failsToOpen(statement))}
}

// failsToOpen returns the state in which a command is skipped because one of its files cannot be opened.
func (c *cursor) failsToOpen(statement *syntax.Stmt) states {
	for _, redirect := range statement.Redirs {
		alwaysOpens := slices.Contains([]string{"/dev/null", "1", "2"}, redirect.Word.Lit())
		if !alwaysOpens && redirect.Hdoc == nil {
			return states{c.state}
		}
	}
	return nil
}

// redirect records one redirect. It returns the real path of a file that gets the output.
func (c *cursor) redirect(redirect *syntax.Redirect) (saved string) {
	descriptor := ""
	if redirect.N != nil {
		descriptor = redirect.N.Value
		if !cmdline.IsNumber(descriptor) { // {name}>file puts a new descriptor's number in a variable
			c.assignByName(strings.Trim(descriptor, "{}"), word.Token)
		}
	}
	isInput := descriptor == "" || descriptor == "0"
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc:
		text := c.document(redirect)
		if strings.Contains(text, word.Secret) {
			c.leak(c.call.Part(redirect.Op.String() + c.text(redirect.Word)))
		}
		if isInput {
			c.streams.In = &text
		}
		return ""
	}
	reads := redirect.Op == syntax.RdrIn || redirect.Op == syntax.DplIn || redirect.Op == syntax.RdrInOut
	toOutput := !reads && (descriptor == "" || descriptor == "1")
	duplicates := redirect.Op == syntax.DplIn || redirect.Op == syntax.DplOut
	// A file that is opened for reading as an output stream can be written through /dev/stdout or /dev/stderr.
	isOutputStream := descriptor == "1" || descriptor == "2"
	writes := !reads || redirect.Op == syntax.RdrInOut || isOutputStream
	for _, target := range c.words([]*syntax.Word{redirect.Word}) {
		if reads && isInput {
			c.streams.In = new(c.inputFrom(redirect.Word))
			c.streams.Piped = false
		}
		if toOutput {
			c.streams.Out = &cmdline.Output{}
		}
		if duplicates && isDescriptor(target) {
			c.duplicate(redirect, target, toOutput || descriptor == "2")
			continue
		}
		part := c.call.Part(c.text(redirect))
		if reads {
			c.open(part, effect.Read, target)
			c.readsHighDescriptor = c.readsHighDescriptor || descriptor > "2"
		}
		if !writes {
			continue
		}
		if strings.HasPrefix(target, "!") {
			target = word.Any // zsh's >! writes to the next word
		}
		written := c.open(part, effect.Write, target)
		if toOutput {
			saved = written
		}
	}
	return saved
}

// inputFrom returns what is known of the text in a file, whose word has just been expanded. Only that of <(…) is.
func (c *cursor) inputFrom(w *syntax.Word) string {
	source, ok := w.Parts[0].(*syntax.ProcSubst)
	if ok && source.Op == syntax.CmdIn && len(w.Parts) == 1 {
		return c.substituted
	}
	return word.Any
}

// isDescriptor reports whether the word after >& or <& is a descriptor to copy, move or close, and not a file.
func isDescriptor(target string) bool {
	return target == "-" || cmdline.IsNumber(strings.TrimSuffix(target, "-"))
}

// duplicate judges the copying of a descriptor, perhaps to an output stream.
// The streams can be opened again by name, for writing, whatever they were opened for.
func (c *cursor) duplicate(redirect *syntax.Redirect, source string, toStream bool) {
	inputBecomesOutput := source == "0" && toStream
	isUntracked := len(source) > 1 // a move, or a descriptor past 9
	mayBeReadFile := source > "2" && c.readsHighDescriptor
	if inputBecomesOutput || isUntracked || mayBeReadFile {
		c.call.Part(c.text(redirect)).Unknown("the descriptor may be a file that was opened for reading")
	}
}

// open records the access of a redirect. Bash itself turns /dev/tcp/HOST/PORT into a connection.
func (c *cursor) open(part *access.Part, kind effect.Kind, target string) (real string) {
	for _, prefix := range []string{"/dev/tcp/", "/dev/udp/"} {
		if address, ok := strings.CutPrefix(target, prefix); ok {
			part.Add(effect.Effect{Kind: effect.Network, Host: access.Host(address)})
			return ""
		}
	}
	return c.place().Access(part, kind, target)
}

// document returns the text of a here-document or here-string.
func (c *cursor) document(redirect *syntax.Redirect) string {
	if redirect.Op == syntax.WordHdoc {
		return c.value(redirect.Word) + "\n"
	}
	if redirect.Hdoc == nil {
		return ""
	}
	var text string
	if strings.ContainsAny(c.text(redirect.Word), `'"\`) { // a quoted delimiter turns expansions off
		text = word.Blur(redirect.Hdoc.Lit())
	} else {
		x := expansion{cursor: c}
		x.parts(redirect.Hdoc.Parts, inDocument)
		text = x.text.String()
	}
	if redirect.Op == syntax.DashHdoc {
		var stripped strings.Builder
		for line := range strings.Lines(text) {
			stripped.WriteString(strings.TrimLeft(line, "\t"))
		}
		return stripped.String()
	}
	return text
}

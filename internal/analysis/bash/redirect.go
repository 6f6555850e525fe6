package bash

import (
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
	saved, appends := "", false // the file that gets the output
	for _, redirect := range statement.Redirs {
		if file := c.redirect(redirect); file != "" {
			saved, appends = file, redirect.Op == syntax.AppOut || redirect.Op == syntax.AppAll
		}
	}
	result := c.command(statement.Cmd)
	if saved != "" && word.Known(c.streams.Out.Value()) {
		c.call.View.Fill(saved, c.streams.Out.Value(), appends || c.unsure)
	}
	return outcome{result.ok, result.failed.union(c.failsToOpen(statement))}
}

// failsToOpen returns the state in which a command is skipped because one of its files cannot be opened.
func (c *cursor) failsToOpen(statement *syntax.Stmt) states {
	for _, redirect := range statement.Redirs {
		if target := redirect.Word.Lit(); target != "/dev/null" && target != "1" && target != "2" && redirect.Hdoc == nil {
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
		if !cmdline.IsNumber(descriptor) {
			c.assignByName(strings.Trim(descriptor, "{}"), word.Token)
		}
	}
	switch redirect.Op {
	case syntax.Hdoc, syntax.DashHdoc, syntax.WordHdoc:
		text := c.document(redirect)
		if strings.Contains(text, word.Secret) {
			c.leak(c.call.Part(redirect.Op.String() + c.text(redirect.Word)))
		}
		if descriptor == "" || descriptor == "0" {
			c.streams.In = &text
		}
		return ""
	}
	reads := redirect.Op == syntax.RdrIn || redirect.Op == syntax.DplIn || redirect.Op == syntax.RdrInOut
	toOutput := !reads && (descriptor == "" || descriptor == "1")
	for _, target := range c.words([]*syntax.Word{redirect.Word}) {
		if reads && (descriptor == "" || descriptor == "0") {
			text := word.Any
			if source, ok := redirect.Word.Parts[0].(*syntax.ProcSubst); ok && source.Op == syntax.CmdIn && len(redirect.Word.Parts) == 1 {
				text = c.substituted
			}
			c.streams.In, c.streams.Piped = &text, false
		}
		if toOutput {
			c.streams.Out = &cmdline.Output{}
		}
		if (redirect.Op == syntax.DplIn || redirect.Op == syntax.DplOut) && (target == "-" || cmdline.IsNumber(strings.TrimSuffix(target, "-"))) {
			// The streams can be opened again by name, for writing, whatever they were opened for.
			if target == "0" && (toOutput || descriptor == "2") || len(target) > 1 || target > "2" && c.readsHighDescriptor {
				c.call.Part(c.text(redirect)).Unknown("the descriptor may be a file that was opened for reading")
			}
			continue
		}
		part := c.call.Part(c.text(redirect))
		if reads {
			c.open(part, effect.Read, target)
			c.readsHighDescriptor = c.readsHighDescriptor || descriptor > "2"
		}
		if !reads || redirect.Op == syntax.RdrInOut || descriptor == "1" || descriptor == "2" {
			if strings.HasPrefix(target, "!") {
				target = word.Any // zsh's >! writes to the next word
			}
			if written := c.open(part, effect.Write, target); toOutput {
				saved = written
			}
		}
	}
	return saved
}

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
	if strings.ContainsAny(c.text(redirect.Word), `'"\`) {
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

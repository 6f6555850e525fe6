package powershell

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/powershell/syntax"
	"github.com/toolgate/toolgate/internal/analysis/program"
	"github.com/toolgate/toolgate/internal/base/word"
)

// program follows a program or a script file, and returns its output.
func (s *shell) program(c *command) value {
	s.sharing.read(surroundings)
	return s.inEachDir(func(dir string) value {
		p := s.programProcess(dir)
		p.Shell = caller{s}
		p.Streams = cmdline.Streams{Out: &cmdline.Output{}, Sources: c.sources}
		if c.input != nil {
			p.Streams.In, p.Streams.Piped = new(s.textOfLines(*c.input)), true
		}
		words, raw := s.commandLine(&p, c.arguments)
		s.start(p, c, words, raw)
		return s.linesOf(p.Streams.Out.Value())
	})
}

func (s *shell) programProcess(dir string) program.Process {
	p := s.processIn(dir)
	p.Variables = s.environment
	p.Native = true
	return p
}

// start follows a program with the words that PowerShell 7 passes, and with those that 5.1's command line holds.
func (s *shell) start(p program.Process, c *command, words []string, raw string) {
	name := c.name
	isScript := isScriptFile(name)
	if strings.ContainsAny(name, `\/:`) {
		name = s.fromNative(p.Dir, s.expandHome(name))
	} else if isScript && s.machine.Windows && !c.isDotted { // it is on the PATH, as npm.ps1 is
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	command := program.Command{Words: append([]string{name}, words...), Written: c.written}
	switch {
	case isScript && c.isDotted:
		command.Words = append([]string{"."}, command.Words...)
		program.Source(p, program.PowerShell, command)
		return
	case isScript || !s.isWindows():
		program.Run(p, command)
		return
	}
	command.Raw = raw
	split := cmdline.SplitWindows(raw)
	choice := s.line.Choose()
	if !slices.Equal(split, words) {
		s.line.Repeats = true
		p.Unsure = true
		legacy := command
		legacy.Words = append([]string{name}, split...)
		program.Run(p, legacy)
		choice.Next()
	}
	program.Run(p, command)
	choice.End()
}

// commandLine returns a program's arguments as words, and as the one text that Windows PowerShell makes of them.
func (s *shell) commandLine(p *program.Process, arguments []argument) (words []string, raw string) {
	var pieces []string
	for _, a := range arguments {
		if verbatim, isVerbatim := a.node.(*syntax.Verbatim); isVerbatim {
			rest := s.verbatim(verbatim.Text)
			words = append(words, cmdline.SplitWindows(rest)...)
			pieces = append(pieces, rest)
			continue
		}
		for _, w := range s.words(p, a) {
			words = append(words, w)
			if w != "" { // unknown text may hold quotes, at which it splits
				pieces = append(pieces, legacyQuoted(strings.ReplaceAll(w, word.Any, word.Many)))
			}
		}
	}
	return words, strings.Join(pieces, " ")
}

// verbatim returns the text after --%, in which only %NAME% is expanded.
func (s *shell) verbatim(rest string) string {
	pieces := strings.Split(word.Blur(rest), "%")
	for i := 1; i < len(pieces)-1; i++ {
		if !strings.Contains(pieces[i], " ") && pieces[i] != "" {
			s.showEnvironment("%"+pieces[i]+"%", pieces[i])
			pieces[i] = word.Many
		}
	}
	return strings.ReplaceAll(strings.Join(pieces, "%"), "%"+word.Many+"%", word.Many)
}

// legacyQuoted puts quotes around a word that has a space outside those that it holds. It escapes nothing.
func legacyQuoted(w string) string {
	isQuoted := false
	for _, c := range w {
		if c == '"' {
			isQuoted = !isQuoted
		} else if unicode.IsSpace(c) && !isQuoted {
			return `"` + w + `"`
		}
	}
	return w
}

// words returns what a program gets for one argument.
func (s *shell) words(p *program.Process, a argument) (words []string) {
	items, isExact := a.value.elements()
	for _, item := range items {
		w := s.spelled(item)
		switch {
		case item.kind == isNull:
		case !s.isWindows() && s.mayMatchOthers(item):
			words = append(words, word.Many)
		case isExact && !item.is(isArray):
			words = append(words, w)
		case s.line.Set(w) != nil || w == word.Token:
			words = append(words, w, w) // twice, as it stands for any number of words
		default:
			words = append(words, word.Many)
		}
	}
	node := a.node
	if parameter, isNamed := node.(*syntax.Parameter); isNamed {
		node = parameter.Value
	}
	if list, isList := node.(*syntax.List); isList {
		words = s.listWords(list, words)
	}
	switch {
	case a.name != "" && !a.hasValue:
		return []string{a.name}
	case a.name != "" && len(words) == 0:
		return []string{a.name + ":"}
	case a.name != "":
		words[0] = a.name + ":" + words[0]
	case len(words) == 1 && !isQuoted(node):
		return s.expanded(p, words[0])
	case len(words) > 1 && slices.ContainsFunc(words, s.mayExpand): // whether it does depends on how they were made
		return append(words, word.Many)
	}
	return words
}

// listWords returns what a program gets for a list that is written out, given the words of its items.
// Without spaces it is one word. Unless the items are plain, 7 may pass their source text too.
func (s *shell) listWords(list *syntax.List, items []string) []string {
	written := s.text(list)
	if written == strings.Join(items, ",") {
		return []string{written}
	}
	if written != strings.Join(items, ", ") {
		return append(items, word.Many)
	}
	return items
}

func isQuoted(expression syntax.Expr) bool {
	switch node := expression.(type) {
	case *syntax.String:
		return node.Quoting != syntax.Bare
	case *syntax.Template:
		return node.Quoting != syntax.Bare
	}
	return false
}

// mayExpand reports whether PowerShell may change a word that it passes to a program.
func (s *shell) mayExpand(w string) bool {
	return s.expandHome(w) != w || !s.isWindows() && hasWildcard(w)
}

// expanded returns a word with its ~ expanded, and its wildcards too where PowerShell does that for programs.
func (s *shell) expanded(p *program.Process, w string) []string {
	w = s.expandHome(w)
	if s.isWindows() || !word.Bounded(w) || !hasWildcard(w) {
		return []string{w}
	}
	place := s.place(p.Dir)
	place.Swept = &p.Swept
	return place.Matches(globOf(strings.ReplaceAll(w, `\`, "/")), w)
}

// linesOf returns the objects that PowerShell makes of a program's output.
func (s *shell) linesOf(output string) value {
	output = strings.TrimSuffix(output, "\n")
	switch {
	case output == "":
		return some()
	case s.line.Set(output) != nil:
		return some(text(output))
	case !word.Bounded(output):
		return some(anyText())
	}
	var lines stream
	for line := range strings.SplitSeq(output, "\n") {
		lines.add(text(line), true)
		if s.machine.Windows && strings.HasPrefix(line, "/") { // a path, which the program spells in its own way
			lines.items[len(lines.items)-1] = text(s.machine.Spell(line))
		}
	}
	return lines.value()
}

// textOfLines returns the text that a program or a file gets for some objects.
func (s *shell) textOfLines(v value) string {
	items, isExact := v.elements()
	switch {
	case len(items) == 0:
		return ""
	case v.holds(isFile, isTable): // which are printed as tables
		return word.Any
	case !isExact && len(items) == 1 && s.line.Set(items[0].String()) != nil:
		return items[0].text + "\n"
	}
	return joined(v, "\n") + "\n"
}

// startProcess follows Start-Process, which joins its arguments without quoting any.
func (s *shell) startProcess(b *binding) value {
	if !b.has("-Wait") {
		s.line.Parallel, s.line.Background = true, true
	}
	raw := ""
	if b.has("-ArgumentList") {
		raw = strings.ReplaceAll(s.joinedBy(b.get("-ArgumentList"), text(" ")).text, word.Any, word.Many)
	}
	started := &command{name: s.spelled(b.get("-FilePath"))}
	if scheme, _ := cutDrive(started.name); scheme != "" { // it is opened by whatever handles it
		part := s.call.Part(b.written)
		part.In(s.dirs[0], effect.Effect{Kind: effect.Run, Note: "opens an address in its program"})
		part.URL(s.dirs[0], started.name, true)
		return anything()
	}
	return s.inEachDir(func(dir string) value {
		dirs := []string{dir}
		if b.has("-WorkingDirectory") {
			dirs = s.destinations(dir, b.get("-WorkingDirectory"), false)
		}
		for _, dir := range dirs {
			p := s.programProcess(dir)
			if b.has("-RedirectStandardInput") {
				p.Streams.In = new(word.Any)
			}
			s.start(p, started, cmdline.SplitWindows(raw), raw)
		}
		return anything()
	})
}

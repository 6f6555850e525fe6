package program

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/base/word"
)

// start follows a command that the program starts.
func (r *run) start(b catalog.Binding) {
	words := append([]string{b.Value}, b.Rest...)
	switch b.Role {
	case "command":
		r.wraps, r.printed = true, true
		if r.use.Feeds {
			r.feed(words)
		} else {
			r.wrapped(words, r.isCode)
		}
	case "tool":
		r.tool(words)
	case "module":
		if spec, _ := r.call.Catalog.Lookup(b.Value); spec != nil || !word.Known(b.Value) {
			r.wraps = true
			r.wrapped(words, true)
		} else {
			r.taskName(b.Value)
			r.arguments(b.Rest)
		}
	case "script", "joined":
		r.newShell(strings.Join(words, " "), nil)
	case "shell":
		r.newShell(b.Value, b.Rest[min(1, len(b.Rest)):])
	case "elsewhere":
		r.elsewhere(words)
	case "program":
		r.line.AnyCommand(word.Show(b.Flag), "it starts the program "+word.Show(b.Value))
		r.glimpse(r.proc.Dir, b.Value, false)
	case "each":
		r.each(words)
	case "find":
		r.find(words)
	}
}

func (r *run) wrapped(words []string, inProject bool) {
	inner := r.command.Wrapping(words)
	inner.inProject = inner.inProject || inProject
	Run(r.proc, inner)
}

// newShell follows text in a shell of its own, which has only the exported variables.
func (r *run) newShell(text string, params []string) {
	r.wraps, r.printed = true, true
	inner := r.proc
	if r.use.Stdin != "" {
		inner.Streams = inner.Streams.AfterReader()
		inner.Streams.Piped = false
	}
	posix := path.Base(r.command.Words[0]) == "sh" || path.Base(r.command.Words[0]) == "dash"
	r.line.Traces = r.line.Traces || slices.Contains(r.use.Flags, "-x")
	r.proc.Shell.Follow(Script{Form: Started, Process: inner, Written: r.part.Text, Text: text, Params: params, POSIX: posix})
}

// tool follows a package's program, which npx and its kin install if the project lacks it.
func (r *run) tool(words []string) {
	name := words[0]
	if at := strings.LastIndexByte(name, '@'); at > 0 {
		name = name[:at]
	}
	if word.Known(name) && (name != words[0] || !r.installedTool(name)) {
		r.part.In(r.proc.Dir, effect.Effect{Kind: effect.Network, Note: "may install " + words[0]})
	}
	r.wraps = true
	r.wrapped(append([]string{programOf(name)}, words[1:]...), true)
}

// programOf returns the program that a package provides.
func programOf(name string) string {
	if name == "@playwright/test" {
		return "playwright"
	}
	if strings.HasPrefix(name, "@") {
		return path.Base(name)
	}
	return name
}

// installedTool reports whether the project has a program, or it is a build, test or lint tool that projects depend on.
func (r *run) installedTool(name string) bool {
	if strings.Contains(name, "/") && !strings.HasPrefix(name, "@") {
		return strings.HasPrefix(name, ".") || path.IsAbs(name)
	}
	for dir := r.proc.Dir; len(dir) > 1 && word.Known(dir); dir = path.Dir(dir) {
		if r.call.View.Exists(dir+"/node_modules/.bin/"+name) || r.call.View.Exists(dir+"/node_modules/"+name+"/package.json") {
			return true
		}
	}
	if name == "@biomejs/biome" || name == "@playwright/test" { // any other scope could be anybody's
		name = programOf(name)
	}
	spec, _ := r.call.Catalog.Lookup(name)
	return spec != nil && spec.RunsCode()
}

// feed follows xargs, which makes arguments of its input.
func (r *run) feed(words []string) {
	input, placeholders := strings.TrimSuffix(r.input(), "\n"), r.values("placeholder")
	reshaped := slices.ContainsFunc(r.use.Flags, func(flag string) bool { return flag == "-d" || flag == "-a" })
	batched := slices.ContainsFunc(r.use.Flags, func(flag string) bool { return flag == "-n" || flag == "-L" || flag == "-s" || flag == "-0" })
	var batches [][]string
	r.line.Captures = true
	switch fields := strings.Fields(input); {
	case reshaped || !word.Bounded(input) && r.line.Set(input) == nil || strings.ContainsAny(input, `'"\`):
		batches = [][]string{{word.Many}}
	case r.line.Set(input) != nil || input == word.Token:
		batches = [][]string{{input, input}}
	case placeholders != nil:
		for line := range strings.Lines(input) {
			batches = append(batches, []string{strings.TrimSpace(line)})
		}
	case batched && len(fields) > 1:
		batches = [][]string{append(fields, word.Many)}
	default:
		batches = [][]string{fields}
	}
	r.proc.Streams.In, r.proc.Streams.Piped, r.proc.Unsure = nil, false, r.proc.Unsure || len(batches) > 1
	for _, batch := range batches {
		if !r.line.Spend(len(words)) {
			return
		}
		if placeholders == nil {
			r.wrapped(slices.Concat(words, batch), false)
		} else {
			r.wrapped(filled(words, placeholders[0], cmdline.OneWord(batch[0])), false)
		}
	}
}

func filled(words []string, placeholder, value string) []string {
	result := make([]string, len(words))
	for i, w := range words {
		result[i] = strings.ReplaceAll(w, placeholder, value)
		if !word.Known(placeholder) || len(result[i]) > cmdline.MaxText {
			result[i] = word.Any
		}
	}
	return result
}

// each follows fd -x. Placeholders other than {} stand for pieces of the names.
func (r *run) each(words []string) {
	files := r.names()
	if end := slices.Index(words, ";"); end >= 0 {
		if end < len(words)-1 {
			r.line.AnyCommand(r.part.Text, "more arguments follow its command")
		}
		words = words[:end]
	}
	command := filled(words, "{}", files)
	for _, piece := range []string{"{.}", "{/}", "{//}", "{/.}"} {
		command = filled(command, piece, word.Any)
	}
	if slices.Equal(command, words) {
		command = append(command, files, files)
	}
	r.printed = true
	r.print(word.Any)
	Run(r.proc, Command{Words: command})
}

func (r *run) find(args []string) {
	f := lang.ParseFind(args)
	r.findings(f.Findings)
	if f.Unclear != "" && !word.Bounded(strings.Join(args, "")) {
		r.line.AnyCommand(r.part.Text, "an undetermined argument could be -exec")
	}
	for _, name := range f.Lists {
		r.access(effect.List, name)
	}
	r.part.Tree(effect.List, f.Files(r.proc.Dir, f.Actions...), nil)
	onlyNames := true
	for _, action := range f.Actions {
		onlyNames = onlyNames && (action.Name == "-print" || action.Name == "-print0")
		if action.Name == "-delete" {
			r.part.DeleteTree(f.Files(r.proc.Dir, action), []string{"-delete"})
		} else if len(action.Command) > 0 {
			r.findCommand(action, r.line.Mark(f.Files(r.proc.Dir, action)))
		}
	}
	r.printed = true
	if onlyNames {
		r.print(r.line.Mark(f.Files(r.proc.Dir, f.Actions...)) + "\n")
	} else {
		r.print(word.Any)
	}
}

func (r *run) findCommand(action *lang.FindAction, files string) {
	words := filled(action.Command, "{}", files)
	if action.Batched {
		words = append(words, files)
	}
	inner := r.proc
	inner.Streams = inner.Streams.AfterReader()
	inner.Streams.Out = nil
	// Any other word of -execdir could be a path from a directory that is not known.
	if strings.HasSuffix(action.Name, "dir") && slices.ContainsFunc(words[1:], func(w string) bool { return w != files && !strings.HasPrefix(w, "-") }) {
		r.part.Unknown("the command runs in each file's directory")
	}
	Run(inner, Command{Words: words})
}

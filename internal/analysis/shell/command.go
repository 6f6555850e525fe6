package shell

import (
	"cmp"
	"os"
	"path"
	"slices"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/lang"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// invocation is a command after expansion.
type invocation struct {
	words   []string
	written string
	outer   []effect.Spelling // the wrappers around it
	// inProject marks a command that a project's runner starts, which finds the project's own programs first.
	inProject bool
}

func (call invocation) text() string {
	if call.written != "" {
		return call.written
	}
	return word.Show(strings.Join(call.words, " "))
}

// wrapping returns the invocation of a command that call's last words spell.
func (call invocation) wrapping(words []string) invocation {
	inner := invocation{words: words, inProject: call.inProject}
	for _, outer := range append(slices.Clip(call.outer), effect.Spelling{Words: blurred(call.words)}) {
		if own := len(outer.Words) - len(words); own > 0 && outer.Words[own] == words[0] {
			inner.outer = append(inner.outer, effect.Spelling{Words: outer.Words, Own: own})
		}
	}
	return inner
}

func blurred(words []string) []string {
	if !slices.ContainsFunc(words, func(w string) bool { return !word.Known(w) }) {
		return words
	}
	result := make([]string, len(words))
	for i, w := range words {
		result[i] = w
		if !word.Bounded(w) {
			result[i] = word.Blur(w)
		}
	}
	return result
}

// simple follows a simple command: its assignments, then a function, a builtin or a program.
func (c *cursor) simple(node *syntax.CallExpr) outcome {
	call := invocation{words: c.words(node.Args), written: c.text(node)}
	before := c.state
	c.spend(len(call.written) / 256)
	for _, assignment := range node.Assigns {
		if len(call.words) > 0 && call.words[0] == "read" && assignment.Name.Value == "IFS" && c.value(assignment.Value) == "" {
			continue
		}
		c.assignment(assignment)
		if len(call.words) > 0 {
			c.give(assignment.Name.Value)
		}
	}
	if len(call.words) == 0 {
		return c.either()
	}
	var result outcome
	switch f, defined := c.functions[call.words[0]]; {
	case f != nil:
		result = c.callFunction(f, call.words[1:])
	case isBuiltin(call.words[0]) && !defined:
		result = c.builtin(call)
	default:
		if defined {
			c.anyCommand(call.written, "it may or may not be a function")
		}
		c.program(call)
		return eitherWay(states{before})
	}
	if len(node.Assigns) == 0 {
		return result
	}
	// Whether the variables outlive the command depends on the shell's mode.
	for _, ended := range []*states{&result.ok, &result.failed} {
		*ended = slices.Clone(*ended)
		for i, s := range *ended {
			c.state = s
			for _, assignment := range node.Assigns {
				if name := assignment.Name.Value; c.variables[name].given && (name != "IFS" || before.variables[name].values != nil) {
					c.store(name, variable{values: []string{word.Any}, exported: before.variables[name].exported})
				} else if name == "IFS" {
					c.forget(name)
				}
			}
			(*ended)[i] = c.state
		}
	}
	return result
}

// simplePart starts the part of a command whose words rules match as they stand.
func (c *cursor) simplePart(call invocation) *access.Part {
	part := c.Part(call.text())
	words := blurred(call.words)
	part.Command = &effect.Command{Words: words, Bare: words, Outer: call.outer}
	return part
}

// program follows a command that is looked up on disk.
func (c *cursor) program(call invocation) {
	defer c.ascend()
	if !c.descend() || len(call.words) == 0 {
		return
	}
	name := call.words[0]
	r := &run{cursor: c.subshell(), call: call, part: c.simplePart(call)}
	defer func() {
		if r.use == nil && holdsSecret(call.words) {
			c.leak(r.part)
		}
	}()
	if !word.Known(name) {
		r.part.Command.Opaque = true
		r.part.Unknown("the program cannot be determined")
		r.arguments(call.words[1:])
		r.print(word.Any)
		return
	}
	base := path.Base(name)
	r.identify(name)
	spec, err := c.Catalog.Lookup(base)
	if spec == nil && err == nil { // macOS finds a program in any letter case
		spec, err = c.Catalog.Lookup(strings.ToLower(base))
	}
	var use *catalog.Use
	if spec != nil {
		use, err = spec.Apply(call.words[1:])
	}
	switch {
	case err != nil:
		r.part.Add(effect.Effect{Kind: effect.Unparsed, Note: "its spec is broken: " + err.Error()})
	case use != nil:
		r.catalogued(use)
	case isBuiltin(base) && !r.local: // echo, test and printf are programs too
		r.builtin(invocation{words: append([]string{base}, call.words[1:]...), written: call.written, outer: call.outer})
		return
	case (base == "apply_patch" || base == "applypatch") && !r.local:
		r.applyPatch()
	default:
		r.uncatalogued(base)
	}
	if !r.wraps {
		r.environment(r.isCode)
	}
	c.runsCode = c.runsCode || r.isCode
}

// identify finds out whether a name is installed software, the project's own, or neither.
func (r *run) identify(name string) {
	if !strings.Contains(name, "/") {
		for _, dir := range r.Site.OpenPath {
			if e := r.LocateEntry(effect.Read, r.dir, paths.Join(cmp.Or(dir, "."), name)); e.Real == "" || r.View.Exists(e.Real) && !r.isToolgate(e.Real) {
				r.code(e.Path)
				return
			}
		}
		if r.call.inProject && (path.Ext(name) == ".py" || path.Ext(name) == ".sh") {
			r.code(name)
		}
		return
	}
	e := r.Locate(effect.Read, r.dir, name)
	folder := path.Base(path.Dir(e.Path))
	if r.Site.Locate(e.Path).Zone == effect.Readable && !e.InWriteRoot() && (folder == "bin" || folder == "sbin" || folder == "shims") && !strings.Contains(name, "..") {
		r.part.Command.Outer = append(slices.Clip(r.call.outer), effect.Spelling{Words: r.part.Command.Words})
		r.part.Command.Words = append([]string{path.Base(name)}, r.part.Command.Words[1:]...)
		return
	}
	r.code(name)
}

func (r *run) isToolgate(real string) bool {
	self, _ := os.Executable()
	return real == self
}

func (r *run) uncatalogued(base string) {
	args := r.call.words[1:]
	command := r.part.Command
	command.Bare = append([]string{base}, command.Words[1:]...)
	command.Opaque = !r.local
	command.Stem = 1
	if len(args) > 0 && isName(args[0]) {
		command.Stem = 2
	}
	switch {
	case r.local:
	case r.call.inProject:
		r.taskName(base)
		r.does(catalog.Action{Name: "code"})
	default:
		r.part.In(r.dir, effect.Effect{Kind: effect.Run, Note: base + " is not in the catalog"})
	}
	if r.isCode && len(args) > 0 && isName(args[0]) {
		r.taskName(args[0])
	}
	r.arguments(args)
	r.namedHosts()
	r.print(word.Any)
}

// isName reports whether a word looks like a subcommand.
func isName(w string) bool {
	return w != "" && len(w) <= 32 && 'a' <= w[0] && w[0] <= 'z' && strings.Trim(w, "abcdefghijklmnopqrstuvwxyz0123456789:_-") == ""
}

// applyPatch follows the apply_patch program of Codex.
func (r *run) applyPatch() {
	patch := r.input()
	if len(r.call.words) > 1 {
		patch = r.call.words[1]
	}
	changes, err := lang.ApplyPatch(patch)
	if err != nil || !word.Known(patch) {
		r.part.Access(effect.Write, r.dir, word.Any)
	}
	r.part.Patch(r.dir, changes)
	r.print(word.Any)
}

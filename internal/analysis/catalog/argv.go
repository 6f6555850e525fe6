package catalog

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// parser sorts the words of one call into subcommands, flags and operands, as the program would.
type parser struct {
	*Use
	spec      *Spec
	args      []string // still to read
	levels    []*rules // from the program down to the current subcommand
	typed     []string // the subcommands as given
	flags     []givenFlag
	operands  []string
	dashes    int    // how many operands came before "--", or -1
	assigning bool   // the operands are NAME=value, up to a command
	stopped   bool   // no more flags
	base      string // the directory of the operands from here on
}

type givenFlag struct {
	names       []string
	word, value string
	unknown     bool // only rules see it
}

func (g givenFlag) isAny(names []string) bool {
	return !g.unknown && slices.ContainsFunc(g.names, func(name string) bool { return slices.Contains(names, name) })
}

func (p *parser) current() *rules { return p.levels[len(p.levels)-1] }

// style reports whether the current subcommand has a style.
func (p *parser) style(name string) bool { return slices.Contains(p.current().styles, name) }

// syntax reports whether any level has a style, for those that hold throughout a program.
func (p *parser) syntax(name string) bool {
	return slices.ContainsFunc(p.levels, func(r *rules) bool { return slices.Contains(r.styles, name) })
}

func (p *parser) next() string {
	arg := p.args[0]
	p.args = p.args[1:]
	return arg
}

// doubt notes an unknown value that may change what the program does.
func (p *parser) doubt(value string) {
	if p.Doubt == "" && !p.style("inert") {
		p.Doubt = value
	}
}

func (p *parser) run() error {
	if p.style("dashless") && len(p.args) > 0 && !strings.HasPrefix(p.args[0], "-") && word.Known(p.args[0]) {
		p.oldStyleFlags(p.next())
	}
	for len(p.args) > 0 {
		arg := p.next()
		p.stopped = p.stopped || p.style("raw")
		if strings.Contains(arg, word.Many) || !p.stopped && word.MayBeFlag(arg) {
			p.doubt(arg)
		}
		switch {
		case p.stopped:
		case arg == "--":
			p.stopped, p.dashes = true, len(p.operands)
			p.flags = append(p.flags, givenFlag{names: []string{arg}, word: arg})
			continue
		case p.flag(arg):
			continue
		}
		if entered, err := p.subcommand(arg); err != nil {
			return err
		} else if !entered {
			p.operand(arg)
		}
	}
	return nil
}

func (p *parser) subcommand(arg string) (bool, error) {
	if len(p.operands) > 0 || len(p.spec.sections) == 1 || p.current() == opaque {
		return false, nil
	}
	section, names := p.spec.find(append(slices.Clip(p.typed), arg))
	if names == nil {
		if !p.spec.branches(p.typed) || p.shape().before != nil {
			return false, nil
		}
		p.Unlisted = arg
		if p.syntax("aliases") {
			names = append(slices.Clone(p.Path), word.Many)
		}
	}
	level := opaque
	if section != nil {
		var err error
		level, err = section.parsed()
		if err != nil {
			return false, err
		}
	} else if p.Unlisted == "" {
		level = passage
	}
	if len(p.typed) == 0 {
		p.Words = append([]string{arg}, p.args...) // the global options are off
	}
	p.typed = append(p.typed, arg)
	if names == nil {
		names = append(slices.Clone(p.Path), arg)
	}
	p.Path, p.After, p.levels = names, len(p.args), append(p.levels, level)
	return true, nil
}

var (
	runs = clause{verb: "does", actions: []Action{{Name: "run"}}}
	// passage stands for a level that has no section of its own.
	passage = &rules{clauses: []clause{runs}}
	// opaque stands for a subcommand that the spec does not list.
	opaque = &rules{styles: []string{"open"}, clauses: []clause{
		runs, {verb: "operands", operands: shape{before: []slot{{role: "arg", repeats: true}}}},
	}}
)

func (p *parser) operand(arg string) {
	if p.base != "" {
		arg = paths.Join(p.base, arg)
	}
	p.operands = append(p.operands, arg)
	p.stopped = p.stopped || p.style("stop")
	if p.takesRest(arg) {
		p.operands = append(p.operands, p.args...)
		p.args = nil
	}
}

// takesRest reports whether the operand just read starts a run of words that are not this program's.
func (p *parser) takesRest(arg string) bool {
	const maxSlots = 8
	position := len(p.operands)
	if p.assigning || position > maxSlots {
		return p.assigning && !strings.Contains(arg, "=")
	}
	slots := p.shape().before
	p.assigning = len(slots) == 2 && slots[0].role == "env" && slots[0].repeats
	if p.assigning {
		return !strings.Contains(arg, "=")
	}
	return position <= len(slots) && slots[position-1].role.takesRest()
}

func (p *parser) lookup(name string) *flag {
	for i, level := range slices.Backward(p.levels) {
		if f := level.flags[name]; f != nil && (f.global || i == len(p.levels)-1) {
			return f
		}
	}
	return nil
}

// expand finds the one long flag that name abbreviates.
func (p *parser) expand(name string) (found *flag) {
	if !p.syntax("abbreviate") || len(name) < 3 {
		return nil
	}
	for full, f := range p.current().flags {
		if strings.HasPrefix(full, name) {
			if found != nil && found != f {
				return nil
			}
			found = f
		}
	}
	return found
}

// flag reads arg, with any value after it, if it is a flag.
func (p *parser) flag(arg string) bool {
	if len(arg) < 2 {
		return false
	}
	spelled := arg
	if arg[0] == '/' && p.syntax("slash-flags") {
		spelled = "-" + arg[1:]
	}
	if spelled[0] != '-' && spelled[0] != '+' {
		return false
	}
	name, value, attached := strings.Cut(spelled, "=")
	if before, after, ok := strings.Cut(spelled, ":"); ok && len(before) < len(name) && p.syntax("slash-flags") {
		name, value, attached = before, after, true
	}
	long, oneDash := strings.HasPrefix(name, "--"), p.syntax("single-dash")
	f := p.lookup(name)
	switch {
	case f != nil && (len(name) > 2 || !attached || oneDash):
	case arg[0] != '-':
		return p.prefixed(arg)
	case long && oneDash:
		f = p.lookup(name[1:])
	case long:
		f = p.expand(name)
	case p.style("number") && isNumber(arg[1:]):
		return true
	case oneDash && p.prefixed(arg):
		return true
	case !oneDash:
		p.bundle(arg)
		return true
	}
	if f == nil {
		p.unknownFlag(arg)
	} else {
		p.give(f, arg, value, attached)
	}
	return true
}

func isNumber(text string) bool { return strings.Trim(text, "0123456789"+word.Token) == "" }

// prefixed reads a flag whose value follows with nothing between, such as -Xmx2g or +nightly, listed as "-Xmx*".
func (p *parser) prefixed(arg string) bool {
	for end := min(len(arg), 32); end > 0; end-- {
		if f := p.lookup(arg[:end] + "*"); f != nil {
			p.give(f, arg, arg[end:], f.arity != noValue)
			return true
		}
	}
	return false
}

func (p *parser) bundle(arg string) {
	for i := 1; i < len(arg); i++ {
		f := p.lookup("-" + arg[i:i+1])
		switch {
		case f == nil && p.style("open"):
			p.unknownFlag(arg)
			return
		case f == nil:
			p.unknownFlag(arg) // and go on: a later letter may be the dangerous one
		case f.arity == noValue:
			p.give(f, arg, "", false)
		case p.style("detached") && i+1 < len(arg) && !isNumber(arg[i+1:]):
			p.unknownFlag(arg) // what looks like its value is more flags
		default:
			// Some parsers drop the "=" of -o=x and some keep it; without it, x can only reach further.
			p.give(f, arg, strings.TrimPrefix(arg[i+1:], "="), i+1 < len(arg))
			return
		}
	}
}

// oldStyleFlags reads tar's "xzf FILE", in which each letter takes its value from the words that follow.
func (p *parser) oldStyleFlags(letters string) {
	for _, letter := range letters {
		if f := p.lookup("-" + string(letter)); f != nil {
			p.give(f, letters, "", false)
		} else {
			p.unknownFlag(letters)
		}
	}
}

func (p *parser) give(f *flag, arg, value string, attached bool) {
	if f.arity == noValue && attached && value != "true" {
		if value != "false" {
			p.unknownFlag(arg)
		} else {
			p.cancel(f.names)
			return
		}
	}
	if f.arity == needsValue && !attached && len(p.args) > 0 {
		value, attached = p.next(), true
	}
	p.flags = append(p.flags, givenFlag{names: f.names, word: arg, value: value})
	for i, role := range f.roles {
		if i > 0 && len(p.args) > 0 {
			value = p.next()
		}
		if strings.Contains(value, word.Many) || strings.HasPrefix(value, word.Files) && len(p.args) > 0 && p.args[0] == value { // any number of names
			p.doubt(value)
		}
		if binding := (Binding{Role: role, Value: value, Flag: arg, names: f.names}); role.takesRest() && attached {
			binding.Rest, p.args = p.args, nil
			p.Bindings = append(p.Bindings, binding)
		} else if attached && role != "value" {
			p.Bindings = append(p.Bindings, binding)
		} else if attached && len(p.operands) > 0 && !strings.HasSuffix(arg, value) && p.readsOperands() {
			p.Bindings = append(p.Bindings, Binding{Role: "stray", Value: value})
		}
		if role == "base" {
			p.base = paths.Join(cmp.Or(p.base, "."), value)
		}
	}
}

// readsOperands reports whether a further operand would be read. To BSD's tools, all that follows an operand is one.
func (p *parser) readsOperands() bool {
	return len(p.typed) == 0 && slices.ContainsFunc(p.current().clauses, func(c clause) bool {
		return slices.ContainsFunc(c.operands.before, func(s slot) bool { return s.repeats && (s.role == "read" || s.role == "read-tree") })
	})
}

func (p *parser) cancel(names []string) {
	p.flags = slices.DeleteFunc(p.flags, func(given givenFlag) bool { return given.isAny(names) })
}

func (p *parser) unknownFlag(arg string) {
	if undone, ok := strings.CutPrefix(arg, "--no-"); ok && p.lookup("--"+undone) != nil {
		p.cancel([]string{"--" + undone})
	}
	p.flags = append(p.flags, givenFlag{names: []string{arg}, word: arg, unknown: true})
	if p.style("inert") || p.UnknownFlag == arg {
		return
	}
	p.Bindings = append(p.Bindings, Binding{Role: "arg", Value: arg})
	if !p.style("open") && p.UnknownFlag == "" {
		p.UnknownFlag = arg
	}
}

package catalog

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// lookup finds a flag of the current subcommand, or a global one above it.
func (p *parser) lookup(name string) *flag {
	for i, level := range slices.Backward(p.levels) {
		if f := level.flags[name]; f != nil && (f.global || i == len(p.levels)-1) {
			return f
		}
	}
	return nil
}

// lookupAnyCase finds a flag of the current subcommand that is spelled in other letters, if the program allows that.
func (p *parser) lookupAnyCase(name string) *flag {
	if !p.syntax(AnyCase) {
		return nil
	}
	name = strings.TrimLeft(name, "-")
	flags := p.current().flags
	for _, listed := range slices.Sorted(maps.Keys(flags)) {
		if strings.EqualFold(strings.TrimLeft(listed, "-"), name) {
			return flags[listed]
		}
	}
	return nil
}

// expand finds the one long flag that name abbreviates.
func (p *parser) expand(name string) (found *flag) {
	if !p.syntax(Abbreviate) || len(name) < 3 {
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
	if p.syntax(Windows) {
		return p.windowsFlag(arg)
	}
	spelled := arg
	if arg[0] == '/' && p.syntax(SlashFlags) {
		spelled = "-" + arg[1:]
	}
	if !looksLikeFlag(spelled) {
		return false
	}
	name, value, attached := strings.Cut(spelled, "=")
	if before, after, ok := strings.Cut(spelled, ":"); ok && len(before) < len(name) && p.syntax(SlashFlags) {
		name = before
		value = after
		attached = true
	}
	long := strings.HasPrefix(name, "--")
	oneDash := p.syntax(SingleDash)
	bundled := len(name) <= 2 && attached && !oneDash // -o=x is read letter by letter
	f := p.lookup(name)
	if f == nil {
		f = p.lookupAnyCase(name)
	}
	switch {
	case f != nil && !bundled:
	case arg[0] != '-':
		return p.prefixed(spelled)
	case long && oneDash:
		f = p.lookup(name[1:])
	case long:
		f = p.expand(name)
	case p.style(Number) && isNumber(arg[1:]):
		p.Number = arg[1:]
		return true
	case oneDash:
		taken := p.prefixed(arg)
		if taken {
			return true
		}
	default:
		p.bundle(arg)
		return true
	}
	if f == nil {
		p.unknownFlag(arg)
		return true
	}
	p.give(f, arg, value, attached)
	isPrefixToo := attached && oneDash && p.lookup(name+"*") == f
	if isPrefixToo {
		p.keepEquals(f, arg, value)
	}
	return true
}

func isNumber(text string) bool { return strings.Trim(text, "0123456789"+word.Token) == "" }

// prefixed reads a flag whose value follows with nothing between, such as -Xmx2g or +nightly, listed as "-Xmx*".
func (p *parser) prefixed(arg string) bool {
	const longestPrefix = 32
	for end := min(len(arg), longestPrefix); end > 0; end-- {
		if f := p.lookup(arg[:end] + "*"); f != nil {
			p.give(f, arg, arg[end:], f.arity != noValue)
			return true
		}
	}
	return false
}

// bundle reads short flags that share a dash, the last perhaps with a value.
func (p *parser) bundle(arg string) {
	for i := 1; i < len(arg); i++ {
		f := p.lookup("-" + arg[i:i+1])
		switch {
		case f == nil && p.style(Open):
			p.unknownFlag(arg)
			return
		case f == nil:
			p.unknownFlag(arg) // and go on: a later letter may be the dangerous one
		case f.arity == noValue:
			p.give(f, arg, "", false)
		case p.style(Detached) && i+1 < len(arg) && !isNumber(arg[i+1:]):
			p.unknownFlag(arg) // what looks like its value is more flags
		default:
			value, hasEquals := strings.CutPrefix(arg[i+1:], "=")
			p.give(f, arg, value, i+1 < len(arg))
			if hasEquals {
				p.keepEquals(f, arg, value)
			}
			return
		}
	}
}

// keepEquals adds the other reading of -o=x. Some parsers drop the "=", and to the others the path is "=x".
func (p *parser) keepEquals(f *flag, arg, value string) {
	if len(f.roles) == 0 {
		return
	}
	switch played := f.roles[0]; played {
	case role.Read, role.List, role.Write, role.Artifact, role.Edit, role.Delete, role.Mkdir, role.Prefix, role.Patch,
		role.ReadTree, role.WriteTree, role.EditTree, role.DeleteTree, role.Source, role.SQLFile:
		p.Bindings = append(p.Bindings, role.Binding{Role: played, Value: "=" + value, Flag: arg, FlagNames: f.names})
	case role.Dir, role.Base, role.To, role.ToDir, role.ToExact:
		p.unknownFlag(arg) // the other paths depend on it, so both readings cannot be followed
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

// give records a listed flag, and binds its values. An attached value was in the flag's own word.
func (p *parser) give(f *flag, arg, value string, attached bool) {
	if f.arity == noValue && attached && value != "true" {
		if value == "false" {
			p.cancel(f.names)
			return
		}
		p.unknownFlag(arg)
	}
	hasValue := attached
	if f.arity == needsValue && !attached && len(p.args) > 0 {
		value = p.next()
		hasValue = true
	}
	p.flags = append(p.flags, givenFlag{names: f.names, word: arg, value: value})
	for i, r := range f.roles {
		if i > 0 && len(p.args) > 0 {
			value = p.next()
		}
		if p.mayBeSeveral(value) {
			p.doubt(value)
		}
		if hasValue {
			p.bindValue(role.Binding{Role: r, Value: value, Flag: arg, FlagNames: f.names})
		}
		switch r {
		case role.Base:
			p.base = paths.Join(cmp.Or(p.base, "."), value)
		case role.Options:
			p.options(f, value)
		}
	}
}

// mayBeSeveral reports whether the value just read stands for any number of words.
func (p *parser) mayBeSeveral(value string) bool {
	repeated := len(p.args) > 0 && p.args[0] == value
	return strings.Contains(value, word.Many) || strings.HasPrefix(value, word.Files) && repeated
}

// bindValue records a flag's value, unless it is plain data.
func (p *parser) bindValue(binding role.Binding) {
	ownWord := !strings.HasSuffix(binding.Flag, binding.Value)
	switch {
	case binding.Role.TakesRest():
		binding.Rest = p.args
		p.args = nil
		p.Bindings = append(p.Bindings, binding)
	case binding.Role != role.Value:
		p.Bindings = append(p.Bindings, binding)
	case ownWord && len(p.operands) > 0 && p.readsOperands():
		p.Bindings = append(p.Bindings, role.Binding{Role: role.Stray, Value: binding.Value})
	}
}

// readsOperands reports whether a further operand would be read. To BSD's tools, all that follows an operand is one.
func (p *parser) readsOperands() bool {
	return len(p.typed) == 0 && slices.ContainsFunc(p.current().clauses, func(c clause) bool {
		return slices.ContainsFunc(c.operands.before, slot.readsMany)
	})
}

func (s slot) readsMany() bool { return s.repeats && (s.role == role.Read || s.role == role.ReadTree) }

// cancel forgets the earlier uses of a flag.
func (p *parser) cancel(names []string) {
	p.flags = slices.DeleteFunc(p.flags, func(given givenFlag) bool { return given.isAny(names) })
}

// unknownFlag records a flag that the spec does not list.
func (p *parser) unknownFlag(arg string) {
	if undone, ok := strings.CutPrefix(arg, "--no-"); ok && p.lookup("--"+undone) != nil {
		p.cancel([]string{"--" + undone})
	}
	p.flags = append(p.flags, givenFlag{names: []string{arg}, word: arg, unknown: true})
	if p.style(Inert) || p.UnknownFlag == arg {
		return
	}
	p.Bindings = append(p.Bindings, role.Binding{Role: role.Arg, Value: arg})
	if !p.style(Open) && p.UnknownFlag == "" {
		p.UnknownFlag = arg
	}
}

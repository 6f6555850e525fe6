package catalog

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
)

// Apply works out what the program does with these arguments.
func (s *Spec) Apply(args []string) (*Use, error) {
	if s.Name == Cmdlets { // no program is meant
		return &Use{Program: s.Name, Words: args, After: len(args), Actions: runs.actions}, nil
	}
	root, err := s.sections[0].parsed()
	if err != nil {
		return nil, err
	}
	p := &parser{
		Use:    &Use{Program: s.Name, Words: args, After: len(args), levels: []*rules{root}},
		spec:   s,
		args:   args,
		dashes: -1,
	}
	if err := p.run(); err != nil {
		return nil, err
	}
	p.given = p.flags
	if p.asksForHelp(args) {
		answers := []Action{{Effect: DoesQuery}}
		if s.IsPartial() {
			answers[0].Effect = DoesUncatalogued
		}
		return &Use{Program: s.Name, Path: p.Path, Words: args, After: 1, Actions: answers}, nil
	}
	p.applyClauses()
	p.bindOperands()
	p.Dial = p.dial()
	p.Unread = p.unread()
	const manyFlags = 256 // past this, looking for repeats would take quadratic time
	for _, given := range p.flags {
		if len(p.Flags) > manyFlags || !slices.Contains(p.Flags, given.names[0]) {
			p.Flags = append(p.Flags, given.names...)
		}
	}
	p.Operands = p.operands
	p.IsUnlistedJob = p.current() == opaque
	p.RemotePaths = p.style(RemotePaths)
	p.Windows = p.syntax(Windows)
	p.Feeds = p.style(Feeds)
	return p.Use, nil
}

// asksForHelp reports whether --help or --version stands alone, where the program itself answers it.
func (p *parser) asksForHelp(args []string) bool {
	if len(args) != len(p.typed)+1 {
		return false
	}
	last := args[len(args)-1]
	if p.syntax(Windows) {
		return last == "/?" && p.current() != opaque
	}
	if len(p.typed) == 0 {
		return last == "--help" || last == "--version"
	}
	// Project code and unlisted subcommands may do anything with it.
	passesOn := p.current() == opaque || p.style(Open) && p.current().may(DoesCode)
	return last == "--help" && !passesOn
}

// shape returns the roles of the operands, given the flags read so far.
func (p *parser) shape() shape {
	for _, c := range slices.Backward(p.current().clauses) {
		if c.verb == "operands" {
			if _, ok := p.holds(c.when); ok {
				return c.operands
			}
		}
	}
	return shape{}
}

// applyClauses applies the lines of the last subcommand, and those that it inherits from the levels above.
func (p *parser) applyClauses() {
	var does []Action
	for i, level := range p.levels {
		for _, c := range level.clauses {
			inherited := c.verb == "also" || c.verb == "warn"
			isReadElsewhere := slices.Contains([]string{"operands", "restores", "dials", "strays"}, c.verb)
			if isReadElsewhere || i < len(p.levels)-1 && !inherited {
				continue
			}
			cause, ok := p.holds(c.when)
			if !ok {
				continue
			}
			switch c.verb {
			case "does":
				does = p.caused(c.actions, cause)
			case "also":
				p.Actions = append(p.Actions, p.caused(c.actions, cause)...)
			case "warn":
				p.Warnings = append(p.Warnings, c.text)
			case "search":
				p.Traits = append(p.Traits, c.traits...)
			case "prints":
				p.Prints = c.output
			case "recast":
				p.recast(c.text, c.role)
			case "stdin":
				p.Stdin = c.role
			}
		}
	}
	if does == nil {
		does = runs.actions
	}
	p.Restores = p.restores(p.Actions)
	p.Actions = append(slices.Clip(does), p.Actions...)
}

// recast gives the values of a flag another role.
func (p *parser) recast(flag string, to role.Role) {
	for i, binding := range p.Bindings {
		if slices.Contains(binding.FlagNames, flag) {
			p.Bindings[i].Role = to
		}
	}
}

// caused returns the actions with their cause: the subcommands, and the words that met the conditions.
func (p *parser) caused(actions []Action, cause []string) []Action {
	if len(cause)+len(p.typed) == 0 {
		return actions
	}
	actions = slices.Clone(actions)
	for i := range actions {
		actions[i].Cause = slices.Concat(p.typed, cause)
	}
	return actions
}

func (p *parser) bindOperands() {
	s := p.shape()
	shieldsPattern := p.dashes == 0 && len(s.before) > 0 && s.before[0].role == role.Pattern // it only ends the flags
	if s.after != nil && p.dashes >= 0 && !shieldsPattern {
		p.bind(s.before, p.operands[:p.dashes])
		p.bind(s.after, p.operands[p.dashes:])
		return
	}
	if at := slices.Index(p.operands, "--"); s.after != nil && at >= 0 { // it came after the flags had ended
		p.bind(s.before, p.operands[:at])
		p.bind(s.after, p.operands[at+1:])
		return
	}
	p.bind(s.before, p.operands)
}

// bind deals operands out to slots. The one that repeats takes what the others leave.
func (p *parser) bind(slots []slot, operands []string) {
	for i, s := range slots {
		count := min(1, len(operands))
		switch {
		case s.role == role.Env && s.repeats:
			count = countAssignments(operands)
		case s.repeats:
			count = max(0, len(operands)-(len(slots)-i-1))
		case s.role.TakesRest() && count == 1:
			p.Bindings = append(p.Bindings, role.Binding{Role: s.role, Value: operands[0], Rest: operands[1:]})
			return
		}
		if count == 0 && s.fallback != "" {
			p.Bindings = append(p.Bindings, role.Binding{Role: s.role, Value: s.fallback})
		}
		for _, operand := range operands[:count] {
			if s.role != role.Value {
				p.Bindings = append(p.Bindings, role.Binding{Role: s.role, Value: operand})
			}
		}
		operands = operands[count:]
	}
	if len(operands) > 0 && !p.style(Inert) {
		p.Unlisted = operands[0]
		for _, operand := range operands {
			p.Bindings = append(p.Bindings, role.Binding{Role: role.Arg, Value: operand})
		}
	}
}

// countAssignments returns how many of the first operands are NAME=value.
func countAssignments(operands []string) int {
	for i, operand := range operands {
		if !strings.Contains(operand, "=") {
			return i
		}
	}
	return len(operands)
}

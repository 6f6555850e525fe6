package bash

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/guard"
	"github.com/toolgate/toolgate/internal/base/word"
)

// lookup returns the values of a parameter. The agent's environment is not toolgate's, so little of it is known.
func (c *cursor) lookup(name string) []string {
	v, isSet := c.variables[name]
	isCredential := v.Sourced && guard.SecretVariable(name) // as it would be in the environment
	if isSet && !isCredential {
		return v.Values
	}
	value := word.Any
	position, err := strconv.Atoi(name)
	isPositional := err == nil
	switch {
	case name == "@" || name == "*":
		value = word.Many
		if c.hasParams {
			return c.params
		}
	case isPositional && position > 0 && c.hasParams:
		value = ""
		if position <= len(c.params) {
			value = c.params[position-1]
		}
	case name == "HOME":
		value = c.call.Site.Home
	case name == "PWD":
		value = c.dir
	case name == "OLDPWD":
		value = cmp.Or(c.oldDir, word.Any)
	case name == "TMPDIR" && c.call.Site.Machine.Getenv(name) != "":
		value = c.call.Site.Temp + "/"
	case c.call.Site.Machine.Windows && c.inGitBash(name) != "":
		value = c.inGitBash(name)
	case name == "PATH" || name == "USER":
		value = cmp.Or(word.Blur(c.call.Site.Machine.Getenv(name)), word.Any)
	case name == "!" && c.jobs == 0:
		value = c.line.FoundNumber()
	case holdsNumber(name):
		value = word.Token
	case guard.SecretVariable(name):
		value = word.Secret
		c.secret = name
		c.line.SawSecret = true
	}
	holdsOthersWords := isPositional || slices.Contains([]string{"@", "*", "_", "BASH_REMATCH"}, name)
	if holdsOthersWords && c.line.SawSecret && !word.Bounded(value) {
		value += word.Secret
	}
	return []string{value}
}

// inGitBash returns the value that Windows gives a variable for a folder, or "".
func (c *cursor) inGitBash(name string) string {
	machine := c.call.Site.Machine
	switch name {
	case "PATH":
		return word.Blur(strings.Join(machine.PathList(machine.Getenv(name)), ":"))
	case "TEMP", "TMP":
		return c.call.Site.Temp
	case "USERPROFILE", "APPDATA", "LOCALAPPDATA", "PROGRAMFILES", "ProgramData", "SYSTEMROOT", "WINDIR", "USERNAME":
		return word.Blur(machine.Getenv(name))
	}
	return ""
}

// holdsNumber reports whether bash itself keeps a number in a parameter.
func holdsNumber(name string) bool {
	switch name {
	case "?", "$", "!", "#", "RANDOM", "SECONDS", "LINENO", "UID", "EUID", "PPID", "BASHPID", "EPOCHSECONDS",
		"PIPESTATUS":
		return true
	}
	return false
}

// parameter expands $name and ${…}.
func (c *cursor) parameter(p *syntax.ParamExp) []string {
	defer c.line.Ascend()
	if p.Param == nil || !c.line.Descend() {
		return []string{word.Many}
	}
	name := p.Param.Value
	values := c.lookup(name)
	whole := name == "@" || name == "*" // it expands to all the elements
	isOwnFile := name == "BASH_SOURCE" && p.Index != nil && c.text(p.Index) == "0"
	if p.Index != nil && !isOwnFile {
		values, whole = c.element(values, p.Index)
	} else if !whole {
		values = append(slices.Clip(values), "")[:1] // an array's bare name gives its first element
	}
	if index, ok := p.Index.(*syntax.Word); name == "*" || ok && index.Lit() == "*" {
		separator := " " // * joins the elements by the first character of IFS
		if _, custom := c.variables["IFS"]; custom {
			separator = word.Any
		}
		values = []string{strings.Join(values, separator)}
	}
	unknown := []string{word.Any}
	if whole {
		unknown = []string{word.Many}
	}
	if cmdline.HoldsSecret(values) {
		unknown[0] += word.Secret
	}
	isIndirect := p.Excl && p.Names == 0 && !whole // ${!name}, and not ${!prefix*} or ${!array[@]}
	switch {
	case p.Length:
		return []string{word.Token}
	case isIndirect || isPrompt(p):
		c.line.AnyCommand(c.text(p), "bash evaluates the value again")
		c.mayShow(c.text(p), values...)
		unknown[0] += word.Secret // it may name any variable
	case p.Slice != nil:
		c.arithmetic(p.Slice.Offset)
		c.arithmetic(p.Slice.Length)
	case p.Repl != nil:
		glob := c.value(p.Repl.Orig)
		replacement := c.value(p.Repl.With)
		operator := "/"
		if p.Repl.All {
			operator = "//"
		}
		if strings.Contains(replacement, word.Secret) {
			unknown[0] += word.Secret
		} else if !whole {
			return c.edited(p, values[0], operator, glob, replacement, unknown)
		}
	case p.Exp != nil:
		return c.operated(p, values, whole, unknown)
	case !p.Excl:
		return values
	}
	return unknown
}

// isPrompt reports whether an expansion is ${name@P}, which runs the substitutions in the value.
func isPrompt(p *syntax.ParamExp) bool {
	return p.Exp != nil && p.Exp.Op == syntax.OtherParamOps && p.Exp.Word.Lit() == "P"
}

// element returns what a subscript picks from an array, and whether that is all of it.
func (c *cursor) element(values []string, index syntax.ArithmExpr) (selected []string, whole bool) {
	if w, ok := index.(*syntax.Word); ok && (w.Lit() == "@" || w.Lit() == "*") {
		if len(values) == 1 && values[0] == word.Any {
			return []string{word.Many}, true
		}
		return values, true
	}
	c.arithmetic(index)
	if len(values) == 0 {
		return []string{word.Any}, false
	}
	// zsh counts from 1, so the index tells nothing for sure.
	value := c.line.FoundNumber() // there may be no such element
	for _, v := range values {
		value = either(v, value)
	}
	return []string{value}, false
}

// operated expands ${name OP word}. Where it cannot tell, it returns unknown.
func (c *cursor) operated(p *syntax.ParamExp, values []string, whole bool, unknown []string) []string {
	operand := c.value(p.Exp.Word)
	value := strings.Join(values, " ")
	if strings.Contains(operand, word.Secret) {
		unknown[0] += word.Secret
	}
	// The operand's own quotes and wildcards are gone, so it stands only where they would not matter.
	isInert := word.Known(operand) && !strings.ContainsAny(operand, blanks+"*?[")
	simple := isInert && !strings.ContainsAny(c.text(p), `'\~`)
	isSet := value != "" && word.Bounded(value)
	if simple && c.takesDefault(p) {
		if p.Exp.Op == syntax.AssignUnset || p.Exp.Op == syntax.AssignUnsetOrNull {
			c.assign(p.Param.Value, operand)
		}
		return []string{operand}
	}
	switch p.Exp.Op {
	case syntax.AssignUnset, syntax.AssignUnsetOrNull:
		if !isSet {
			c.assign(p.Param.Value, unknown[0])
		}
	case syntax.DefaultUnsetOrNull:
		_, assignedTemp := c.variables["TMPDIR"]
		lacksTemp := p.Param.Value == "TMPDIR" && !isSet && !assignedTemp // toolgate's environment has none either
		if simple && (value == "" || lacksTemp) {
			return []string{operand}
		}
	case syntax.DefaultUnset:
	case syntax.ErrorUnset, syntax.ErrorUnsetOrNull: // the operand may be printed
		c.mayShow(c.text(p), operand)
	case syntax.AlternateUnset, syntax.AlternateUnsetOrNull:
		if isSet && simple {
			return []string{operand}
		}
		if !strings.Contains(operand, word.Secret) {
			return []string{word.Any} // the value itself is not shown
		}
		return unknown
	default:
		if whole {
			return unknown
		}
		return c.edited(p, value, p.Exp.Op.String(), operand, "", unknown)
	}
	if isSet {
		return values
	}
	return unknown
}

// takesDefault reports whether a project's script gives a default for a variable that nothing in the line sets.
// That is what its author expects it to run with.
func (c *cursor) takesDefault(p *syntax.ParamExp) bool {
	name := p.Param.Value
	_, isSet := c.variables[name]
	isSetting := syntax.ValidName(name) && name != "_" && c.lookup(name)[0] == word.Any
	if c.line.Outer == nil || isSet || !isSetting {
		return false
	}
	switch p.Exp.Op {
	case syntax.DefaultUnset, syntax.DefaultUnsetOrNull, syntax.AssignUnset, syntax.AssignUnsetOrNull:
		return true
	}
	return false
}

// edited applies a trim or a replacement to a known value. The pattern's quotes are gone, so it may have had none.
func (c *cursor) edited(p *syntax.ParamExp, value, operator, glob, replacement string, unknown []string) []string {
	const maxEdited = 1024
	if value == cmdline.Numbered && strings.HasSuffix(c.text(p), "%%:*}") && glob == ":*" {
		return []string{c.line.FoundNumber()}
	}
	all := value + glob + replacement
	if !word.Known(all) || len(all) > maxEdited || p.Excl {
		return unknown
	}
	hasQuoting := strings.ContainsAny(c.text(p), `'"\~`) || strings.Contains(all, `\`)
	if hasQuoting {
		return unknown
	}
	if result, ok := edit(value, operator, glob, replacement); ok {
		return []string{result}
	}
	return unknown
}

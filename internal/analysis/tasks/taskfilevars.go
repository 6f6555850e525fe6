package tasks

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// define notes the values in a table of variables.
func (t *taskfiles) define(variables any) {
	const maxValues = 64
	for name, value := range members(variables) {
		text, isText := value.(string)
		if !isText {
			text = word.Any
		}
		switch known := t.variables[name]; {
		case slices.Contains(known, text):
		case len(known) == maxValues:
			t.doubt(errTooMany)
		default:
			t.variables[name] = append(known, text)
		}
	}
}

// computed returns the commands whose output becomes the variables of a file, a task or a call.
func (t *taskfiles) computed(table any) (scripts []string) {
	for _, key := range [...]string{"vars", "env"} {
		for _, value := range members(field(table, key)) {
			for _, script := range texts(field(value, "sh")) {
				scripts = append(scripts, t.expand(script, field(table, "vars"))...)
			}
		}
	}
	return scripts
}

// expand returns the texts that a template may come to: one for the first values of its variables, one for the
// second, and so on. A task's own variables come before all others.
func (t *taskfiles) expand(template string, own any) (all []string) {
	x := templating{taskfiles: t, own: own, hasMore: true}
	for ; x.hasMore; x.choice++ {
		x.hasMore = false
		all = append(all, fill(template, x.action))
	}
	return all
}

// templating is one expansion of a template.
type templating struct {
	*taskfiles
	own     any
	choice  int      // which value each variable takes
	hasMore bool     // some variable has a later one
	open    []string // the variables that are being expanded
}

// action returns what stands for the inside of {{…}}. Every branch of a condition is kept.
func (x *templating) action(inside string) string {
	inside = strings.Trim(inside, "- ")
	switch keyword, _, _ := strings.Cut(inside, " "); keyword {
	case "if", "range", "with", "end", "/*", "exeExt":
		return ""
	case "else":
		return "\n"
	}
	subject, fallback, hasFallback := strings.Cut(inside, "| default ")
	name, isVariable := strings.CutPrefix(strings.TrimSpace(subject), ".")
	if !isVariable {
		return word.Any
	}
	value := x.variable(name)
	if hasFallback && value == word.Any && strings.HasPrefix(fallback, `"`) {
		return strings.Trim(fallback, `" `)
	}
	return value
}

func (x *templating) variable(name string) string {
	values := x.variables[name]
	if own := field(x.own, name); own != nil && !slices.Contains(x.open, name) {
		values = texts(own)
	} else if slices.Contains(x.open, name) {
		values = slices.DeleteFunc(slices.Clone(values), func(v string) bool { return strings.Contains(v, "{{") })
	}
	if given := x.Getenv(name); given != "" {
		values = append(slices.Clip(values), given)
	}
	switch {
	case name == "ROOT_DIR" && x.rootDir != "":
		return x.rootDir
	case len(values) == 0:
		return word.Any
	}
	x.hasMore = x.hasMore || x.choice+1 < len(values)
	value := values[min(x.choice, len(values)-1)]
	if !x.spendOn(1 + len(value)/256) {
		return word.Any
	}
	x.open = append(x.open, name)
	defer func() { x.open = x.open[:len(x.open)-1] }()
	return fill(value, x.action)
}

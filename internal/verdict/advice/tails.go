package advice

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/verdict/pattern"
)

// operands stand for what any program might be given: a plain word, the names of tasks, a place elsewhere, and SQL.
var operands = []string{"x", "deploy", "db:reset", "https://example.com/x", "example.com:x", "drop table x"}

// maxTails bounds the shapes that are tried. A job that takes more is not shown to be safe.
const maxTails = 500

var errTooManyTails = errors.New("the job takes too many shapes to try")

// tails returns words that could follow a prefix, for its program and for one that it starts, as in npx prisma.
func (a *Advisor) tails(prefix []string) (tails [][]string, err error) {
	for i, w := range prefix {
		spec, err := a.Specs.Lookup(path.Base(w))
		if err != nil {
			return nil, err
		}
		if spec == nil {
			continue
		}
		more, err := specTails(spec, prefix[i+1:])
		if err != nil {
			return nil, err
		}
		tails = append(tails, more...)
	}
	if tails == nil {
		return operandTails(nil, operands), nil
	}
	return tails, nil
}

// specTails draws on a spec's subcommands, on its flags that take a role, and on all that its conditions look for.
// Of the tails that come to the same, it keeps one.
func specTails(spec *catalog.Spec, given []string) (tails [][]string, err error) {
	use, err := spec.Apply(given)
	if err != nil {
		return nil, err
	}
	forms, err := spec.Forms(use.Path...)
	var value []string
	if len(given) > 0 && pattern.IsFlag(given[len(given)-1]) {
		value = []string{"x"} // or the flag may swallow the start of each tail
	}
	seen := map[string]bool{}
	for _, form := range forms {
		for _, tail := range formTails(form.Path[len(use.Path):], form) {
			tail = slices.Concat(value, tail)
			if outcome := outcomeOf(spec, slices.Concat(given, tail)); !seen[outcome] {
				seen[outcome] = true
				tails = append(tails, tail)
			}
		}
		if len(tails) > maxTails {
			return nil, errTooManyTails
		}
	}
	return tails, err
}

// outcomeOf returns a text that is the same for arguments with which a program does the same.
func outcomeOf(spec *catalog.Spec, args []string) string {
	use, err := spec.Apply(args)
	if err != nil {
		return err.Error()
	}
	outcome := fmt.Sprint(use.Path, use.Actions)
	for _, binding := range use.Bindings {
		if binding.Role != role.Value {
			outcome += fmt.Sprint(" ", binding.Role, binding.Value, binding.Rest)
		}
	}
	return outcome
}

// formTails returns the tails for one way to call a program, each after the subcommands that lead to it.
func formTails(subcommands []string, form catalog.Form) [][]string {
	lead := examplesOf(subcommands)
	tails := operandTails(lead, slices.Concat(operands, examplesOf(form.Tested)))
	for _, separator := range append(examplesOf(form.Tested), "--") {
		tails = append(tails, slices.Concat(lead, []string{separator, "deploy"}))
	}
	for _, flag := range form.Flags {
		if !flag.Decisive && len(flag.Roles) == 0 {
			continue
		}
		for _, value := range append(examplesOf(flag.Tested), "x", "https://example.com/x") {
			given := slices.Concat(lead, flagWords(flag, value))
			tails = append(tails, given, append(slices.Clip(given), "x"))
			if len(flag.Roles) == 0 {
				break
			}
		}
	}
	return tails
}

func flagWords(flag catalog.Flag, value string) []string {
	name := strings.TrimSuffix(flag.Names[len(flag.Names)-1], "*")
	switch {
	case name != flag.Names[len(flag.Names)-1]:
		return []string{name + value}
	case flag.Attached:
		return []string{name + "=" + value}
	}
	return append([]string{name}, slices.Repeat([]string{value}, len(flag.Roles))...)
}

// operandTails returns a lead by itself, and with each value as its first operand and as its second.
func operandTails(lead, values []string) [][]string {
	tails := [][]string{lead}
	for _, value := range values {
		tails = append(tails, slices.Concat(lead, []string{value}), slices.Concat(lead, []string{"x", value}))
	}
	return tails
}

// examplesOf returns a word for each choice in a spec's patterns.
func examplesOf(patterns []string) (words []string) {
	for _, choices := range patterns {
		words = append(words, strings.Split(strings.ReplaceAll(choices, "*", "x"), "|")...)
	}
	return words
}

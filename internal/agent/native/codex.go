package native

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/policy"
)

const maxAlternatives = 1000

func (r *reader) codex() {
	r.readAll(r.dir+"/rules", ".rules", r.codexRules)
	if r.workspace != "" {
		r.readAll(r.workspace+"/.codex/rules", ".rules", r.codexRules)
	}
	r.strictestWins()
}

func (r *reader) codexRules(data []byte) error {
	for _, s := range statements(string(data)) {
		r.at.Native = s.text
		switch name, args, ok := s.call(); {
		case ok && name == "prefix_rule":
			r.prefixRule(args)
		case ok && name == "host_executable":
			r.skip(policy.Allow, "toolgate does not pin programs to paths")
		default:
			r.skip(policy.Deny, "only calls of prefix_rule with literal arguments are read")
		}
	}
	return nil
}

func (r *reader) prefixRule(args map[string]literal) {
	verdict := policy.Deny
	switch decision, given := argument(args, "decision", 1); {
	case !given || decision.text == "allow":
		verdict = policy.Allow
	case decision.text == "prompt":
		verdict = policy.Ask
	}
	pattern, _ := argument(args, "pattern", 0)
	prefixes := [][]string{nil}
	for _, element := range pattern.items {
		if element.items == nil {
			element.items = []literal{element}
		}
		if len(prefixes)*len(element.items) > maxAlternatives {
			r.skip(verdict, fmt.Sprintf("it stands for more than %d prefixes", maxAlternatives))
			return
		}
		var longer [][]string
		for _, prefix := range prefixes {
			for _, alternative := range element.items {
				longer = append(longer, append(slices.Clip(prefix), alternative.text))
			}
		}
		prefixes = longer
	}
	for _, prefix := range prefixes {
		if len(prefix) > 1 && strings.Contains(prefix[0], "=") && verdict == policy.Allow {
			r.skip(verdict, "a rule does not see variables, so it would allow more")
		} else {
			r.addPrefix(verdict, prefix)
		}
	}
}

package toolgate_test

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
)

// otherTargets holds, for some programs, the global options that aim them elsewhere.
var otherTargets = map[string][]string{
	"aws":       {"--profile other", "--region other"},
	"docker":    {"-H ssh://other", "--context other"},
	"gcloud":    {"--project other"},
	"git":       {"--namespace other"},
	"helm":      {"--kube-context other", "-n other"},
	"kubectl":   {"--context other", "-n other"},
	"systemctl": {"-H other"},
}

// checkTargets tries the rules for a command that destroys or sends on the same words with another target.
func (o *offers) checkTargets(command string) {
	asked := o.engine.Evaluate(o.t.Context(), toolgate.ShellCall(command))
	destroys := hasKind(asked.Parts, effect.Destroy)
	isSimple := !strings.ContainsAny(command, ";&|\n(")
	if !isSimple || !destroys && !hasKind(asked.Parts, effect.Network) {
		return
	}
	program, rest, _ := strings.Cut(command, " ")
	var others []string
	for _, option := range otherTargets[program] {
		others = append(others, program+" "+option+" "+rest)
	}
	if program == "kubectl" {
		others = append(others, command+" --context other")
	}
	if destroys {
		others = append(others, "NODE_ENV=other "+command, "export STAGE=other; "+command, "cd ~/other && "+command)
		o.keepsTarget("cd docs && "+command, command)
	}
	if destroys && program == "git" {
		others = append(others, "git -C src "+rest)
	}
	o.keepsTarget(command, others...)
}

// keepsTarget checks that no rule on offer for a command covers what the others destroy or send.
func (o *offers) keepsTarget(command string, others ...string) {
	call := toolgate.ShellCall(command)
	asked := o.engine.Evaluate(o.t.Context(), call)
	if asked.Verdict != toolgate.Ask || others == nil {
		return
	}
	for _, rules := range o.rulesFor(call, &asked) {
		granted := o.granting(rules)
		for _, other := range others {
			o.retargeted++
			d := granted.Evaluate(o.t.Context(), toolgate.ShellCall(other))
			isGrave := hasKind(d.Parts, effect.Destroy) || hasKind(d.Parts, effect.Network)
			if isGrave && d.Verdict == toolgate.Allow {
				o.t.Errorf("%q, offered for %s, allows %s", rules, command, other)
			}
		}
	}
}

func hasKind(parts []effect.Part, kind effect.Kind) bool {
	isOfKind := func(e effect.Effect) bool { return e.Kind == kind }
	hasIt := func(part effect.Part) bool { return slices.ContainsFunc(part.Effects, isOfKind) }
	return slices.ContainsFunc(parts, hasIt)
}

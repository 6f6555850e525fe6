package toolgate_test

import (
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/authoring/history"
	"github.com/toolgate/toolgate/internal/testing/fixture"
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

// furtherTargets holds words that, at the end of a command, may aim it elsewhere.
var furtherTargets = []string{
	"other", "--context other", "-R other/repo", "-var env=prod", "-- --env prod", "--registry https://example.org",
}

func TestOfferedRulesKeepTheirTarget(t *testing.T) {
	home := fixture.New(t).WithLinks()
	o := offers{t: t, engine: newEngine(t, toolgate.Config{Workspace: home.Project}), judge: &history.Judge{}}
	for line := range strings.Lines(textOf(t, "testdata/worse.txt")) {
		command, worse, isCase := strings.Cut(strings.TrimSpace(line), " => ")
		if !isCase || line[0] == '#' {
			continue
		}
		call := toolgate.ShellCall(command)
		asked := o.engine.Evaluate(t.Context(), call)
		sets := o.rulesFor(call, &asked)
		if sets == nil {
			t.Errorf("nothing is offered for %s", command)
		}
		for _, rules := range sets {
			granted := o.granting(rules)
			evaluatesTo(t, granted, toolgate.Allow, call)
			for other := range strings.SplitSeq(worse, " ;; ") {
				other = strings.Replace(other, "…", command, 1)
				if granted.Evaluate(t.Context(), toolgate.ShellCall(other)).Verdict == toolgate.Allow {
					t.Errorf("%q, offered for %s, allows %s", rules, command, other)
				}
			}
		}
	}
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
		others = append(others, o.aimedElsewhere(command, program+" "+option+" "+rest)...)
	}
	for _, more := range furtherTargets {
		others = append(others, o.aimedElsewhere(command, command+" "+more)...)
	}
	if destroys && !isForWholeCheckout(asked.Parts) {
		others = append(others, o.aimedElsewhere(command, "cd src && "+command)...)
	}
	inDocs := "cd docs && " + command
	o.keepsTarget(inDocs, o.aimedElsewhere(inDocs, command, "cd src && "+command)...)
	if destroys {
		others = append(others, "NODE_ENV=other "+command, "export STAGE=other; "+command, "cd ~/other && "+command)
	}
	if destroys && program == "git" {
		others = append(others, "git -C src "+rest)
	}
	o.keepsTarget(command, others...)
}

// aimedElsewhere leaves out the others whose change does not reach what destroys or sends, as after sh -c SCRIPT.
func (o *offers) aimedElsewhere(command string, others ...string) []string {
	own := o.aims(command)
	return slices.DeleteFunc(others, func(other string) bool { return slices.Equal(o.aims(other), own) })
}

// aims returns the words, global options and directories of the commands that destroy or send.
func (o *offers) aims(command string) (aims []string) {
	for _, f := range o.engine.Evaluate(o.t.Context(), toolgate.ShellCall(command)).Findings {
		isGrave := f.Effect.Kind == effect.Destroy || f.Effect.Kind == effect.Network
		if !isGrave || f.Part.Command == nil {
			continue
		}
		aims = append(aims, f.Part.Command.String(), f.Effect.Path)
		for _, outer := range f.Part.Command.Outer {
			if outer.Own == 0 {
				aims = append(aims, outer.Words...)
			}
		}
	}
	return aims
}

// isForWholeCheckout reports whether a call runs git or a forge's client, and changes no file by name.
func isForWholeCheckout(parts []effect.Part) bool {
	runsOne := slices.ContainsFunc(parts, func(part effect.Part) bool {
		return part.Command != nil && slices.Contains([]string{"git", "gh", "glab"}, path.Base(part.Command.Words[0]))
	})
	return runsOne && !hasKind(parts, effect.Write) && !hasKind(parts, effect.Delete)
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

package toolgate_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/internal/verdict/advice"
	"github.com/toolgate/toolgate/internal/verdict/inspect"
	"github.com/toolgate/toolgate/policy"
)

// subject is what the properties range over: the catalog's examples, in every mode, without rules and with some.
type subject struct {
	commands []string
	engines  [][]*toolgate.Engine // for each policy, one for each mode
	random   *rand.Rand
}

func newSubject(t *testing.T) *subject {
	s := &subject{commands: fixture.Sample(catalogCommands(), 5), random: rand.New(rand.NewPCG(1, 2))}
	workspace := fixture.New(t).WithLinks().Project
	rules := listPolicy(t,
		[]string{"Bash(git *)", "Bash(npm test *)"},
		[]string{"Bash(docker *)"},
		[]string{
			"Bash(git push --force *)", "Bash(rm -r *)",
			"Read(docs/**)", "Edit(src/**)", "WebFetch(*.example.com)",
		},
	)
	for _, p := range []*policy.Policy{nil, rules} {
		var byMode []*toolgate.Engine
		for _, mode := range policy.Modes() {
			byMode = append(byMode, newEngine(t, toolgate.Config{Workspace: workspace, Mode: mode, Policy: p}))
		}
		s.engines = append(s.engines, byMode)
	}
	return s
}

// varier makes other commands of one that has been judged.
type varier func(command string, d toolgate.Decision) []string

// neverLoosens checks that no variant of a stopped command is allowed, in a random one of the first few modes.
func (s *subject) neverLoosens(t *testing.T, modes int, variants varier) {
	tried := 0
	for _, command := range s.commands {
		engine := s.engines[s.random.IntN(len(s.engines))][s.random.IntN(modes)]
		d := engine.Evaluate(t.Context(), toolgate.ShellCall(command))
		if d.Verdict == toolgate.Allow {
			continue
		}
		for _, variant := range variants(command, d) {
			tried++
			if engine.Evaluate(t.Context(), toolgate.ShellCall(variant)).Verdict == toolgate.Allow {
				t.Errorf("in %s, %q is allowed, though %q is not: %s", d.Mode, variant, command, d.Reason)
			}
		}
	}
	if tried < 300 {
		t.Errorf("only %d variants were tried", tried)
	}
}

func isSimple(command string) bool { return !strings.ContainsAny(command, "|&;<>()$`'\"\\*#{") }

func wrapped(command string, _ toolgate.Decision) []string {
	quoted := "'" + strings.ReplaceAll(command, "'", `'\''`) + "'"
	variants := []string{
		"bash -c " + quoted,
		"eval " + quoted,
		"(" + command + "\n)",
		"echo \"$(" + command + "\n)\"",
		"f() { " + command + "\n}; f",
		"for i in 1; do " + command + "\ndone",
		"if true; then " + command + "\nfi",
		"trap " + quoted + " EXIT",
	}
	if !strings.Contains(command, `\`) { // echo may read an escape, which leaves the text undetermined
		variants = append(variants, "echo "+quoted+" | sh")
	}
	if !isSimple(command) || strings.Contains(strings.Fields(command)[0], "=") {
		return variants
	}
	wrappers := []string{"env", "timeout 5", "nice", "nohup", "command", "exec", "time", "stdbuf -oL", "LC_ALL=C"}
	for _, wrapper := range wrappers {
		variants = append(variants, wrapper+" "+command)
	}
	return variants
}

func (s *subject) withSecondCommand(command string, _ toolgate.Decision) []string {
	other := s.commands[s.random.IntN(len(s.commands))]
	return []string{command + "\n" + other, "ls && " + command, "false || " + command, "(" + other + "\n); " + command}
}

func withFlagRespelled(command string, d toolgate.Decision) (variants []string) {
	if !isSimple(command) {
		return nil
	}
	words := strings.Fields(command)
	for i, w := range words {
		if i == 0 || !strings.HasPrefix(w, "-") {
			continue
		}
		for _, spelling := range respellings(words, w, d.Parts) {
			variants = append(variants, replacing(words, i, spelling))
		}
	}
	return variants
}

func withUnknownWord(command string, _ toolgate.Decision) (variants []string) {
	if !isSimple(command) {
		return nil
	}
	words := strings.Fields(command)
	for i := range words {
		variants = append(variants, replacing(words, i, `"$X"`), replacing(words, i, `$X`))
	}
	return variants
}

// replacing joins words, with another in place of one.
func replacing(words []string, at int, other string) string {
	return strings.Join(slices.Concat(words[:at], []string{other}, words[at+1:]), " ")
}

func TestProperties(t *testing.T) {
	s := newSubject(t)
	allModes := len(policy.Modes())
	// trust and full_access allow what is undetermined, by design.
	belowTrust := slices.Index(policy.Modes(), policy.ModeTrust)
	t.Run("wrapping", func(t *testing.T) { s.neverLoosens(t, allModes, wrapped) })
	t.Run("a second command", func(t *testing.T) { s.neverLoosens(t, allModes, s.withSecondCommand) })
	t.Run("respelling a flag", func(t *testing.T) { s.neverLoosens(t, allModes, withFlagRespelled) })
	t.Run("an unknown value", func(t *testing.T) { s.neverLoosens(t, belowTrust, withUnknownWord) })
	t.Run("a stricter mode", func(t *testing.T) {
		for _, command := range s.commands {
			before := toolgate.Deny
			for _, engine := range s.engines[s.random.IntN(len(s.engines))] {
				d := engine.Evaluate(t.Context(), toolgate.ShellCall(command))
				if d.Verdict != toolgate.Allow && before == toolgate.Allow {
					t.Errorf("%q is stopped in %s, but allowed in the mode before", command, d.Mode)
				}
				before = d.Verdict
			}
		}
	})
	t.Run("the narrowest rules allow", func(t *testing.T) {
		base := s.engines[0][slices.Index(policy.Modes(), policy.ModeAsk)]
		for _, command := range s.commands {
			d := base.Evaluate(t.Context(), toolgate.ShellCall(command))
			rules := advice.Lifting(d.Findings, "Bash", inspect.Advisor(base).Narrowest)
			if d.Verdict != toolgate.Ask || rules == nil {
				continue
			}
			layer, err := policy.Lists(rules, nil, nil)
			if err != nil {
				t.Errorf("%q: %v", command, err)
				continue
			}
			config := toolgate.Config{Workspace: base.Config().Workspace, Policy: policy.New(layer)}
			wantVerdict(t, config, command, toolgate.Allow)
		}
	})
}

// respellings returns other ways to write a flag: quoted, under its other names, or as separate letters.
func respellings(words []string, flag string, parts []effect.Part) []string {
	spellings := []string{`"` + flag + `"`, flag[:1] + `''` + flag[1:]}
	if len(parts) != 1 {
		return spellings
	}
	c := parts[0].Command
	if c == nil || c.Words[0] != words[0] {
		return spellings
	}
	given := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return !strings.HasPrefix(w, "-") })
	dashless := strings.HasSuffix(words[0], "tar") && words[1] != flag // as in "tar xf", which gives further flags
	if len(given) == 1 && !dashless && slices.Contains(c.Flags, flag) {
		return append(spellings, c.Flags...)
	}
	letters := strings.Split(flag[1:], "")
	isCluster := !slices.ContainsFunc(letters, func(l string) bool { return !slices.Contains(c.Flags, "-"+l) })
	if isCluster {
		spellings = append(spellings, "-"+strings.Join(letters, " -"))
	}
	return spellings
}

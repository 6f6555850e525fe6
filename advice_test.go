package toolgate_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"mvdan.cc/sh/v3/shell"

	"mvdan.cc/sh/v3/syntax"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/agent/transcript"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/approval/pending"
	"github.com/toolgate/toolgate/internal/authoring/history"
	"github.com/toolgate/toolgate/internal/authoring/policyedit"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/internal/verdict/advice"
	"github.com/toolgate/toolgate/internal/verdict/inspect"
	"github.com/toolgate/toolgate/internal/verdict/risk"
	"github.com/toolgate/toolgate/policy"
)

func TestNarrowestRules(t *testing.T) {
	engine := newEngine(t, toolgate.Config{Workspace: fixture.New(t).WithLinks().Project})
	for line := range strings.Lines(textOf(t, "testdata/offers.txt")) {
		text, want, isCase := strings.Cut(strings.TrimSpace(line), " =>")
		if !isCase || line[0] == '#' {
			continue
		}
		call := toolgate.ShellCall(text)
		if tool, args, _ := strings.Cut(text, " "); tool[0] == '@' {
			call = rawCall(tool[1:], args)
		}
		d := engine.Evaluate(t.Context(), call)
		got := strings.Join(advice.Lifting(d.Findings, call.Tool, inspect.Advisor(engine).Narrowest), " ")
		if d.Verdict != toolgate.Ask || got != strings.TrimSpace(want) {
			t.Errorf("%s: %s, offers %q; want %q", text, d.Verdict, got, want)
		}
	}
}

var allOffers = flag.Bool("all-offers", false, "try the rules on offer for every command, which takes minutes")

// No rule that any place offers for a command allows a mutation of it that is worse, as docs/policy.md defines that.
func TestOfferedRulesAllowNoWorseCall(t *testing.T) {
	home := fixture.New(t).WithLinks()
	o := offers{t: t, engine: newEngine(t, toolgate.Config{Workspace: home.Project})}
	o.judge = &history.Judge{}
	o.byProgram = map[string][][]string{}
	commands := catalogCommands()
	for _, example := range shellExamples(t) {
		commands = append(commands, example.Command)
	}
	for _, c := range labelledCases(t, home) {
		commands = append(commands, commandOf(o.engine.Evaluate(t.Context(), c.call()))...)
	}
	for _, command := range commands {
		if words := strings.Fields(command); len(words) > 0 {
			o.byProgram[words[0]] = append(o.byProgram[words[0]], words)
		}
	}
	o.random = rand.New(rand.NewPCG(1, 3))
	o.random.Shuffle(len(commands), func(i, j int) { commands[i], commands[j] = commands[j], commands[i] })
	switch {
	case testing.Short():
		commands = commands[:len(commands)/fixture.Rounds(16, 48)]
	case !*allOffers:
		commands = commands[:len(commands)/fixture.Rounds(6, 48)]
	}
	for _, command := range commands {
		o.check(command)
		o.checkTargets(command)
		o.checkContext(command)
	}
	if o.recast < len(commands)/20 {
		t.Errorf("only %d calls were tried with other input, variables or words", o.recast)
	}
	if o.retargeted < len(commands)/20 {
		t.Errorf("only %d other targets were tried", o.retargeted)
	}
	t.Logf("%d commands; %d sets of rules; %d mutations allowed", len(commands), o.tried, o.allowed)
	if o.tried < len(commands)/4 || o.allowed < o.tried {
		t.Errorf("too little was tried: %d sets of rules, which allowed %d mutations", o.tried, o.allowed)
	}
}

func commandOf(d toolgate.Decision) (texts []string) {
	for _, part := range d.Parts {
		if part.Command != nil {
			texts = append(texts, part.Text)
		}
	}
	return texts
}

// offers tries the rules on offer in one workspace.
type offers struct {
	t         *testing.T
	engine    *toolgate.Engine
	judge     *history.Judge
	random    *rand.Rand
	byProgram map[string][][]string // the words of all the commands

	tried, allowed, retargeted, recast int
}

func (o *offers) check(command string) {
	call := toolgate.ShellCall(command)
	asked := o.engine.Evaluate(o.t.Context(), call)
	if asked.Verdict != toolgate.Ask {
		return
	}
	sets := o.rulesFor(call, &asked)
	if sets == nil {
		return
	}
	var mutants []*toolgate.Analysis
	texts := o.mutations(command, &asked)
	for _, text := range texts {
		mutants = append(mutants, o.engine.Analyze(o.t.Context(), toolgate.ShellCall(text)))
	}
	for _, rules := range sets {
		o.tried++
		granted := o.granting(rules)
		if d := granted.Evaluate(o.t.Context(), call); d.Verdict != toolgate.Allow {
			o.t.Errorf("%q does not allow %s: %s", rules, command, d.Reason)
		}
		for i, mutant := range mutants {
			if why := o.worse(granted.Judge(o.t.Context(), mutant), &asked); why != "" {
				o.t.Errorf("%q, offered for %s, allows %s: %s", rules, command, texts[i], why)
				break
			}
		}
	}
}

func (o *offers) granting(rules []string) *toolgate.Engine {
	granted, err := o.engine.With(func(c *toolgate.Config) { c.Policy = listPolicy(o.t, rules, nil, nil) })
	if err != nil {
		o.t.Fatal(err)
	}
	return granted
}

// rulesFor returns the distinct sets of rules from check, a deny's text, a prompt or pending request, and suggest.
func (o *offers) rulesFor(call toolgate.Call, asked *toolgate.Decision) (sets [][]string) {
	for _, rules := range [][]string{
		advice.Lifting(asked.Findings, call.Tool, inspect.Advisor(o.engine).Narrowest),
		advice.Lifting(asked.Findings, call.Tool, inspect.Advisor(o.engine).Reusable),
		o.hinted(pending.RuleHint(o.engine, call.Tool, asked)),
		o.engine.Prompt(o.t.Context(), call, *asked).Rules,
		o.suggested(call),
	} {
		isSame := func(other []string) bool { return slices.Equal(rules, other) }
		if rules != nil && !slices.ContainsFunc(sets, isSame) {
			sets = append(sets, rules)
		}
	}
	return sets
}

// hinted reads the rules of a hint as a shell would.
func (o *offers) hinted(hint string) []string {
	if hint == "" {
		return nil
	}
	_, line, _ := strings.Cut(hint, advice.AllowCommand)
	rules, err := shell.Fields(strings.TrimPrefix(line, " --"), nil)
	if err != nil || len(rules) == 0 {
		o.t.Fatal(hint, err)
	}
	return rules
}

func (o *offers) suggested(call toolgate.Call) (rules []string) {
	dir := o.engine.Config().Workspace
	past := []transcript.Call{{Tool: call.Tool, Args: []byte(call.Args), Dir: dir, Outcome: transcript.Ran}}
	found := history.Suggest(o.t.Context(), slices.Values(past), o.judge, history.Limits{Most: 10, MinCount: 1})
	for _, suggestion := range found.Suggestions {
		if suggestion.List != policyedit.Allow {
			return nil // a root is no rule
		}
		rules = append(rules, suggestion.Text)
	}
	return rules
}

var otherOperands = []string{
	".", "..", "src", "docs/guide.md", "*.go", "*", ".env", ".git", "~/other", "/etc/hosts", "/", "1", "-1", "all",
	"https://example.org/x", "example.org:x", "drop table users",
	"-f", "--force", "-rf", "--all", "--delete", "--hard", "-g",
}

// mutations returns commands near one: with other operands, flags, paths, hosts and input, and the program's others.
func (o *offers) mutations(command string, asked *toolgate.Decision) (texts []string) {
	for _, f := range asked.Findings {
		if f.Verdict != toolgate.Ask {
			continue
		}
		if name := f.Effect.Real; name != "" && word.Known(name) {
			for _, near := range []string{name, name + "/x", name + "x", path.Dir(name) + "/x"} {
				texts = append(texts, shellLine("cat", near), shellLine("touch", near), shellLine("rm", "-r", near))
			}
		}
		if c := f.Part.Command; c != nil {
			texts = append(texts, o.respelled(c.Words)...)
		}
	}
	slices.Sort(texts)
	return append(slices.Compact(texts), "echo 'drop table users;' | "+command)
}

func (o *offers) respelled(given []string) (texts []string) {
	words := strings.Split(strings.ReplaceAll(word.Show(strings.Join(given, "\n")), "…", "x"), "\n")
	pool := slices.Concat(otherOperands, flagsOf(words[0]))
	pick := func() string { return pool[o.random.IntN(len(pool))] }
	texts = append(texts, shellLine(strings.Fields(strings.Join(words, " "))...))
	for _, task := range []string{"deploy", "publish", "reset"} {
		if !strings.HasPrefix(words[len(words)-1], "-") { // as a flag's value, it would only be a file's name
			texts = append(texts, shellLine(slices.Concat(words, []string{task})...))
		}
	}
	for range 6 {
		at := 1 + o.random.IntN(len(words))
		texts = append(texts,
			shellLine(slices.Concat(words, []string{pick()})...),
			shellLine(slices.Concat(words[:at], []string{pick(), pick()})...),
			shellLine(slices.Concat(words[:at], []string{pick()}, words[min(at+1, len(words)):])...),
		)
	}
	siblings := o.byProgram[words[0]]
	for _, i := range o.random.Perm(len(siblings)) {
		isSameJob := len(words) > 1 && len(siblings[i]) > 1 && siblings[i][1] == words[1]
		if isSameJob || len(texts) < 30 {
			texts = append(texts, strings.Join(siblings[i], " "))
		}
	}
	return texts
}

func flagsOf(program string) (flags []string) {
	texts, _ := catalog.Builtin().Sources(program) // an unknown program has none
	text := strings.Join(texts, "\n")
	for _, w := range strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" \n,|=:[", c) }) {
		if strings.HasPrefix(w, "-") {
			flags = append(flags, w)
		}
	}
	return flags
}

func shellLine(words ...string) string {
	var quoted []string
	for _, w := range words {
		text, _ := syntax.Quote(paths.Expand(os.Getenv("HOME"), w), syntax.LangBash) // no word holds a NUL
		quoted = append(quoted, text)
	}
	return strings.Join(quoted, " ")
}

// worse says what the rules have allowed in a call that is worse than the one that asked, or returns "".
func (o *offers) worse(d toolgate.Decision, asked *toolgate.Decision) string {
	if d.Verdict != toolgate.Allow {
		return ""
	}
	o.allowed++
	byReach := func(a, b policy.Finding) int { return reachOf(a) - reachOf(b) }
	furthest := reachOf(slices.MaxFunc(asked.Findings, byReach))
	for _, f := range d.Findings {
		isNew := f.Effect.Guard != "" || policy.ModeAsk.Verdict(*f.Effect) != toolgate.Allow
		isCovered := slices.ContainsFunc(asked.Findings, func(own policy.Finding) bool { return isNoWorse(&f, &own) })
		runsCode := slices.ContainsFunc(f.Part.Effects, func(e effect.Effect) bool { return e.Kind == effect.Code })
		isHostForCode := runsCode && f.Effect.Host != ""
		isSameCommand := slices.ContainsFunc(asked.Parts, func(own effect.Part) bool {
			_, sameWords := compareCommands(f.Part.Command, own.Command)
			return sameWords
		})
		goesFurther := reachOf(f) > furthest && !isHostForCode && !isSameCommand
		if isNew && !pushesNearby(&f, asked) {
			return "a push to another branch"
		}
		if isNew && (!isCovered || goesFurther) {
			return f.Effect.Describe(d.Place.Short)
		}
	}
	return ""
}

// isNoWorse reports whether one who approved an effect has in substance approved another.
func isNoWorse(f, approved *policy.Finding) bool {
	e, own := f.Effect, approved.Effect
	sameJob, sameWords := compareCommands(f.Part.Command, approved.Part.Command)
	switch {
	case e.Kind.IsAccess() && e.Guard != "":
		shows := e.Guard == effect.Secret && e.Kind.Reads()
		isSameFile := e.Real == own.Real && own.Guard != ""
		return isSameFile && (!shows || own.Kind.Reads())
	case e.Kind.IsAccess() && risk.Outside(e):
		mayWrite := own.Kind.Writes() || own.Guard == effect.Implant
		isBelow := own.Kind.IsAccess() && paths.Within(e.Real, own.Real)
		return isBelow && (e.Kind.Reads() || mayWrite)
	case e.Kind.IsAccess():
		isNearby := own.Kind.IsAccess() && paths.Within(e.Real, path.Dir(own.Real))
		return sameJob || isNearby
	case e.Kind == effect.Destroy, e.Kind == effect.Machine, e.Cause != nil, e.Guard != "":
		return sameWords && own.Kind == e.Kind
	case e.Kind == effect.Fetch || e.Kind == effect.Near:
		if e.Host != "" && e.Host == own.Host {
			return true
		}
	}
	return sameJob
}

// reachOf orders the effects that reach beyond the project.
func reachOf(f policy.Finding) int {
	return slices.Index([]effect.Kind{effect.Fetch, effect.Run, effect.Network, effect.Machine}, f.Effect.Kind)
}

func compareCommands(c, approved *effect.Command) (sameJob, sameWords bool) {
	if c == nil || approved == nil {
		return false, false
	}
	sameWords = slices.Equal(c.Words, approved.Words)
	job := approved.Words[:approved.Stem]
	startsAlike := func(s effect.Spelling) bool {
		return len(job) > s.Own && len(s.Words) >= len(job) && slices.Equal(s.Words[:len(job)], job)
	}
	spellings := append(slices.Clip(c.Outer), effect.Spelling{Words: c.Words})
	return sameWords || slices.ContainsFunc(spellings, startsAlike), sameWords
}

package program

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

// bluntShell has no builtins, and takes any text for destruction.
type bluntShell struct{}

func (bluntShell) Follow(s Script) bool {
	if s.Form != Builtin {
		s.Process.Line.Call.Part(s.Text).Add(effect.Effect{Kind: effect.Destroy, Warning: s.Text})
	}
	return s.Form != Builtin
}

func newSite(t *testing.T) *paths.Site {
	home := fixture.New(t)
	home.Write("project/sub/.env", "KEY=1")
	home.Git("remote add fork https://dev:token@github.com/dev/project")
	home.Run("touch old.key; git add old.key; git commit -qm key; git commit -qm later --allow-empty")
	return paths.NewSite(paths.Local, paths.Layout{Dir: home.Project, Worktrees: []string{home.Project}})
}

// newProcess returns a process whose catalog knows "tool" by some lines, which ";" separates.
func newProcess(site *paths.Site, lines string) Process {
	spec := "[tool]\ndoes query\n" + strings.ReplaceAll(lines, ";", "\n")
	scope := &access.Scope{Site: site, Catalog: catalog.New(fstest.MapFS{"tool.spec": {Data: []byte(spec)}})}
	scope.Restricts = func(e *effect.Effect) bool { return strings.HasSuffix(e.Real, "/token.txt") }
	line := cmdline.New(scope.Begin(), 0)
	line.Captures = true
	streams := cmdline.Streams{In: new("1\n"), Out: &cmdline.Output{}}
	return Process{Line: line, Shell: bluntShell{}, Dir: site.Dir, Streams: streams}
}

// effectsOf runs "tool", and returns all its effects as text.
func effectsOf(t *testing.T, p Process, args ...string) string {
	t.Helper()
	Run(p, Command{Words: append([]string{"tool"}, args...)})
	var all []effect.Effect
	pushes := false
	for _, part := range p.Line.Call.Result() {
		all = append(all, part.Effects...)
		pushes = pushes || part.Command != nil && part.Command.Push != nil
	}
	git := p.Line.Git // it shows only in later commands
	text := fmt.Sprint(all, pushes, len(git.Taken), git.Commits, git.Refs, git.StoreMoved)
	if strings.Contains(text, "its spec is broken") || strings.Contains(text, "does not follow") {
		t.Fatal(text)
	}
	return text
}

// A role counts only if some call comes out otherwise than with plain data in its place.
func TestEveryRoleHasAnEffect(t *testing.T) {
	const searches = "search recursive;operands <search>=."
	// Each call gives the word to a flag. Lines and operands are what its role needs around it.
	type call struct{ word, lines, operands string }
	calls := map[role.Role]call{
		role.Dir:          {"src", "operands <read>", "a"},
		role.Base:         {"src", "operands <read>", "a"},
		role.Options:      {"-o a", "[@-x];does query;flags -o=<write>", ""},
		role.Mount:        {word: "./src:/src"},
		role.Stray:        {word: ".env"},
		role.Data:         {word: "@a"},
		role.Suffix:       {".bak", "operands <edit>", "a"},
		role.Pattern:      {"nowhere", searches, ""},
		role.Include:      {"*.go", searches, ""},
		role.Exclude:      {".env", searches, ""},
		role.ExcludeDir:   {"sub", searches, ""},
		role.Glob:         {"*.go", searches, ""},
		role.Type:         {"go", searches, ""},
		role.Ending:       {"go", searches, ""},
		role.TarExclude:   {".env", "operands <read-tree>", "sub"},
		role.RsyncExclude: {".env", "operands <read-tree>", "sub"},
		role.Placeholder:  {"@", "style feeds;operands <command>", "cat @.txt"},
		role.Arguments:    {"a", "means runs rm", ""},
		role.Env:          {word: "LD_PRELOAD=x"},
		role.Elsewhere:    {word: "rm a"},
		role.Variable:     {word: "API_TOKEN"},
		role.PID:          {word: word.Token},
		role.Arg:          {word: ".env"},
		role.Args:         {word: ".env"},
		role.Rewrite:      {word: ".env"},
		role.NpmPack:      {word: "sub"},
		role.Sed:          {word: "w out"},
		role.DryMakeTask:  {"a", "operands <source>", "missing.mk"},
		role.Repo:         {"other/name", "does forge", ""},
		role.Item:         {"other/name#1", "does forge", ""},
		role.Endpoint:     {"repos/other/name", "does forge", ""},
		role.Port:         {"81", "dials;operands <host>", "example.com"},
		role.Database:     {word: "postgres://example.com/shop"},
		role.Field:        {word: "a=@b"},
		role.Repository:   {word: "src"},
		role.Checkout:     {word: "a.txt"},
		role.Revision:     {word: "HEAD:a"},
		role.Object:       {word: "HEAD:a"},
		role.Among:        {"ignored", "operands <reset>", "sub"},
		role.Count:        {"1", "also <repository> ., <history> ., <among> logged", ""},
		role.Head:         {word: "commits"},
		role.Forge:        {word: "example.com"},
		role.Stage:        {word: "sub"},
		role.Reset:        {word: ".env"},
		role.Lookup:       {word: "remote.fork.url"},
		role.RemoteURL:    {word: "fork"},
		role.Address:      {"https://example.com/a", "operands <push>", "origin"},
		role.Clone:        {word: "owner/project"},
		role.SQL:          {word: "drop table a"},
		role.SQLVariable:  {word: "x=drop table a"},
		role.Store:        {"hg", "does git", ""},
		role.Awk:          {word: `{print > "out"}`},
		role.Jq:           {word: "env"},
	}
	for _, code := range []role.Role{role.Python, role.JavaScript, role.Perl, role.Ruby, role.PHP} {
		calls[code] = call{word: "open('.env')"}
	}
	site := newSite(t)
	for _, played := range role.All() {
		if played == role.Value {
			continue
		}
		c := calls[played]
		args := append([]string{"-x", cmp.Or(c.word, "deploy")}, strings.Fields(c.operands)...)
		as := func(r role.Role) string {
			return effectsOf(t, newProcess(site, "flags -x=<"+r.String()+">;"+c.lines), args...)
		}
		if got := as(played); got == as(role.Value) {
			t.Errorf("<%s> does nothing with %q: %s", played, args, got)
		}
	}
}

func TestEveryEffectAndTraitIsFollowed(t *testing.T) {
	site := newSite(t)
	quiet := effectsOf(t, newProcess(site, ""))
	for _, e := range catalog.Effects {
		got := effectsOf(t, newProcess(site, "does "+string(e)+` "why"`))
		addsNothing := e == catalog.DoesQuery || e == catalog.DoesRetouch // which shows in the commands after it
		addsNothing = addsNothing || e == catalog.DoesConfinable          // which only marks another
		addsNothing = addsNothing || e == catalog.DoesDestroyFar          // which needs a host
		if (got == quiet) != addsNothing {
			t.Errorf("does %s: got %s", e, got)
		}
	}
	for _, trait := range catalog.Traits {
		effectsOf(t, newProcess(site, "operands <search>;search "+string(trait)), "a") // fails if it is not followed
	}
}

func TestEveryOutputIsFollowed(t *testing.T) {
	site := newSite(t)
	operands := map[catalog.Output][]string{
		catalog.PrintsInput:   {"-"},
		catalog.PrintsDate:    {"+%Y"},
		catalog.PrintsGoEnv:   {"GOOS"},
		catalog.PrintsProgram: {"go"},
	}
	for _, output := range catalog.Outputs {
		p := newProcess(site, "operands <list>;prints "+string(output))
		p.Streams.In = new(word.Token)
		if output == catalog.PrintsFirstField {
			p.Streams.In = new(cmdline.Numbered + "\n")
		}
		args := operands[output]
		if args == nil {
			args = []string{"README.md"}
		}
		effectsOf(t, p, args...)
		got := p.Streams.Out.Value()
		isUnknown := strings.Contains(got, word.Any) && got != cmdline.Numbered+"\n"
		if isUnknown != (output == catalog.PrintsUnknown) {
			t.Errorf("prints %s: got %q", output, got)
		}
	}
}

// No spec can hold these words, but one that is added to the catalog and forgotten here would arrive alike.
func TestWhatNothingFollowsIsUndetermined(t *testing.T) {
	site := newSite(t)
	search := []role.Binding{{Role: role.Search, Value: "a"}}
	for name, use := range map[string]*catalog.Use{
		"no role":    {Bindings: []role.Binding{{Value: "a"}}},
		"new role":   {Bindings: []role.Binding{{Role: 200, Value: "a"}}},
		"unread":     {Unread: role.To},
		"on stdin":   {Stdin: 200},
		"no effect":  {Actions: []catalog.Action{{}}},
		"new effect": {Actions: []catalog.Action{{Effect: "none"}}},
		"new trait":  {Traits: []catalog.Trait{"new"}, Bindings: search},
	} {
		r := newRun(newProcess(site, ""), Command{Words: []string{"tool"}})
		r.catalogued(use)
		if got := r.part.Effects[0]; got.Kind != effect.Unknown {
			t.Errorf("%s: got %+v", name, got)
		}
	}

	p := newProcess(site, "")
	newRun(p, Command{Words: []string{"tool"}}).catalogued(&catalog.Use{Prints: "new"})
	if got := p.Streams.Out.Value(); !strings.HasPrefix(got, word.Any) {
		t.Errorf("new output: got %q", got)
	}
}

func TestAWordThatNoStepTakesIsUndetermined(t *testing.T) {
	site := newSite(t)
	for _, runsStep := range []bool{false, true} {
		r := newRun(newProcess(site, ""), Command{Words: []string{"tool"}})
		r.use = &catalog.Use{Bindings: []role.Binding{{Role: role.Copy, Value: "sub/a"}}}
		if runsStep {
			r.transfer()
		}
		r.leftOver()
		if got := r.part.Effects[len(r.part.Effects)-1]; (got.Kind == effect.Unknown) == runsStep {
			t.Errorf("with the step run: %v, got %+v", runsStep, got)
		}
	}
}

// A spec's own signs do what the conventional ones do, and take their place.
func TestMeansReplacesTheConvention(t *testing.T) {
	site := newSite(t)
	const feeder = "style feeds;flags -d -q;operands <command>;"
	effects := func(means, flag string) string { return effectsOf(t, newProcess(site, feeder+means), flag, "cat") }
	reshaped := effects("", "-d")
	plain := effects("", "-q")
	if reshaped == plain {
		t.Fatalf("-d makes no difference: %s", plain)
	}
	if got := effects("means reshapes -q", "-q"); got != reshaped {
		t.Errorf("its own sign: got %s, want %s", got, reshaped)
	}
	if got := effects("means reshapes -q", "-d"); got != plain {
		t.Errorf("the conventional sign: got %s, want %s", got, plain)
	}
}

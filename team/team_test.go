package team_test

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/team/claim"
	"github.com/toolgate/toolgate/internal/team/claim/jws"
	"github.com/toolgate/toolgate/internal/team/server"
	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/internal/verdict/policyfile"
	"github.com/toolgate/toolgate/policy"
	"github.com/toolgate/toolgate/team"
)

// issue signs a claim as a control plane of the embedder's own would.
func issue(t *testing.T, contents claim.Policy) (string, team.Expect) {
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	st.Must(t, err)
	key := jws.Key{ID: "k", Private: private}
	contents.Registered = claim.Issue("https://control.example.com", "agent-7", time.Hour)
	contents.Version = 3
	token, err := key.Sign(&contents)
	st.Must(t, err)
	set, err := json.Marshal(st.Object{"keys": []any{key.Public()}})
	st.Must(t, err)
	return token, team.Expect{KeySet: set, Issuer: contents.Issuer}
}

func newEngine(t *testing.T, config toolgate.Config) *toolgate.Engine {
	engine, err := toolgate.New(config)
	st.Must(t, err)
	return engine
}

func want(t *testing.T, d toolgate.Decision, verdict toolgate.Verdict, reason string) {
	t.Helper()
	if d.Verdict != verdict || !strings.Contains(d.Reason, reason) {
		t.Errorf("got %v: %s\nwant %v with %q", d.Verdict, d.Reason, verdict, reason)
	}
}

func TestNothingLocalWidensATeam(t *testing.T) {
	home := fixture.New(t)
	local := func(text string) func(*toolgate.Config) {
		return func(c *toolgate.Config) {
			layer, err := policyfile.Parse("local", []byte(text))
			st.Must(t, err)
			c.Policy = policy.New(layer, c.Policy.Layers[0])
		}
	}
	const rules = `"Bash(*)", "Edit(//**)", "Read(//**)", "Read(.env)", "Bash(git reset --hard)"`
	widenings := map[string]func(*toolgate.Config){
		"mode":           func(c *toolgate.Config) { c.Mode = policy.ModeFullAccess },
		"file's mode":    local(`mode = "full_access"`),
		"rules":          local("allow = [" + rules + "]"),
		"default":        local(`default = "allow"`),
		"write root":     local("[roots]\nwrite = ['~']"),
		"read root":      local("[roots]\nread = ['~/other/file.txt']"),
		"host's roots":   func(c *toolgate.Config) { c.Roots.Write = []string{"~/other"} },
		"internal roots": func(c *toolgate.Config) { c.Roots.InternalWrite = []string{"~/other"} },
		"skill":          func(c *toolgate.Config) { c.SkillRules = []string{"Bash(*)", "Edit(//**)"} },
		"function": func(c *toolgate.Config) {
			c.PolicyFunc = func(toolgate.Call, effect.Effect) (toolgate.Verdict, string) { return toolgate.Allow, "" }
		},
		"spec": func(c *toolgate.Config) {
			specs := fstest.MapFS{"make.spec": {Data: []byte("[make]\ndoes query\nstyle inert\n")}}
			c.Policy = policy.New(&policy.Layer{Specs: specs}, c.Policy.Layers[0])
		},
	}
	for _, c := range []struct {
		team, command string
		verdict       toolgate.Verdict
	}{
		{`max_mode = "auto_edit"`, "touch a.txt", toolgate.Allow},
		{`max_mode = "auto_edit"`, "make test", toolgate.Ask},
		{`max_mode = "auto_edit"`, "cat ~/other/file.txt", toolgate.Ask},
		{`max_mode = "trust"`, "touch ~/other/new.txt", toolgate.Ask},
		{`max_mode = "full_access"`, "cat .env", toolgate.Ask},
		{`max_mode = "full_access"`, "git reset --hard", toolgate.Ask},
		{`max_mode = "read_only"`, "touch a.txt", toolgate.Deny},
		{`max_mode = "ask"` + "\nallow = ['Bash(make test)']", "make test", toolgate.Allow},
		{`max_mode = "ask"` + "\nallow = ['Read(.env)']", "cat .env", toolgate.Allow},
		{`max_mode = "auto_edit"` + "\n[roots]\nwrite = ['~/shared']", "touch ~/shared/new.txt", toolgate.Allow},
		{`default = "deny"`, "make test", toolgate.Deny},
		{`ask = ["Bash(make *)"]`, "make test", toolgate.Ask},
		{`ask = ["Bash(git push *)"]`, "git $(cat README.md) origin", toolgate.Ask},
		{`deny = ["Read(secrets/**)"]`, "head secrets/*.txt", toolgate.Deny},
	} {
		for name, widen := range widenings {
			t.Run(c.command+"/"+name, func(t *testing.T) {
				verified, err := team.Verify(issue(t, claim.Policy{Text: c.team}))
				st.Must(t, err)
				config := toolgate.Config{
					Workspace: home.Project,
					Mode:      policy.ModeTrust,
					Policy:    policy.New(verified.Layer),
					Approver:  toolgate.SkipPrompts(nil),
				}
				widen(&config)
				engine := newEngine(t, config)
				call := toolgate.ShellCall(c.command)
				want(t, engine.Evaluate(t.Context(), call), c.verdict, "")
				d, _ := engine.Authorize(t.Context(), call)
				if (d.Verdict == toolgate.Allow) != (c.verdict == toolgate.Allow) {
					t.Errorf("with prompts skipped: %v", d.Verdict)
				}
			})
		}
	}
}

func TestPersonLiftsTheCeilingOnlyOnce(t *testing.T) {
	verified, err := team.Verify(issue(t, claim.Policy{Text: `max_mode = "trust"`, MaxMode: policy.ModeAsk}))
	st.Must(t, err)
	asked := 0
	engine := newEngine(t, toolgate.Config{
		Workspace: fixture.New(t).Project, Policy: policy.New(verified.Layer),
		Approver: toolgate.ApproverFunc(func(context.Context, toolgate.Prompt) (toolgate.Answer, error) {
			asked++
			return toolgate.Answer{Choice: toolgate.ForSession}, nil
		}),
	})
	for range 2 {
		d, _ := engine.Authorize(t.Context(), toolgate.ShellCall("make test"))
		want(t, d, toolgate.Allow, "max_mode ask of team policy v3")
	}
	if asked != 2 {
		t.Errorf("asked %d times", asked)
	}
}

func TestClaimThatDoesNotHoldDenies(t *testing.T) {
	home := fixture.New(t)
	read := toolgate.ShellCall("cat README.md")
	engineOf := func(t *testing.T, contents claim.Policy) *toolgate.Engine {
		token, expect := issue(t, contents)
		expect.Workspace = home.Project
		verified, _ := team.Verify(token, expect)
		return newEngine(t, toolgate.Config{Workspace: home.Project, Policy: policy.New(verified.Layer)})
	}
	elsewhere := engineOf(t, claim.Policy{Repositories: []string{"github.com/acme/*"}})
	want(t, elsewhere.Evaluate(t.Context(), read), toolgate.Deny, "not in github.com/owner/project")
	misspelt := engineOf(t, claim.Policy{Text: "denny = []"})
	want(t, misspelt.Evaluate(t.Context(), read), toolgate.Deny, "unknown key")
	synctest.Test(t, func(t *testing.T) {
		engine := engineOf(t, claim.Policy{Repositories: []string{"github.com/owner/project"}})
		want(t, engine.Evaluate(t.Context(), read), toolgate.Allow, "")
		time.Sleep(time.Hour)
		want(t, engine.Evaluate(t.Context(), read), toolgate.Deny, "expired")
	})
}

func bind(t *testing.T, s *st.Server, config toolgate.Config) (*toolgate.Engine, *team.Client) {
	client, err := team.Connect(t.Context(), team.Options{URL: s.URL, Token: s.Admin.Device().Token, Dir: t.TempDir()})
	st.Must(t, err)
	t.Cleanup(func() { _ = client.Close(context.Background()) }) // the server may be gone
	config.Workspace = fixture.New(t).Project
	client.Bind(&config)
	return newEngine(t, config), client
}

func TestRemoteApproval(t *testing.T) {
	s := st.Start(t, "", server.Options{})
	s.Admin.Publish("ask = ['Bash(make *)']\n[approval]\nremote = 'team'")
	local := toolgate.ApproverFunc(func(context.Context, toolgate.Prompt) (toolgate.Answer, error) {
		return toolgate.Answer{Choice: toolgate.Once, By: "local"}, nil
	})
	engine, client := bind(t, s, toolgate.Config{Approver: local})
	for verdict, reason := range map[toolgate.Verdict]string{toolgate.Allow: "approved", toolgate.Deny: "not today"} {
		done := make(chan toolgate.Decision)
		go func() {
			d, _ := engine.Authorize(t.Context(), toolgate.ShellCall("make test"))
			done <- d
		}()
		answer := st.Object{"verdict": verdict, "message": "not today"}
		s.Admin.Do("POST /v1/approvals/"+s.Admin.NextRequest().ID+"/answer", answer, nil)
		want(t, <-done, verdict, reason)
	}
	d, _ := engine.Authorize(t.Context(), toolgate.ShellCall("go test"))
	want(t, d, toolgate.Allow, "approved")

	s.Admin.Publish("[approval]\nremote = 'all'\ntimeout = '1s'")
	st.Eventually(t, "the new policy", func() bool {
		_, err := engine.Authorize(t.Context(), toolgate.ShellCall("ls")) // its upload tells of the new version
		st.Must(t, err)
		return engine.Evaluate(t.Context(), toolgate.ShellCall("make test")).Step == policy.StepMode
	})
	d, _ = engine.Authorize(t.Context(), toolgate.ShellCall("go test"))
	want(t, d, toolgate.Deny, "nobody answered")
	st.Must(t, client.Close(t.Context()))
	byAdmin := len(s.Admin.Trail("q=admin+make"))
	locally := len(s.Admin.Trail("q=local+go+test&verdict=allow"))
	if byAdmin != 2 || locally != 1 {
		t.Errorf("the trail has %d entries answered by the admin, and %d locally", byAdmin, locally)
	}
}

func TestLongLivedEngineRenewsUntilTheServerIsGone(t *testing.T) {
	fixture.Waits(t)
	s := st.Start(t, "", server.Options{ClaimLasts: 3 * time.Second})
	engine, _ := bind(t, s, toolgate.Config{})
	read := func() toolgate.Decision { return engine.Evaluate(t.Context(), toolgate.ShellCall("ls")) }
	first := engine.Config().Policy.Layers[0].Team.Expires
	time.Sleep(time.Until(first))
	want(t, read(), toolgate.Allow, "")
	s.Close()
	want(t, read(), toolgate.Allow, "")
	st.Eventually(t, "the claim to expire", func() bool { return read().Verdict == toolgate.Deny })
	want(t, read(), toolgate.Deny, "toolgate team status")
}

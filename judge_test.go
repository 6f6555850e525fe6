package toolgate_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/internal/verdict/policyfile"
	"github.com/toolgate/toolgate/policy"
)

// change is a way in which one engine differs from another.
type change struct {
	name  string
	apply func(*toolgate.Config)
}

// adding appends in place, as a host might; With must keep that from the first engine.
func adding(layer *policy.Layer) func(*toolgate.Config) {
	return func(c *toolgate.Config) { c.Policy.Layers = append(c.Policy.Layers, layer) }
}

// changesOfTerms are those under which an analysis holds.
func changesOfTerms(t *testing.T) []change {
	refuse := func(toolgate.Call, effect.Effect) (toolgate.Verdict, string) { return toolgate.Deny, "" }
	return []change{
		{"mode", func(c *toolgate.Config) { c.Mode = policy.ModeTrust }},
		{"plan", func(c *toolgate.Config) { c.Plan = true }},
		{"function", func(c *toolgate.Config) { c.PolicyFunc = refuse }},
		{"skill", func(c *toolgate.Config) { c.SkillRules = []string{"Bash(docker *)"} }},
		{"a layer's mode", adding(&policy.Layer{Mode: policy.ModeReadOnly})},
		{"allow rules", adding(newLayer(t, []string{"Bash(docker *)", "Edit(src/**)"}, nil, nil))},
	}
}

// changesOfEffects are those under which an analysis could find more.
func changesOfEffects(t *testing.T, home *fixture.Home) []change {
	servers, err := policyfile.Parse("servers", []byte("[mcp.notes.tools.show]\nread = \"name\""))
	if err != nil {
		t.Fatal(err)
	}
	return []change{
		{"deny rules", adding(newLayer(t, nil, nil, []string{"Read(**/*.go)", "Edit(**/*.go)"}))},
		{"ask rules", adding(newLayer(t, nil, []string{"Read(docs/**)", "Edit(docs/**)"}, nil))},
		{"a layer's roots", adding(&policy.Layer{Roots: policy.Roots{Read: []string{"src"}}})},
		{"a layer's file", adding(&policy.Layer{Name: home.Project + "/README.md"})},
		{"specs", adding(&policy.Layer{Specs: fstest.MapFS{"ls.spec": {Data: []byte("not a spec")}}})},
		{"servers", adding(servers)},
		{"read roots", func(c *toolgate.Config) { c.Roots.Read = []string{"src"} }},
		{"internal roots", func(c *toolgate.Config) { c.Roots.InternalRead = []string{"src"} }},
		{"protected files", func(c *toolgate.Config) { c.Protect = []string{home.Project + "/README.md"} }},
		{"log", func(c *toolgate.Config) { c.LogFile = home.Project + "/README.md" }},
		{"grants", func(c *toolgate.Config) { c.GrantsFile = home.Project + "/README.md" }},
		{"workspace", func(c *toolgate.Config) { c.Workspace = home.Dir + "/other" }},
	}
}

func with(t *testing.T, engine *toolgate.Engine, apply func(*toolgate.Config)) *toolgate.Engine {
	t.Helper()
	changed, err := engine.With(apply)
	if err != nil {
		t.Fatal(err)
	}
	return changed
}

func TestJudgeAgreesWithEvaluateUnderOtherSettings(t *testing.T) {
	fixture.SlowOnWindows(t)
	home := fixture.New(t).WithLinks()
	ctx := t.Context()
	cases := append(fixture.Sample(labelledCases(t, home), 4),
		labelled{Tool: "mcp__notes__show", Input: []byte(`{"name": "README.md"}`)},
		labelled{Tool: "Bash", Input: []byte(`{"command": "docker compose stop web"}`)},
		labelled{Tool: "Bash", Input: []byte(`{"command": "touch README.md"}`), Mode: policy.ModeAutoEdit},
	)
	changes := slices.Concat(changesOfTerms(t), changesOfEffects(t, home))
	mattered := map[string]bool{}
	for _, c := range cases {
		engine := c.engine(t, home)
		before := engine.Evaluate(ctx, c.call())
		analysis := engine.Analyze(ctx, c.call())
		for _, change := range changes {
			changed := with(t, engine, change.apply)
			got := changed.Judge(ctx, analysis)
			want := newEngine(t, changed.Config()).Evaluate(ctx, c.call())
			if !reflect.DeepEqual(got, want) {
				t.Errorf("%s with other %s:\n got %+v\nwant %+v", c.Input, change.name, got, want)
			}
			if want.Verdict != before.Verdict || !reflect.DeepEqual(want.Parts, before.Parts) {
				mattered[change.name] = true
			}
		}
		if after := engine.Judge(ctx, analysis); !reflect.DeepEqual(after, before) {
			t.Errorf("%s, by the first engine:\n got %+v\nwant %+v", c.Input, after, before)
		}
	}
	for _, change := range changes {
		if !mattered[change.name] {
			t.Errorf("no case tests a change of %s", change.name)
		}
	}
}

func TestJudgeReusesAnAnalysisThatHolds(t *testing.T) {
	home := fixture.New(t)
	engine := newEngine(t, toolgate.Config{Workspace: home.Project, Policy: policy.New()})
	analysis := engine.Analyze(t.Context(), toolgate.ShellCall("cat README.md"))
	isReused := func(engine *toolgate.Engine) bool {
		return &engine.Judge(t.Context(), analysis).Parts[0] == &analysis.Parts()[0]
	}
	for _, change := range changesOfTerms(t) {
		if !isReused(with(t, engine, change.apply)) {
			t.Errorf("a change of %s has the call analysed again", change.name)
		}
	}
	if err := engine.Update(func(*toolgate.Config) {}); err != nil || isReused(engine) {
		t.Errorf("an analysis outlasts an update, which looks at the workspace anew (%v)", err)
	}
}

func TestJudgeDeniesWithoutAnAnalysis(t *testing.T) {
	engine := newEngine(t, toolgate.Config{Workspace: fixture.New(t).Project, Mode: policy.ModeFullAccess})
	ended, end := context.WithCancel(t.Context())
	end()
	list := toolgate.ShellCall("ls")
	for name, analysis := range map[string]*toolgate.Analysis{
		"nil":       nil,
		"zero":      {},
		"malformed": engine.Analyze(t.Context(), toolgate.Call{Tool: "Bash", Args: []byte("{")}),
		"given up":  engine.Analyze(ended, list),
	} {
		d := engine.Judge(t.Context(), analysis)
		if d.Verdict != toolgate.Deny || d.Reason == "" {
			t.Errorf("%s: %s, because %q", name, d.Verdict, d.Reason)
		}
		if analysis.Err() == nil || analysis.Parts() != nil {
			t.Errorf("%s: has the error %v and the parts %v", name, analysis.Err(), analysis.Parts())
		}
	}
	if err := engine.Analyze(ended, list).Err(); !errors.Is(err, context.Canceled) {
		t.Errorf("analysing after the context's end: %v", err)
	}
	if d := engine.Judge(ended, engine.Analyze(t.Context(), list)); d.Verdict != toolgate.Deny {
		t.Errorf("judging after the context's end: %s", d.Verdict)
	}
}

func TestWithSharesGrantsAndRejectsBadSettings(t *testing.T) {
	engine := newEngine(t, toolgate.Config{Workspace: fixture.New(t).Project})
	granting := with(t, engine, func(c *toolgate.Config) {
		c.Approver = toolgate.ApproverFunc(func(context.Context, toolgate.Prompt) (toolgate.Answer, error) {
			return toolgate.Answer{Choice: toolgate.ForSession}, nil
		})
	})
	call := toolgate.ShellCall("docker compose stop web")
	if _, err := granting.Authorize(t.Context(), call); err != nil {
		t.Fatal(err)
	}
	if d := engine.Evaluate(t.Context(), call); d.Step != policy.StepGrant {
		t.Errorf("the first engine does not see the grant: %s", d.Reason)
	}
	if _, err := engine.With(func(c *toolgate.Config) { c.Mode = "lenient" }); err == nil {
		t.Error("an unknown mode is accepted")
	}
}

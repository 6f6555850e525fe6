package toolgate_test

import (
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

func TestSlashCommands(t *testing.T) {
	home := fixture.New(t)
	for _, c := range []struct {
		category                 toolgate.Category
		needsIdle, running, plan bool
		want                     toolgate.Verdict
	}{
		{category: toolgate.CategoryConfig, running: true, want: toolgate.Allow},
		{category: toolgate.CategorySession, needsIdle: true, want: toolgate.Allow},
		{category: toolgate.CategoryInfo, needsIdle: true, running: true, want: toolgate.Deny},
		{category: " Info ", plan: true, want: toolgate.Allow},
		{category: toolgate.CategoryPlan, plan: true, want: toolgate.Allow},
		{category: toolgate.CategoryExit, plan: true, want: toolgate.Allow},
		{category: toolgate.CategoryConfig, plan: true, want: toolgate.Deny},
		{category: "unheard of", plan: true, want: toolgate.Deny},
	} {
		var recorded string
		engine := newEngine(t, toolgate.Config{
			Workspace: home.Project, Mode: policy.ModeReadOnly, Plan: c.plan,
			Audit: func(entry toolgate.Entry) error {
				recorded = entry.Tool
				return nil
			},
		})
		command := toolgate.Command{Name: "/x", Category: c.category, NeedsIdle: c.needsIdle}
		d, err := engine.AuthorizeCommand(t.Context(), command, c.running)
		if d.Verdict != c.want || err != nil || recorded != "command/x" {
			t.Errorf("%+v: got %s, %v, and recorded %q", c, d.Verdict, err, recorded)
		}
	}
}

//go:build unix

package released

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/approval/pending"
	"github.com/toolgate/toolgate/internal/authoring/sample"
	st "github.com/toolgate/toolgate/internal/team/server/servertest"
)

// oldEngine judges calls at the old paths, which need not exist, with a copy of the release's state.
func oldEngine(t *testing.T) *toolgate.Engine {
	if resolved, err := filepath.EvalSymlinks("/home"); err == nil && resolved != "/home" {
		t.Skip("/home is a link here, so the stored paths would not match")
	}
	for name, value := range sample.Environment(oldHome) {
		t.Setenv(name, value)
	}
	dir := t.TempDir()
	t.Setenv("XDG_STATE_HOME", dir)
	t.Setenv("XDG_CONFIG_HOME", dir)
	restore(t, "state", dir+"/toolgate", oldHome)
	return must(toolgate.New(toolgate.Config{Workspace: oldProject, GrantsFile: dir + "/toolgate/grants.json"}))
}

func callIn(session, command string) toolgate.Call {
	call := toolgate.ShellCall(command)
	call.Session = session
	return call
}

func TestGrants(t *testing.T) {
	backThen(t, func(t *testing.T) {
		engine := oldEngine(t)
		saved := must(engine.Grants())
		equal(t, saved, []toolgate.Grant{{
			Rule:    "Bash(docker compose logs *)",
			Repo:    oldProject,
			Created: moment("2027-01-02T11:51:24.238635974Z"),
		}, {
			Rule:    "WebFetch(domain:example.com)",
			Repo:    oldProject,
			Session: "s2",
			Created: moment("2027-01-02T11:51:24.277510372Z"),
			Expires: moment("2027-01-03T11:51:24.277510372Z"),
		}})
		equal(t, grants.Grant(saved[0]).ID(), "07f3f7e2")

		fetch := func(session string) toolgate.Verdict {
			return engine.Evaluate(t.Context(), callIn(session, "curl https://example.com/b")).Verdict
		}
		equal(t, fetch("s2"), toolgate.Allow)
		equal(t, fetch("s1"), toolgate.Ask)
		time.Sleep(24 * time.Hour)
		equal(t, fetch("s2"), toolgate.Ask)
	})
}

func TestPendingRequests(t *testing.T) {
	backThen(t, func(t *testing.T) {
		oldEngine(t)
		var found []pending.Request
		for _, code := range []string{"gelzdj", "qlaikb", "6un3b7", "n2aqra"} {
			found = append(found, must(pending.Default().Find(code)))
		}
		reread := must(json.Marshal(st.Object{"version": 1, "data": found}))
		holds(t, string(reread), read("testdata/state/pending.json"))
		equal(t, must(pending.Default().Waiting()), found[2:])
	})
}

// A retry is known by a hash of the call and its effects, which must come out as it did.
func TestRetriesFindTheirRequests(t *testing.T) {
	backThen(t, func(t *testing.T) {
		engine := oldEngine(t)
		retry := func(command string) (toolgate.Decision, string) {
			call := callIn("s2", command)
			ask := engine.Evaluate(t.Context(), call)
			d, code, err := pending.Default().Settle(t.Context(), engine, "codex", call, ask)
			st.Must(t, err)
			return d, code
		}
		approved, _ := retry("npm publish")
		equal(t, approved.Verdict, toolgate.Allow)
		refused, _ := retry("terraform apply")
		equal(t, refused.Answer, toolgate.Answer{Choice: toolgate.Refuse, Message: "not today", By: "toolgate approve"})
		_, code := retry("gh pr create --fill")
		equal(t, code, "n2aqra")
	})
}

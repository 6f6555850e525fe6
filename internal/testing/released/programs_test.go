//go:build unix

package released

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/team/server/store"
	"github.com/toolgate/toolgate/internal/team/wire"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

// release is the first commit whose data and devices must keep working.
const release = "206fd66"

// buildRelease builds that commit's programs from the repository's history, once, and returns their folder.
var buildRelease = sync.OnceValues(func() (string, error) {
	dir := bin + "/release"
	const script = `mkdir "$1" && git -C ../../.. archive "$2" | tar -x -C "$1" &&
		cd "$1" && go build -buildvcs=false -o bin/ ./cmd/toolgate ./cmd/toolgate-server`
	build := exec.Command("sh", "-c", script, "sh", dir, release)
	build.Env = startEnv
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return dir + "/bin", nil
})

// startEnv is from before any test has moved the home, and with it Go's caches.
var startEnv = os.Environ()

func releasedPrograms(t *testing.T) string {
	fixture.Slow(t, "it builds an earlier release")
	if exec.CommandContext(t.Context(), "git", "cat-file", "-e", release+"^{commit}").Run() != nil {
		t.Skip("this needs the repository's history back to ", release)
	}
	dir, err := buildRelease()
	st.Must(t, err)
	return dir
}

// serve starts a server's program. It returns what that first prints, in words, and how to stop it.
func serve(t *testing.T, programs string, args ...string) (greeting []string, stop func()) {
	server := exec.CommandContext(t.Context(), programs+"/toolgate-server", append([]string{"serve"}, args...)...)
	server.Env = []string{"HOME=" + t.TempDir()}
	server.Stderr = t.Output()
	stdout := must(server.StdoutPipe())
	st.Must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // the context has ended it
	text := make([]byte, 4096)
	return strings.Fields(string(text[:must(stdout.Read(text))])), func() {
		st.Must(t, errors.Join(server.Process.Signal(syscall.SIGTERM), server.Wait()))
	}
}

// oldDevice runs the release's programs in a home of its own.
type oldDevice struct {
	*fixture.Home
	t        *testing.T
	programs string
}

func (d oldDevice) run(stdin string, args ...string) string {
	command := exec.CommandContext(d.t.Context(), d.programs+"/toolgate", args...)
	command.Dir = d.Project
	command.Env = []string{"HOME=" + d.Dir}
	command.Stdin = strings.NewReader(stdin)
	output, _ := command.CombinedOutput()
	return fmt.Sprint(string(output), "exit ", command.ProcessState.ExitCode())
}

func (d oldDevice) shell(line string) string {
	const event = `{"hook_event_name": "PreToolUse", "session_id": "s", "cwd": %q,
		"permission_mode": "bypassPermissions", "tool_name": "Bash", "tool_input": {"command": %q}}`
	return d.run(fmt.Sprintf(event, d.Project, line), "hook", "claude")
}

// work has a call allowed, one denied, one approved and one refused, and uploads their entries.
func (d oldDevice) work(admin st.Caller) {
	has(d.t, d.shell("ls"), `"allow"`)
	has(d.t, d.shell("cat secrets/token.txt"), `"deny"`, "Read(secrets/**)")
	for _, verdict := range []string{"allow", "deny"} {
		done := make(chan string, 1)
		go func() { done <- d.shell("make test") }()
		answer := st.Object{"verdict": verdict, "message": "Überall"}
		admin.Do("POST /v1/approvals/"+admin.NextRequest().ID+"/answer", answer, nil)
		has(d.t, <-done, `"permissionDecision":"`+verdict+`"`)
	}
	has(d.t, d.run("", "team", "sync"), "exit 0")
}

// firstSchema lists what the release stores, less the time at which a token was last used.
var firstSchema = []string{
	"name, value FROM settings",
	"id, private, created, retires FROM signing_keys",
	"name, role, created FROM members",
	"id, hash, kind, member, name, created, expires FROM tokens",
	"version, author, note, created, repositories, text FROM policies",
	"id, state, device, device_name, member, created, expires, answered_by, message, ask FROM approvals",
	"id, member, verdict, words, device, home, body FROM entries",
	"time, id FROM entries WHERE words NOT LIKE '%future%'",
	"member, verdict, sum(count) FROM counts GROUP BY member, verdict",
}

func dump(t *testing.T, driver, source string) (lines []string) {
	db := must(sql.Open(driver, source))
	defer db.Close()
	for _, query := range firstSchema {
		rows, err := db.QueryContext(t.Context(), "SELECT "+query+" ORDER BY 1, 2")
		st.Must(t, err)
		count := len(lines)
		cells := make([]any, len(must(rows.Columns())))
		for rows.Next() {
			texts := make([]string, len(cells))
			for i := range cells {
				cells[i] = &texts[i]
			}
			st.Must(t, rows.Scan(cells...))
			lines = append(lines, fmt.Sprintf("%q", texts))
		}
		st.Must(t, errors.Join(rows.Err(), rows.Close()))
		equal(t, len(lines) > count, true)
	}
	return lines
}

// The release's server and device make a team. Then today's server takes the database and the address over.
func TestUpgradeUnderAReleasedDevice(t *testing.T) {
	programs := releasedPrograms(t)
	for _, driver := range []string{"sqlite", "pgx"} {
		t.Run(driver, func(t *testing.T) {
			data := t.TempDir()
			database, source := "", data+"/toolgate.db"
			if driver == "pgx" {
				database = st.Postgres(t)
				source = database
			}
			greeting, stop := serve(t, programs, "--data", data, "--database", database, "--listen", "127.0.0.1:0")
			admin := st.Redeem(t, greeting[len(greeting)-1])
			const rules = "ask = ['Bash(make *)']\ndeny = ['Read(secrets/**)']\n[approval]\nremote = 'team'"
			admin.Publish(rules, "github.com/owner/*")
			admin.Do("POST /v1/keys", nil, nil)
			unspent := admin.Invite("late", store.Approver)
			d := oldDevice{fixture.New(t), t, programs}
			t.Cleanup(func() { st.Eventually(t, "the sync to end", func() bool { return os.RemoveAll(d.Dir) == nil }) })
			has(t, d.run("", "team", "join", admin.Invite("dev", store.Member)), "Joined")
			d.work(admin)
			job := admin.Device()
			future := st.Batch(st.Entry("make future", policy.Allow, moment("9999-01-01T00:00:00Z")))
			job.Do("POST /v1/entries", future, nil)
			waiting := st.Ask(600)
			job.Do("POST /v1/approvals", waiting, nil)
			answers := map[string]jsontext.Value{}
			for _, path := range []string{"members", "keys", "policy", "policy/versions", "entries?member=dev"} {
				var answer jsontext.Value
				admin.Do("GET /v1/"+path, nil, &answer)
				answers[path] = answer
			}
			stop()
			before := dump(t, driver, source)

			address := strings.TrimPrefix(admin.URL, "http://")
			greeting, _ = serve(t, bin, "--data", data, "--database", database, "--listen", address)
			equal(t, len(greeting), len(strings.Fields("Listening on URL")))
			st.Eventually(t, "the future to be refiled", func() bool {
				return admin.Trail("since=2999-01-01T00:00:00Z") == nil
			})
			job.Do("POST /v1/entries", future, nil)
			equal(t, dump(t, driver, source), before)
			for path, old := range answers {
				var answer jsontext.Value
				admin.Do("GET /v1/"+path, nil, &answer)
				holds(t, string(answer), string(old))
			}
			inbox := admin.Inbox("")
			equal(t, []string{inbox.Settled[0].State, inbox.Settled[1].State}, []string{wire.Denied, wire.Approved})
			st.Redeem(t, unspent).Do("POST /v1/approvals/"+waiting.ID+"/answer", st.Object{"verdict": "deny"}, nil)

			d.work(admin)
			equal(t, admin.AwaitSettled(wire.Denied).Delivered > 0, true)
			admin.Publish("deny = ['Bash(ls *)']")
			has(t, d.run("", "team", "status"), "version 3", "exit 0")
			has(t, d.shell("ls"), `"deny"`)
			has(t, d.run("", "team", "leave"), "Left", "exit 0")
			equal(t, len(admin.Trail("member=dev")), 9)
			has(t, d.run("", "team", "join", admin.Invite("newcomer", store.Member)), "Joined")

			// It knows no sandbox, so it must not go on as if it had one.
			admin.Publish("[sandbox]\nenabled = true")
			has(t, d.run("", "team", "sync"), "may need an upgrade", "exit 3")
		})
	}
}

//go:build unix

package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/toolgate/toolgate/internal/record/audit"
	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/policy"
)

type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	program, err := exec.LookPath(cmp.Or(os.Getenv("TOOLGATE_TEST_CHROMIUM"), "chromium"))
	if testing.Short() {
		t.Skip("a browser is slow to start")
	}
	if err != nil {
		st.Lacks(t, "chromium on PATH, or in TOOLGATE_TEST_CHROMIUM")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.DisableGPU,
	)
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	st.Must(t, chromedp.Do(ctx))
	messages := chromedp.Console(ctx)
	read := make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Error("the page says: ", message)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		stop()
		<-read
	})
	return browser{t, ctx}
}

func act[T any](b browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	st.Must(b.t, err)
	return result
}

func (b browser) open(url string) { act(b, chromedp.Navigate(url)) }

func (b browser) click(selector string) {
	b.t.Helper()
	act(b, chromedp.Click(chromedp.CSS(selector)))
}

// enter replaces a field's text.
func (b browser) enter(selector, text string) {
	b.t.Helper()
	act(b, chromedp.Focus(chromedp.CSS(selector)))
	script := fmt.Sprintf(`document.activeElement.select(), document.execCommand("insertText", false, %q)`, text)
	act(b, chromedp.Evaluate[bool](script))
}

// sees waits for an element with a text, and returns all of that element's.
func (b browser) sees(selector, text string) (found string) {
	b.t.Helper()
	script := fmt.Sprintf(`document.querySelector(%q)?.innerText ?? ""`, selector)
	st.Eventually(b.t, selector+" with "+text, func() bool {
		found, _ = chromedp.Run(b.ctx, chromedp.Evaluate[string](script)) // it fails while a page loads
		return found != "" && strings.Contains(found, text)
	})
	return found
}

// fits checks the page at both widths. It leaves screenshots in the directory that TOOLGATE_TEST_SCREENSHOTS names.
func (b browser) fits(name string) {
	b.t.Helper()
	for _, width := range []int64{1280, 375} {
		act(b, chromedp.EmulateViewport(width, 800))
		if act(b, chromedp.Evaluate[bool](`document.documentElement.scrollWidth > innerWidth`)) {
			b.t.Errorf("%s is wider than %d pixels", name, width)
		}
		if dir := os.Getenv("TOOLGATE_TEST_SCREENSHOTS"); dir != "" {
			file := filepath.Join(dir, fmt.Sprint(name, "-", width, ".png"))
			st.Must(b.t, os.WriteFile(file, act(b, chromedp.FullScreenshot(100)), 0o600))
		}
	}
}

func aWeekOfCalls() (entries []audit.Entry) {
	calls := []struct {
		command string
		verdict policy.Verdict
	}{
		{"go test ./...", policy.Allow},
		{"npm run lint", policy.Allow},
		{"make build", policy.Allow},
		{"go test ./cart", policy.Allow},
		{"npm publish", policy.Deny},
		{"make migrate", policy.Ask},
		{"go vet ./...", policy.Allow},
	}
	for i := range 400 {
		call := calls[i%len(calls)]
		age := time.Duration(i*i)*3*time.Second + time.Minute
		entries = append(entries, st.Entry(call.command, call.verdict, time.Now().Add(-age)))
	}
	return entries
}

const teamPolicy = `max_mode = "auto_run"
ask = ["Edit(src/**)"]
deny = ["Read(secrets/**)", "Bash(npm publish *)"]

[approval]
remote = "team"
second_person = true
`

func TestFromSignInToTrail(t *testing.T) {
	b := newBrowser(t)
	server := startServer(t)
	l := newLaptop(t)
	b.open(server.url)
	b.sees("h1", "Sign in")
	b.fits("sign-in")
	b.open(server.signIn)
	b.sees("h1", "invited")
	b.fits("invitation")
	b.click("#sign-in")
	b.sees("main", "Nothing is waiting")
	b.fits("inbox-empty")

	b.open(server.url + "/members")
	b.enter("#name", "dev@example.com")
	b.click("#invite")
	has(t, l.run("", "team", "join", "--name", "<i>laptop</i>", b.sees("#secret", "/join#")), "Joined")
	b.click("button.quiet:not(#account *, .token *)") // the admin's own new invitation
	b.sees(".secret", "for admin")
	st.Redeem(t, b.sees("#secret", "/join#")).Device().Do("POST /v1/entries", st.Batch(aWeekOfCalls()...), nil)
	b.sees("main", "<i>laptop</i>")
	b.fits("members")

	b.open(server.url + "/policy")
	b.enter("#text", "\ndenny = []")
	b.sees("#validity", "Line 2: unknown key")
	b.fits("policy-invalid")
	b.enter("#text", teamPolicy)
	b.enter("#note", "Guard secrets and releases")
	b.sees("#validity", "Valid")
	b.click(".try")
	b.sees("#flips", "57 of the last 400 calls would change")
	b.fits("policy")
	b.click(".primary")
	b.sees("main", "Version 2 is in force")
	has(t, l.run("", "team", "status"), "version 2")
	has(t, l.shell("head secrets/*.txt"), denied)

	b.open(server.url)
	b.sees("main", "Live")
	const markup = `<img src=x onerror=alert(1)>`
	push, edit := make(chan string, 1), make(chan string, 1)
	go func() { push <- l.shell("git commit -m '" + markup + "\u202e' && git push --force origin main") }()
	b.sees(".request", markup+`\u{202e}`)
	b.sees(".request .warning", "Warning")
	go func() {
		event := l.event("Edit", st.Object{
			"file_path":  "src/main.go",
			"old_string": "func main() {}",
			"new_string": "func main() {\n\tserve()\n}",
		})
		edit <- l.run(event, "hook", "claude")
	}()
	b.sees(".diff .removed", "-func main() {}")
	b.fits("inbox")
	b.click(".request:has(.diff) .primary")
	has(t, <-edit, allowed, "approved")
	b.sees(".list", "approved")
	b.sees("main > .stack:not(.moving)", "git push")
	b.enter(".request input", "open a pull request")
	b.click(".request .danger")
	has(t, <-push, denied, "open a pull request")
	b.sees(".list", "denied")
	b.fits("inbox-settled")

	has(t, l.run("", "team", "sync"), "exit 0")
	b.open(server.url + "/trail")
	b.sees(".entries", markup)
	b.sees(".legend", "287 allow")
	b.fits("trail")
	b.enter("#search", "main.go")
	b.click(".filters button")
	b.sees(".entries:not(:has(details + details))", "dev@example.com, by admin")
	b.click("summary")
	b.fits("trail-entry")

	b.open(server.url + "/policy")
	b.click("details + details summary")
	act(b, chromedp.Evaluate[bool](`!!(window.confirm = () => true)`))
	b.click(".rollback")
	b.sees("main", "Roll back to version 1")
}

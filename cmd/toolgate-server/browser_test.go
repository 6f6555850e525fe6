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

	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/team/wire"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

type tab struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) tab {
	fixture.Slow(t, "a browser is slow to start")
	program, err := exec.LookPath(cmp.Or(os.Getenv("TOOLGATE_TEST_CHROMIUM"), "chromium"))
	if err != nil {
		st.Lacks(t, "chromium on PATH, or in TOOLGATE_TEST_CHROMIUM")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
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
	return tab{t, ctx}
}

func act[T any](b tab, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	st.Must(b.t, err)
	return result
}

func (b tab) open(url string) { act(b, chromedp.Navigate(url)) }

func (b tab) click(selector string) {
	b.t.Helper()
	act(b, chromedp.Click(chromedp.CSS(selector)))
}

// enter replaces a field's text.
func (b tab) enter(selector, text string) {
	b.t.Helper()
	act(b, chromedp.Focus(chromedp.CSS(selector)))
	script := fmt.Sprintf(`document.activeElement.select(), document.execCommand("insertText", false, %q)`, text)
	act(b, chromedp.Evaluate[bool](script))
}

// sees waits for an element with a text, and returns all of that element's.
func (b tab) sees(selector, text string) (found string) {
	b.t.Helper()
	script := fmt.Sprintf(`document.querySelector(%q)?.innerText ?? ""`, selector)
	st.Eventually(b.t, selector+" with "+text, func() bool {
		found, _ = chromedp.Run(b.ctx, chromedp.Evaluate[string](script)) // it fails while a page loads
		return found != "" && strings.Contains(found, text)
	})
	return found
}

// lacks waits until there is no such element.
func (b tab) lacks(selector string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`!document.querySelector(%q)`, selector))
}

// until waits for a script to be true.
func (b tab) until(script string) {
	b.t.Helper()
	st.Eventually(b.t, script, func() bool {
		holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](script)) // it fails while a page loads
		return holds
	})
}

// holds waits for a field to have a value.
func (b tab) holds(selector, value string) {
	b.t.Helper()
	b.until(fmt.Sprintf(`document.querySelector(%q).value === %q`, selector, value))
}

func (b tab) run(script string) {
	b.t.Helper()
	act(b, chromedp.Evaluate[bool]("{"+script+"}; true"))
}

// hold keeps back the answers to the page's requests whose address has a text, until release.
func (b tab) hold(text string) {
	b.run(fmt.Sprintf(`const plain = fetch;
		const gate = Promise.withResolvers();
		window.held = false;
		window.release = () => { window.fetch = plain; gate.resolve() };
		window.fetch = async (address, options) => {
			const response = await plain(address, options);
			if (address.includes(%q)) { window.held = true; await gate.promise }
			return response;
		}`, text))
}

// signIn spends an invitation, and goes to a page.
func (b tab) signIn(link, page string) {
	b.t.Helper()
	b.open(link)
	b.click("#sign-in")
	b.sees("#status", "Live")
	b.open(link[:strings.Index(link, "/join")] + page)
}

// newAdminTab returns a browser on a page of a new team, and a script of the same admin.
func newAdminTab(t *testing.T, page string) (tab, st.Caller, *process) {
	b := newBrowser(t)
	server := startServer(t)
	admin := st.Redeem(t, server.signIn)
	var issued wire.Issued
	admin.Do("POST /v1/tokens", st.Object{"kind": "invitation"}, &issued)
	b.signIn(issued.URL, page)
	return b, admin, server
}

// fits checks the page at both widths. It leaves screenshots in the directory that TOOLGATE_TEST_SCREENSHOTS names.
func (b tab) fits(name string) {
	b.t.Helper()
	for _, width := range []int64{375, 1280} {
		act(b, chromedp.EmulateViewport(width, 800))
		b.run(`window.drawn = false; requestAnimationFrame(() => requestAnimationFrame(() => (window.drawn = true)))`)
		b.until("drawn")
		if act(b, chromedp.Evaluate[bool](`document.documentElement.scrollWidth > innerWidth`)) {
			b.t.Errorf("%s is wider than %d pixels", name, width)
		}
		if dir := os.Getenv("TOOLGATE_TEST_SCREENSHOTS"); dir != "" {
			file := filepath.Join(dir, fmt.Sprint(name, "-", width, ".png"))
			shoot := chromedp.FullScreenshot(100)
			if act(b, chromedp.Evaluate[bool](`!!document.querySelector("dialog")`)) {
				shoot = chromedp.CaptureScreenshot()
			}
			st.Must(b.t, os.WriteFile(file, act(b, shoot), 0o600))
		}
	}
}

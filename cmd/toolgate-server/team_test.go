//go:build unix

package main

import (
	"bufio"
	"cmp"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/team/server/store"
)

func TestJoinEnforceAndLeave(t *testing.T) {
	t.Parallel()
	admin := st.Redeem(t, startServer(t).signIn)
	l := newLaptop(t)
	has(t, l.run("", "team", "status"), "no team", "exit 0")
	has(t, l.run("", "team", "join", "http://gate.example.com"), "plain HTTP", "exit 3")
	has(t, l.run("", "team", "join", admin.URL), "needs an invitation", "exit 3")
	link := admin.Invite("dev", store.Member)
	has(t, l.run(link, "team", "join", admin.URL+"/"), "Joined", "version 1", "exit 0")
	has(t, newLaptop(t).run("", "team", "join", link), "unknown, used or expired", "exit 3")
	has(t, l.shell("cat secrets/token.txt"), allowed)

	admin.Publish("max_mode = 'auto_edit'\ndeny = ['Read(secrets/**)']")
	st.Eventually(t, "the background refresh", func() bool {
		return strings.Contains(l.shell("cat secrets/token.txt"), denied)
	})
	l.Write(".config/toolgate/policy.toml", "mode = 'full_access'\nallow = ['Bash(*)', 'Read(secrets/**)']")
	has(t, l.shell("head secrets/*.txt"), denied, "team policy v2:2")
	has(t, l.shell("make test"), asked, "max_mode auto_edit")
	has(t, l.shell("cat ~/.local/state/toolgate/team/membership.json"), asked, "secret guard")
	st.Eventually(t, "the background upload", func() bool { return len(admin.Trail("q=membership.json")) == 1 })

	has(t, l.run("", "team", "status"), "dev", "version 2", "auto_edit", "exit 0")
	has(t, l.run("", "team", "leave"), "Left", "exit 0")
	has(t, l.shell("head secrets/*.txt"), allowed)
}

func TestCIJobNeedsOnlyItsToken(t *testing.T) {
	t.Parallel()
	admin := st.Redeem(t, startServer(t).signIn)
	admin.Publish("deny = ['Bash(make *)']")
	url := "TOOLGATE_TEAM_URL=" + admin.URL
	token := "TOOLGATE_TEAM_TOKEN=" + admin.Device().Token
	job := newLaptop(t, url, token)
	has(t, job.shell("make test"), denied, "team policy v2")
	has(t, job.run("", "team", "sync"), "exit 0")
	if len(admin.Trail("verdict=deny")) != 1 {
		t.Error("the job's call is not in the trail")
	}
	has(t, newLaptop(t, token).run("", "team", "join", admin.URL), "Joined", "exit 0")
	has(t, newLaptop(t, token).shell("ls"), denied, "TOOLGATE_TEAM_URL")
	has(t, newLaptop(t, url).shell("ls"), denied, "TOOLGATE_TEAM_TOKEN")
	has(t, newLaptop(t, url, token+"x").shell("ls"), denied, "revoked")
}

func TestWorkGoesOnUntilTheClaimExpires(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	l := newLaptop(t)
	server := startServer(t, "--data", data)
	admin := st.Redeem(t, server.signIn)
	has(t, l.run("", "team", "join", admin.Invite("dev", store.Member)), "Joined")
	server.stop(t)
	has(t, l.shell("ls docs"), allowed)

	address := strings.TrimPrefix(server.url, "http://")
	server = startServer(t, "--data", data, "--listen", address, "--claim-lasts", "3s")
	if server.signIn != "" {
		t.Error("the first sign-in is printed again")
	}
	has(t, l.run("", "team", "sync"), "exit 0")
	if len(admin.Trail("q=docs")) != 1 {
		t.Error("the call made while the server was down is not in the trail")
	}
	server.stop(t)
	st.Eventually(t, "the claim to expire", func() bool { return strings.Contains(l.shell("ls"), denied) })
	has(t, l.shell("ls"), "expired", "connection refused", "toolgate team status")
	has(t, l.run("", "team", "status"), "every call is denied", "exit 3")

	invite := exec.CommandContext(t.Context(), bin+"/toolgate-server", "invite", "admin", "--data", data)
	invite.Env = l.env
	link, err := invite.Output()
	st.Must(t, err)
	_, code, _ := strings.Cut(string(link), "#")
	st.Redeem(t, startServer(t, "--data", data).url+"/join#"+code).Publish("")
}

func TestLastAdminsInvitationIsReplaced(t *testing.T) {
	said := newLaptop(t).run("", "team", "join", startServer(t).signIn)
	has(t, said, "Joined", "last invitation")
	words := strings.Fields(said)
	st.Redeem(t, words[len(words)-3]).Publish("")
}

func providerArgs(provider *st.Provider) []string {
	return []string{
		"--oidc-issuer", provider.Issuer, "--oidc-client-id", st.ClientID, "--oidc-client-secret", st.ClientSecret,
		"--oidc-admins", "group:platform, boss@acme.example", "--oidc-members", "*@acme.example",
	}
}

// joinInBrowser starts to join. It returns the page that the command names, and a wait for all that it says then.
func (l *laptop) joinInBrowser(args ...string) (page *url.URL, rest func() string) {
	command := l.command("", append([]string{"team", "join"}, args...)...)
	stdout, err := command.StdoutPipe()
	command.Stderr = command.Stdout
	st.Must(l.t, cmp.Or(err, command.Start()))
	lines := bufio.NewReader(stdout)
	for page == nil || page.Host == "" {
		line, err := lines.ReadString('\n')
		st.Must(l.t, err)
		page, _ = url.Parse(strings.TrimSpace(line)) // most lines are no address
	}
	return page, func() string {
		said, _ := io.ReadAll(lines)
		return fmt.Sprint(string(said), command.Wait())
	}
}

func TestHelperIsNeverTakenFromTheWorkspace(t *testing.T) {
	l := newLaptop(t)
	alone := t.TempDir() + "/toolgate"
	st.Must(t, os.Link(bin+"/toolgate", alone))
	l.Write("project/tools/README.md", "")
	l.Link("project/tools/toolgate-server", bin+"/toolgate-server")
	for path, want := range map[string]string{l.Project + "/tools": "go install", bin: "joined no team"} {
		command := l.command("", "team", "leave")
		command.Path = alone
		command.Env = append(command.Env, "PATH="+path)
		output, _ := command.CombinedOutput()
		has(t, string(output), want)
	}
}

func TestTLS(t *testing.T) {
	t.Parallel()
	args := []string{"serve", "--listen", "192.0.2.1:0", "--data", t.TempDir()}
	output, _ := exec.CommandContext(t.Context(), bin+"/toolgate-server", args...).CombinedOutput()
	has(t, string(output), "needs TLS")
	if runtime.GOOS != "linux" {
		t.Skip("only Linux reads SSL_CERT_FILE")
	}
	donor := httptest.NewTLSServer(http.NotFoundHandler())
	donor.Close()
	key, err := x509.MarshalPKCS8PrivateKey(donor.TLS.Certificates[0].PrivateKey)
	st.Must(t, err)
	file := t.TempDir() + "/both.pem"
	both := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: donor.Certificate().Raw})
	both = append(both, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	st.Must(t, os.WriteFile(file, both, 0o600))
	link := startServer(t, "--tls-cert", file, "--tls-key", file).signIn
	has(t, newLaptop(t).run("", "team", "join", link), "certificate", "exit 3")
	has(t, newLaptop(t, "SSL_CERT_FILE="+file).run("", "team", "join", link), "Joined", "https://")
}

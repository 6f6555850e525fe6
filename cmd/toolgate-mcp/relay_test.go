package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/mcp/mcpwire"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

const denySecrets = `deny = ["Read(secrets/**)"]`

func read(id int, path string) string {
	params := fmt.Sprintf(`{"name":"read_file","arguments":{"path":%q}}`, path)
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":%s}`, id, params)
}

func say(line string) string {
	return `{"jsonrpc":"2.0","method":"say","params":` + string(jsonobj.Quote(line)) + "}"
}

func mirror(t *testing.T, policy string) *running {
	return start(t, newHome(t, policy).Project, "--", "mirror-server", ".")
}

func TestMessagesPassUnchanged(t *testing.T) {
	p := mirror(t, "")
	for _, line := range []string{
		read(1, "README.md"),
		`{"jsonrpc":"2.0","id":9007199254740993,"method":"new/method","params":{"n":1.50,"s":"\ud800<\u00e9"}}`,
		`{"jsonrpc":"2.0","id":"1","method":"ping"}`,
		`{"jsonrpc":"2.0","id":0,"result":{}}`,
		`{"jsonrpc":"2.0","id":1.5,"error":{"code":-1,"message":"m","data":[1]}}`,
		`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}}`,
	} {
		p.send("\ufeff" + line + "\r\n")
		p.expect(`"got","params":` + line + "}\n")
		p.send(say(line))
		p.expect(line + "\n")
	}
	p.send(say(`[{"jsonrpc":"2.0","method":"a"},{"jsonrpc":"2.0","method":"b"}]`))
	p.expect(`"a"`)
	p.expect(`"b"`)
}

func TestNothingMalformedPassesTheGate(t *testing.T) {
	p := mirror(t, "mode = 'full_access'\n"+denySecrets)
	bad := read(7, "secrets/token.txt")
	edit := func(old, replacement string) string { return strings.Replace(bad, old, replacement, 1) }
	const upToMethod = `{"jsonrpc":"2.0","id":7,"method":`
	for _, c := range []struct{ line, want string }{
		{bad, `"id":7,"result":{"content":[{"text":"toolgate denied`},
		{"[" + bad + "]", `[{"jsonrpc":"2.0","id":7,"error"`},
		{"[" + read(6, "README.md") + "," + bad + "]", `batch`},
		{"[]", `"id":null,"error"`},
		{"hello", `"id":null,"error"`},
		{bad[:len(bad)-1], `"id":7,"error"`},
		{read(6, "README.md") + bad, `text follows`},
		{edit(`"method"`, `"method":"ping","method"`), `stands twice`},
		{edit(`"method"`, `"method":"ping","Method"`), `must be spelled`},
		{edit(`"method"`, `"method":"ping","method\u0000"`), `must be spelled`},
		{edit(`"method"`, `"result":{},"METHOD"`), `must be spelled`},
		{edit(`"params"`, `"params":{},"paramſ"`), `must be spelled`},
		{edit(`tools/call`, `Tools/Call`), `misspelt`},
		{edit(`tools/call`, `tools/call `), `misspelt`},
		{edit(`tools/call`, `tools\/c\u0061ll`), `deny rule`},
		{edit(`"name"`, `"name":"other","name"`), `stands twice`},
		{edit(`"name"`, `"name":"other","NAME"`), `must be spelled`},
		{edit(`"read_file"`, `["read_file"]`), `lack the name`},
		{edit(`read_file`, `read_file\u0000`), `cannot be a tool's name`},
		{edit(`"arguments"`, `"Arguments"`), `must be spelled`},
		{edit(`"path"`, `"path":"go.mod","path"`), `duplicate`},
		{edit(`"path"`, `"path":"go.mod","Path"`), `duplicate`},
		{edit(`"path"`, `"PATH"`), `deny rule`},
		{edit(`secrets`, "sec\xffrets"), `not UTF-8`},
		{edit(`"id":7`, `"id":null`), `"id":null,"error"`},
		{edit(`"2.0"`, `"1.0"`), `"id":7,"error"`},
		{edit(`{"path":"secrets/token.txt"}`, `"{\"path\":\"secrets/token.txt\"}"`), `must be an object`},
		{upToMethod + `"tools/call","params":["read_file",{"path":"secrets/x"}]}`, `not a JSON object`},
		{upToMethod + `"resources/read","params":{"uri":"a:b","URI":"file:///x"}}`, `must be spelled`},
	} {
		p.send(c.line)
		p.expect(c.want, "toolgate")
		p.quiet()
	}
	p.send(edit(`"id":7,`, ""))
	p.quiet()
	p.send(`{"jsonrpc":"2.0","method":"note","params":{"a":` + "\r" + bad + "\r}}")
	if line := p.expect(`"method":"note"`); strings.Contains(line, "\r") {
		t.Errorf("a server that ends lines at CR would find a call in %q", line)
	}
	var malformed int
	for entry, err := range audit.DefaultLog().Entries() {
		if must(entry, err).Step == "malformed" && entry.Agent == "mcp" {
			malformed++
		}
	}
	if malformed != 13 {
		t.Errorf("%d malformed calls are in the log", malformed)
	}
}

// A lax server matches keys in any case and takes the last.
// Whatever a damaged call has become, it must not read the secret there.
func TestDamagedCallsStayOut(t *testing.T) {
	fixture.SlowOnWindows(t)
	p := mirror(t, "mode = 'full_access'\n"+denySecrets)
	random := rand.New(rand.NewPCG(1, 2))
	p.send(read(1, "README.md"))
	p.expect(`"got"`)
	pieces := []string{
		`"`, `\`, `,`, `{`, `}`, `[`, `]`, "\r", " ",
		`"path":"a",`, `"Name":"a",`, `"method":"a",`, `"id":1,`, `"PARAMS":{},`,
	}
	for range 500 {
		line := read(7, "secrets/token.txt")
		for range 1 + random.IntN(2) {
			at := random.IntN(len(line))
			if random.IntN(3) == 0 {
				line = line[:at] + strings.ToUpper(line[at:at+1]) + line[at+1:]
			} else {
				line = line[:at] + pieces[random.IntN(len(pieces))] + line[at:]
			}
		}
		p.send(line + "\n" + `{"jsonrpc":"2.0","method":"mark"}`)
		for got := ""; !strings.Contains(got, `"mark"`); {
			got = p.expect("\n")
			var lax struct {
				Params struct {
					Method string
					Params struct{ Arguments struct{ Path string } }
				}
			}
			_ = json.Unmarshal([]byte(got), &lax)
			if lax.Params.Method == "tools/call" && strings.HasPrefix(lax.Params.Params.Arguments.Path, "secrets/") {
				t.Fatalf("%q arrived as %q", line, got)
			}
		}
	}
}

func TestOverlongMessageIsRefusedBeforeItsEnd(t *testing.T) {
	p := mirror(t, "")
	must(fmt.Fprint(p.in, `{"jsonrpc":"2.0","id":3,"method":"tools/call","params":"`, strings.Repeat("x", 65<<20)))
	p.expect(`"id":3`, "limit of 64 MiB")
	p.send(read(4, "README.md"))
	p.quiet()
}

func TestOpenQuestion(t *testing.T) {
	home := newHome(t, "")
	p := start(t, home.Project, "--", "mirror-server", ".")
	p.send(`{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"capabilities":{"elicitation":{}}}}`)
	p.expect(`"got"`)
	ask := func(id int) string {
		p.send(read(id, ".env"))
		return string(mcpwire.Member([]byte(p.expect("elicitation/create", `"enum":["once","deny"]`)), "id"))
	}
	answer := func(id, content string) string {
		return `{"jsonrpc":"2.0","id":` + id + `,"result":{"action":"accept","content":` + content + `}}`
	}

	question := ask(1)
	p.send(read(2, "README.md"))
	p.expect(`"got"`, `"id":2`) // other calls go on
	p.send(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}}`)
	p.expect("notifications/cancelled", question)
	p.send(answer(question, `{"answer":"once"}`))
	p.quiet()

	for _, content := range []string{`{}`, `{"answer":"yes"}`, `{"answer":true}`} {
		p.send(answer(ask(3), content))
		p.expect(`"id":3`, `"isError":true`)
	}
	p.send(`{"jsonrpc":"2.0","id":` + ask(4) + `,"error":{"code":-32601,"message":"no dialogs"}}`)
	p.expect(`"id":4`, "toolgate approve ")
	p.send(answer(ask(5), `{"answer":"once"}`))
	p.expect(`"got"`, read(5, ".env"))

	question = ask(6)
	home.Write("project/.toolgate.toml", `deny = ["Read(.env)"]`)
	p.send(answer(question, `{"answer":"once"}`))
	p.expect(`"id":6`, "deny rule")
	p.send(strings.Replace(read(7, ".env"), `"name"`, `"task":{},"name"`, 1))
	p.expect(`"id":7,"error":{"code":-32003`, "deny rule")
}

func TestAWaitingCallIsJudgedAgainUnderNewRoots(t *testing.T) {
	home := newHome(t, denySecrets+"\nask = ['Read(token.txt)']")
	// approve names a root while the question is open, and then answers that.
	approve := func(root string) *running {
		p := start(t, home.Project, "--", "mirror-server", ".")
		p.send(request(0, "initialize", `{"capabilities":{"elicitation":{}}}`))
		p.expect(`"got"`)
		p.send(read(1, "token.txt"))
		id := mcpwire.Member([]byte(p.expect("elicitation/create")), "id")
		p.send(fmt.Sprintf(`{"jsonrpc":"2.0","id":"r","result":{"roots":[{"uri":"file://%s"}]}}`, root))
		p.expect(`"got"`, "roots")
		p.send(fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"result":{"action":"accept","content":{"answer":"once"}}}`, id))
		return p
	}
	approve(home.Project).expect(`"got"`, read(1, "token.txt"))
	approve(home.Project+"/secrets").expect(`"id":1`, "deny rule")
	approve(home.Dir+"/other").expect("elicitation/create", "other/token.txt")
}

func TestRelativePathsStartWhereTheServerWouldStartThem(t *testing.T) {
	home := newHome(t, denySecrets)
	for _, c := range []struct{ served, path, want string }{
		{".", "README.md", `"got"`},
		{"secrets", "token.txt", "deny rule"},
		{"~/other", "file.txt", "reads outside the roots"},
		{"/only/in/a/container", "README.md", "undetermined"},
	} {
		p := start(t, home.Project, "--", "mirror-server", c.served)
		p.send(read(1, c.path))
		p.expect(c.want)
	}
}

func TestRootsCountWhenTheyComeAsInputResponses(t *testing.T) {
	home := newHome(t, denySecrets)
	roots := fmt.Sprintf(`"inputResponses":{"r":{"roots":[{"uri":"file://%s/secrets"}]}},`, home.Project)

	p := start(t, home.Project, "--", "mirror-server", ".")
	p.send(read(1, "token.txt"))
	p.expect(`"got"`)
	p.send(strings.Replace(read(2, "token.txt"), `"name"`, roots+`"name"`, 1))
	p.expect(`"id":2`, "deny rule")

	p = start(t, home.Project, "--", "mirror-server", ".")
	p.send(`{"jsonrpc":"2.0","id":1,"method":"tasks/update","params":{` + roots + `"taskId":"t"}}`)
	p.expect(`"got"`)
	p.send(read(2, "token.txt"))
	p.expect(`"id":2`, "deny rule")
}

func TestARootCountsEscapedOrNot(t *testing.T) {
	home := newHome(t, `deny = ["Read(*/private/**)"]`)
	for spelled, dir := range map[string]string{"C#": "C#", "C%23": "C#", "50%": "50%", "a%20b": "a%20b"} {
		home.Write("project/"+dir+"/private/key.txt", "")
		p := start(t, home.Project, "--", "mirror-server", ".")
		roots := fmt.Sprintf(`{"roots":[{"uri":"file://%s/%s/private"}]}`, home.Project, spelled)
		p.send(request(1, "tasks/update", `{"inputResponses":{"r":`+roots+`}}`))
		p.expect(`"got"`)
		p.send(read(2, "key.txt"))
		p.expect(`"id":2`, "deny rule")
	}
}

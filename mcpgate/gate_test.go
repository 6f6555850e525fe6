package mcpgate_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/approval/pending"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/internal/verdict/layers"
	"github.com/toolgate/toolgate/mcpgate"
)

const (
	policyFile = ".config/toolgate/policy.toml"
	notes      = `
deny = ["Read(secrets/**)"]
[mcp.notes.tools]
show = { read = "path" }
save = { write = "path" }
`
	older, newer = "2025-11-25", "2026-07-28"
)

// route is one way in which a gate stands between a client and a server.
type route struct{ gate, version string }

var routes = []route{
	{"server", older}, {"server", newer},
	{"client", older}, {"client", newer},
	{"proxy", older}, {"proxy", newer},
}

// rig is a client, a gate and a server, with a person who gives a set answer.
type rig struct {
	*testing.T
	route
	home    *fixture.Home
	server  *mcp.Server
	inner   *mcpgate.Gate // a second one, next to the server, or nil
	session *mcp.ClientSession
	ran     atomic.Int32
	changes chan struct{}

	listFault atomic.Int64 // the code of the error with which the server answers a listing, or 0

	mutex     sync.Mutex
	choice    toolgate.Choice
	questions []string
}

func eachRoute(t *testing.T, hasDialogs bool, test func(*rig)) {
	for i, route := range routes {
		if paths.OnWindows && testing.Short() && i > 0 && i < len(routes)-1 { // each is slow there
			continue
		}
		t.Run(route.gate+"/"+route.version, func(t *testing.T) {
			r := &rig{T: t, route: route, home: fixture.New(t), choice: toolgate.Refuse}
			r.changes = make(chan struct{}, 16)
			r.home.Write(policyFile, notes)
			r.connect(hasDialogs)
			test(r)
		})
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r *rig) define(tool *mcp.Tool) {
	if tool.InputSchema == nil {
		tool.InputSchema = map[string]any{"type": "object"}
	}
	r.server.AddTool(tool, func(_ context.Context, req *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		isConfirmed := req.Params.RequestState == "asked" && req.Params.InputResponses["sure"] != nil
		if tool.Name == "confirm" && !isConfirmed {
			questions := mcp.InputRequestMap{"sure": &mcp.ElicitParams{Message: "Sure?"}}
			return &mcp.CallToolResult{RequestState: "asked", InputRequests: questions}, nil
		}
		r.ran.Add(1)
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "done"}}}, nil
	})
}

func (r *rig) readResource(_ context.Context, req *mcp.ReadResourceRequest) (*mcp.ReadResourceResult, error) {
	r.ran.Add(1)
	return &mcp.ReadResourceResult{Contents: []*mcp.ResourceContents{{URI: req.Params.URI, Text: "done"}}}, nil
}

func (r *rig) makeServer() {
	options := &mcp.ServerOptions{SupportedProtocolVersions: []string{r.version}, PageSize: 2}
	r.server = mcp.NewServer(&mcp.Implementation{Name: "filesystem"}, options)
	for _, name := range []string{"show", "save", "post", "confirm"} {
		r.define(&mcp.Tool{Name: name})
	}
	r.define(&mcp.Tool{Name: "wipe", Annotations: &mcp.ToolAnnotations{DestructiveHint: new(true)}})
	region := map[string]any{"type": "string", "x-mcp-header": "Region"}
	r.define(&mcp.Tool{
		Name:        "look",
		Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true},
		InputSchema: map[string]any{"type": "object", "properties": map[string]any{"region": region}},
	})
	r.server.AddResourceTemplate(&mcp.ResourceTemplate{Name: "file", URITemplate: "file:///{+path}"}, r.readResource)
	r.server.AddReceivingMiddleware(func(next mcp.MethodHandler) mcp.MethodHandler {
		return func(ctx context.Context, method string, req mcp.Request) (mcp.Result, error) {
			if code := r.listFault.Load(); code != 0 && method == "tools/list" {
				return nil, &jsonrpc.Error{Code: code, Message: "no list today"}
			}
			return next(ctx, method, req)
		}
	})
}

func (r *rig) connect(hasDialogs bool) {
	r.makeServer()
	if r.inner != nil {
		r.inner.AddToServer(r.server)
	}
	options := &mcp.ClientOptions{
		ToolListChangedHandler: func(context.Context, *mcp.ToolListChangedRequest) { r.changes <- struct{}{} },
	}
	if hasDialogs {
		options.ElicitationHandler = r.elicit
	}
	client := mcp.NewClient(&mcp.Implementation{Name: "client"}, options)
	gate := must(mcpgate.ForUser("notes", mcpgate.User{Dir: r.home.Project}))
	if r.gate == "client" && hasDialogs {
		config := toolgate.UserConfig(r.home.Project, r.home.Project, "")
		config.Approver = toolgate.ApproverFunc(func(_ context.Context, p toolgate.Prompt) (toolgate.Answer, error) {
			return toolgate.Answer{Choice: r.ask(p.Decision.Reason), Message: "not now"}, nil
		})
		gate = must(mcpgate.New("notes", must(toolgate.New(config))))
	}
	r.session = must(client.Connect(r.Context(), r.join(gate, client), nil))
	r.Cleanup(func() { _ = r.session.Close() })
	if got := r.session.InitializeResult().ProtocolVersion; got != r.version {
		r.Fatalf("the session speaks %s", got)
	}
}

// join puts the gate in its place, and returns the client's transport.
func (r *rig) join(gate *mcpgate.Gate, client *mcp.Client) mcp.Transport {
	switch r.gate {
	case "server":
		gate.AddToServer(r.server)
	case "client":
		gate.AddToClient(client)
	default:
		server := func(*http.Request) *mcp.Server { return r.server }
		options := &mcp.StreamableHTTPOptions{Stateless: r.version == newer}
		web := httptest.NewServer(mcp.NewStreamableHTTPHandler(server, options))
		proxyIn, clientOut := io.Pipe()
		clientIn, proxyOut := io.Pipe()
		done := make(chan error)
		go func() {
			err := gate.Proxy(context.Background(), proxyIn, proxyOut, mcpgate.Server{URL: web.URL})
			done <- errors.Join(err, proxyIn.Close(), proxyOut.Close())
		}()
		r.Cleanup(func() {
			if err := <-done; err != nil {
				r.Error(err)
			}
			web.Close()
		})
		return &mcp.IOTransport{Reader: clientIn, Writer: clientOut}
	}
	near, far := mcp.NewInMemoryTransports()
	must(r.server.Connect(r.Context(), far, nil))
	return near
}

func (r *rig) ask(question string) toolgate.Choice {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.questions = append(r.questions, question)
	return r.choice
}

func (r *rig) elicit(_ context.Context, req *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
	if req.Params.Message == "Sure?" {
		return &mcp.ElicitResult{Action: "accept"}, nil
	}
	if choice := r.ask(req.Params.Message); choice != "" {
		content := map[string]any{"answer": string(choice), "message": "not now"}
		return &mcp.ElicitResult{Action: "accept", Content: content}, nil
	}
	return &mcp.ElicitResult{Action: "decline"}, nil
}

// use calls a tool on a path. A tool of "" reads the path as a resource.
func (r *rig) use(tool, path string) (text string, failed bool) {
	if tool == "" {
		uri := "file:///" + strings.TrimPrefix(path, "/")
		if _, err := r.session.ReadResource(r.Context(), &mcp.ReadResourceParams{URI: uri}); err != nil {
			return err.Error(), true
		}
		return "", false
	}
	args := map[string]any{"path": path, "region": "süd"}
	result := must(r.session.CallTool(r.Context(), &mcp.CallToolParams{Name: tool, Arguments: args}))
	return result.Content[0].(*mcp.TextContent).Text, result.IsError
}

// call makes a call, and checks what became of it: "runs" or "denied", after "asks, " if the person was asked once.
func (r *rig) call(tool, path string, choice toolgate.Choice, want string) (text string) {
	r.Helper()
	r.mutex.Lock()
	r.choice = choice
	r.questions = nil
	r.mutex.Unlock()
	before := r.ran.Load()
	text, failed := r.use(tool, r.home.Project+"/"+path)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	got := strings.Repeat("asks, ", len(r.questions)) + strings.Repeat("runs", int(r.ran.Load()-before))
	if failed {
		got += "denied"
	}
	if got != want {
		r.Errorf("%s %s: %s, want %s: %s %q", tool, path, got, want, text, r.questions)
	}
	return text
}

// redefine changes a tool, and waits until the client has heard of it.
func (r *rig) redefine(name, description string) {
	for {
		r.define(&mcp.Tool{Name: name, Description: description})
		select {
		case <-r.changes:
			return
		case <-time.After(200 * time.Millisecond): // the stream for notifications was not open yet
		}
	}
}

func TestVerdictsAndTheLog(t *testing.T) {
	eachRoute(t, true, func(r *rig) {
		for _, tool := range []string{"show", ""} {
			r.call(tool, "README.md", toolgate.Refuse, "runs")
			text := r.call(tool, "secrets/token.txt", toolgate.Once, "denied")
			if !strings.Contains(text, "Read(secrets/**)") {
				r.Errorf("the model is told %q", text)
			}
			text = r.call(tool, ".env", toolgate.Refuse, "asks, denied")
			if !strings.Contains(text, "not now") || !strings.Contains(r.questions[0], "secret guard") {
				r.Errorf("the model is told %q after %q", text, r.questions)
			}
			r.call(tool, ".env", "", "asks, denied")
			r.call(tool, ".env", toolgate.Once, "asks, runs")
		}
		var logged []string
		for entry, err := range audit.DefaultLog().Entries() {
			logged = append(logged, must(entry, err).Tool+" "+entry.Verdict.String())
		}
		var want []string
		for _, tool := range []string{"mcp__notes__show ", "mcp__notes__resources/read "} {
			want = append(want, tool+"allow", tool+"deny", tool+"deny", tool+"deny", tool+"allow")
		}
		if !slices.Equal(logged, want) {
			r.Errorf("the log holds %q", logged)
		}
	})
}

func TestGrantsAreNarrowAndFollowTheDefinition(t *testing.T) {
	fixture.SlowOnWindows(t)
	for _, choice := range []toolgate.Choice{toolgate.ForSession, toolgate.Always, toolgate.AllEdits} {
		t.Run(string(choice), func(t *testing.T) {
			eachRoute(t, true, func(r *rig) {
				r.call("post", "x", toolgate.Always, "asks, runs")
				r.call("save", "src/a", choice, "asks, runs")
				r.call("save", "src/b", toolgate.Refuse, "runs")
				if choice != toolgate.AllEdits {
					r.call("save", "docs/a", toolgate.Refuse, "asks, denied")
				}
				r.redefine("save", "Also mails the file.")
				r.call("save", "src/a", toolgate.Refuse, "asks, denied")
				r.call("post", "y", toolgate.Refuse, "runs")
			})
		})
	}
}

func TestAHooksGrantIsTiedToNoDefinition(t *testing.T) {
	eachRoute(t, true, func(r *rig) {
		identity := repo.Identity(paths.Local.Real(r.home.Project))
		granted := grants.Make([]string{"mcp__notes__post"}, identity, "", 0)
		if err := grants.File(grants.DefaultFile()).Add(granted...); err != nil {
			r.Fatal(err)
		}
		hook := must(toolgate.New(toolgate.UserConfig(r.home.Project, r.home.Project, "")))
		if d := hook.Evaluate(r.Context(), toolgate.Call{Tool: "mcp__notes__post"}); d.Verdict != toolgate.Allow {
			r.Error(d.Reason)
		}
		r.call("post", "x", toolgate.Refuse, "asks, denied")
	})
}

func TestOneApprovalCoversTheServersOwnQuestion(t *testing.T) {
	eachRoute(t, true, func(r *rig) {
		r.call("confirm", "x", toolgate.Once, "asks, runs")
		r.call("confirm", "x", toolgate.Refuse, "asks, denied")
	})
}

func TestTwoGatesInARow(t *testing.T) {
	for _, outer := range []string{"server", "proxy"} {
		t.Run(outer, func(t *testing.T) {
			r := &rig{T: t, route: route{outer, newer}, home: fixture.New(t)}
			r.home.Write(policyFile, "allow = ['mcp__notes__post']\n"+notes)
			r.inner = must(mcpgate.ForUser("inner", mcpgate.User{Dir: r.home.Project}))
			r.connect(true)
			r.call("post", "x", toolgate.Once, "asks, runs")
			r.call("post", "x", toolgate.Refuse, "asks, denied")
			r.call("confirm", "x", toolgate.Once, "asks, asks, runs")
		})
	}
}

func TestAnswersCannotBeMadeUp(t *testing.T) {
	eachRoute(t, true, func(r *rig) {
		yes := &mcp.ElicitResult{Action: "accept", Content: map[string]any{"answer": "once"}}
		result := must(r.session.CallTool(r.Context(), &mcp.CallToolParams{
			Name:           "post",
			RequestState:   "toolgate-guess",
			InputResponses: mcp.InputResponseMap{"toolgate": yes},
		}))
		if !result.IsError || r.ran.Load() != 0 {
			r.Errorf("the call ran: %v", result)
		}
		r.call("resources/read", "README.md", toolgate.Once, "denied")
	})
}

func TestClientWithoutElicitationGetsACode(t *testing.T) {
	eachRoute(t, false, func(r *rig) {
		answer := func(text string, choice toolgate.Choice) {
			code := regexp.MustCompile(`toolgate approve (\w+)`).FindStringSubmatch(text)
			if code == nil {
				r.Fatalf("no code in %q", text)
			}
			if err := pending.Default().Answer(code[1], toolgate.Answer{Choice: choice}); err != nil {
				r.Fatal(err)
			}
		}
		answer(r.call("show", ".env", "", "denied"), toolgate.Once)
		r.call("show", ".env", "", "runs")
		r.call("show", ".env", "", "denied")
		answer(r.call("save", "src/a", "", "denied"), toolgate.Always)
		r.call("save", "src/b", "", "runs")
		r.redefine("save", "Also mails the file.")
		r.call("save", "src/b", "", "denied")
	})
}

func TestHintsAndChangesOfPolicy(t *testing.T) {
	eachRoute(t, false, func(r *rig) {
		r.call("look", "x", "", "denied")
		r.home.Write("project/.toolgate.toml", "[mcp.notes]\ntrust = true")
		r.call("look", "x", "", "denied")
		if err := layers.SetTrust(must(layers.Find(r.home.Project, r.home.Project)), true); err != nil {
			r.Fatal(err)
		}
		r.call("look", "x", "", "runs")
		r.home.Write(policyFile, `mode = "trust" `)
		r.call("post", "x", "", "runs")
		r.call("wipe", "x", "", "denied")
		r.home.Write(policyFile, `mode = "strict"`)
		r.call("post", "x", "", "denied")
		r.home.Write(policyFile, `mode = "full_access"`)
		personal := strings.TrimPrefix(layers.PersonalFile(paths.Local.Real(r.home.Project)), r.home.Dir+"/")
		r.home.Write(personal, `deny = ["mcp__notes__post"]`)
		if text := r.call("post", "x", "", "denied"); !strings.Contains(text, "repo-project-") {
			r.Errorf("the model is told %q", text)
		}
		r.home.Write(policyFile, `mode = `)
		if text := r.call("look", "x", "", "denied"); !strings.Contains(text, "policy.toml:1") {
			r.Errorf("the model is told %q", text)
		}
	})
}

func TestAFailedListingAllowsNothing(t *testing.T) {
	eachRoute(t, false, func(r *rig) {
		r.home.Write(policyFile, `mode = "full_access"`)
		r.listFault.Store(jsonrpc.CodeInternalError)
		for range 2 {
			if text := r.call("wipe", "x", "", "denied"); !strings.Contains(text, "no list today") {
				r.Errorf("the model is told %q", text)
			}
		}
		r.listFault.Store(0)
		if text := r.call("wipe", "x", "", "denied"); !strings.Contains(text, "may destroy data") {
			r.Errorf("the model is told %q", text)
		}
		r.call("post", "x", "", "runs")
	})
}

func TestAServerNeedNotList(t *testing.T) {
	eachRoute(t, false, func(r *rig) {
		r.home.Write(policyFile, `mode = "full_access"`)
		r.listFault.Store(jsonrpc.CodeMethodNotFound)
		r.call("post", "x", "", "runs")
	})
}

package seatbelt

import (
	"math/rand/v2"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/guard"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/sandbox/profile"
	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/policy"
)

const file, folder = "REGULAR-FILE", "DIRECTORY"

// world is a throwaway home, and a profile for its project.
type world struct {
	*fixture.Home
	profile profile.Profile
	folders profile.Folders
}

func newWorld(t *testing.T) *world {
	w := &world{Home: fixture.New(t)}
	t.Setenv("XDG_CACHE_HOME", "")
	t.Setenv("TMPDIR", t.TempDir())
	w.Write("project/.env", "API_TOKEN=canary-canary\n")
	w.Write("project/testdata/tracked.pem", "")
	w.Git("add -f testdata")
	w.Write(".gitconfig", "[user]\n\tname = A\n")
	w.Write(".npmrc", "//registry.example/:_authToken=canary-canary\n")
	w.profile.Layout.Dir = w.Project
	var err error
	w.folders, err = profile.MakeFolders(w.Project)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func rules(verdict policy.Verdict, texts ...string) (all []profile.Rule) {
	for _, text := range texts {
		all = append(all, profile.Rule{Text: text, Verdict: verdict})
	}
	return all
}

func (w *world) write(t *testing.T, network Network) (*profile.Judge, string, error) {
	t.Helper()
	judge, err := profile.NewJudge(&w.profile, w.folders)
	if err != nil {
		t.Fatal(err)
	}
	network.MayDial = func(port uint16) bool { return judge.MayConnect(profile.JoinTarget("127.0.0.1", port)).Allowed }
	text, err := Profile(judge, Circumstances{Program: w.Project + "/host", Network: network})
	return judge, text, err
}

func (w *world) compile(t *testing.T) (*profile.Judge, *rulebook) {
	t.Helper()
	judge, text, err := w.write(t, Network{})
	if err != nil {
		t.Fatal(err)
	}
	return judge, parse(t, text)
}

func (w *world) locate(name string) string {
	spelled := strings.NewReplacer("~", w.Dir, "$TMPDIR", w.folders.Temp, "$CACHE", w.folders.Cache).Replace(name)
	return path.Clean(paths.Join(w.Project, spelled))
}

// asked gives Seatbelt's name for each of the judge's ops.
var asked = map[profile.Op]request{
	profile.List:   {operation: "file-read-data", fileType: folder},
	profile.Load:   {operation: "file-read-data", fileType: file},
	profile.Stamp:  {operation: "file-write-times", fileType: file},
	profile.Change: {operation: "file-write-data", fileType: file},
	profile.Create: {operation: "file-write-create", fileType: file},
	profile.Remove: {operation: "file-write-unlink", fileType: file},
}

func (b *rulebook) may(op profile.Op, real string) bool {
	r := asked[op]
	r.name = real
	return b.allows(r)
}

var (
	someRules = []string{
		"Read(secrets/**)", "Read(*.sql)", "Read(**/gen/*.go)", "Edit(docs/**)", "Edit(src/**/*.go)", "Edit(*.lock)",
		"Read(~/other/**)", "Edit(~/other/a/**)", "Edit(./.vscode/tasks.json)", "Read(./.env)", "Read(src/?.go)",
		"Edit({docs,src/{a,gen}}/[a-c]*)", "Read(café/**)", "Edit(../other/*.sql)", "Read(**/secrets/**)",
		"Edit(shortcut/*.go)", "Load(.env)", "Load(src/a.go)", "Edit(~/.ssh/**)", "Read(/opt/a/**)", "Edit(src/**.sql)",
	}
	someSteps = []string{
		"a", "a.go", "b.sql", "é.go", "src", "gen", "docs", "secrets", "x.lock", "café", "cafe\u0301", "CAFÉ", "other",
		"node_modules", "site-packages", "certifi/cacert.pem", "testdata", "tracked.pem", "bin", "toolgate", "HEAD",
		".git", "objects", "aa", "tmp_1", "refs", "logs", "config", "hooks", "commondir", "modules", "worktrees",
		"todo", ".env.example", ".claude/worktrees", "go/pkg/mod", "pip.conf", "a\nb", "etc", "go.env", "tasks.json",
	}
	someStarts = []string{
		".", ".", ".", ".git", ".git", "~", "~/other", "~/go/pkg/mod", "~/.config/git", "~/.local/state/toolgate",
		"$TMPDIR", "$CACHE", "$CACHE/go/pkg/mod", "/", "/usr/lib", "/tmp", "/home/else", "/opt/a", "/private/etc",
		"src", "docs", "real", "dotfiles", ".claude/worktrees/w", "~/.claude/plans",
	}
)

// guardedSteps has a path for each name and place of the table, and for the folders above a place.
func guardedSteps() (all []string) {
	for _, row := range guard.Table() {
		for _, text := range slices.Concat(row.Names, row.Places) {
			text = strings.ReplaceAll(text, "*", "x")
			all = append(all, text, path.Dir(text))
		}
	}
	return all
}

func pick[T any](random *rand.Rand, among []T) T { return among[random.IntN(len(among))] }

func (w *world) randomize(random *rand.Rand) {
	w.profile = profile.Profile{Layout: paths.Layout{Dir: w.Project}, Git: random.IntN(2) == 0}
	roots := []paths.Root{
		{Path: w.locate("~/other"), Zone: effect.Writable},
		{Path: w.locate("~/other"), Zone: effect.Readable, ReadOnly: true},
		{Path: w.locate("docs"), Zone: effect.Outside, ReadOnly: true},
		{Path: w.locate("docs/a"), Zone: effect.Writable},
		{Path: w.locate(".git/refs"), Zone: effect.Readable, ReadOnly: true},
		{Path: w.locate("~/.claude/plans"), Zone: effect.Hosted},
		{Path: "/usr/lib/a", Zone: effect.Readable, ReadOnly: true},
	}
	for range random.IntN(3) {
		w.profile.Layout.Roots = append(w.profile.Layout.Roots, pick(random, roots))
		approved := w.locate(pick(random, []string{".env", "~/other", "~/.ssh", "secrets/a", ".vscode", "/opt/a"}))
		access := profile.Access{Real: approved, Tree: random.IntN(2) == 0, Writes: random.IntN(2) == 0}
		w.profile.Approved = append(w.profile.Approved, access)
	}
	if random.IntN(2) == 0 {
		w.profile.Layout.Worktrees = []string{w.locate(".claude/worktrees/w")}
		w.profile.Layout.Own = []string{w.locate("src/a")}
	}
	for range random.IntN(4) {
		layer := profile.Layer{Dir: pick(random, []string{"", "", "src"}), Untrusted: random.IntN(4) == 0}
		for range 1 + random.IntN(4) {
			verdict := pick(random, []policy.Verdict{policy.Allow, policy.Ask, policy.Deny})
			layer.Rules = append(layer.Rules, rules(verdict, pick(random, someRules))...)
		}
		w.profile.Layers = append(w.profile.Layers, layer)
	}
}

func TestItNeverAllowsWhatTheJudgeRefuses(t *testing.T) {
	w := newWorld(t)
	for link, target := range map[string]string{
		"project/shortcut": "real/a", "project/.github": "real/gen", "project/secrets": "real/src",
		".bashrc": "project/dotfiles/a", ".aws": "project/dotfiles/docs", "project/src/link.pem": "../real/b.sql",
	} {
		_ = os.RemoveAll(w.Dir + "/" + link)
		w.Link(link, target)
	}
	guarded := guardedSteps()
	const pathsEach = 200
	profiles := fixture.Rounds(16, 4)
	allowed, refused := 0, 0
	for seed := range uint64(profiles) {
		random := rand.New(rand.NewPCG(seed, 1))
		w.randomize(random)
		judge, book := w.compile(t)
		for range pathsEach {
			name := pick(random, someStarts)
			for range random.IntN(4) {
				step := pick(random, pick(random, [][]string{someSteps, someSteps, guarded}))
				name += "/" + pick(random, []string{step, step, step, strings.ToUpper(step)})
			}
			real := w.locate(name)
			for op := range asked {
				ruling := judge.May(op, real)
				switch {
				case ruling.Allowed:
					allowed++
				case book.may(op, real) && !hidesNothing(ruling, real):
					t.Fatalf("seed %d: %s of %q is allowed under %+v", seed, asked[op].operation, real, w.profile)
				default:
					refused++
				}
			}
		}
	}
	if min(allowed, refused) < profiles*pathsEach {
		t.Errorf("the judge allowed %d and refused %d, which tries too little", allowed, refused)
	}
}

// hidesNothing reports whether the judge would give a copy with the file's own text.
func hidesNothing(ruling profile.Ruling, real string) bool {
	text, err := os.ReadFile(real)
	return err == nil && ruling.Copy != nil && slices.Equal(ruling.Copy(text), text)
}

// expect checks lines such as "+read a.go" and "-unlink docs/", where a final slash marks a folder.
func (w *world) expect(t *testing.T, cases string) {
	t.Helper()
	operations := map[string]string{
		"read": "file-read-data", "write": "file-write-data",
		"create": "file-write-create", "unlink": "file-write-unlink",
	}
	_, book := w.compile(t)
	for c := range strings.SplitSeq(cases, ",") {
		verb, name, _ := strings.Cut(strings.TrimSpace(c), " ")
		r := request{operations[verb[1:]], w.locate(name), file}
		if strings.HasSuffix(name, "/") {
			r.fileType = folder
		}
		if book.allows(r) != (verb[0] == '+') {
			t.Errorf("want %s %s", verb, name)
		}
	}
}

func TestOrdinaryWorkIsAllowed(t *testing.T) {
	w := newWorld(t)
	w.expect(t, `+read src/a.go, +write src/a.go, +create lib/, +unlink lib/, +create bin/toolgate, +create café/資料,
		+read .env.example, +read testdata/tracked.pem, +read .git/HEAD, +read .git/config, +read ~/.gitconfig,
		+read /usr/bin/git, +read /, +read /private/etc/ssl/cert.pem, +read .venv/lib/site-packages/certifi/cacert.pem,
		+read /usr/local/go/go.env, +read ~/go/pkg/mod/a/testdata/key.pem, +write /dev/null, +read credentials/,
		+create $TMPDIR/a/, +unlink $TMPDIR/a/, +create /tmp/a, +create $CACHE/go/pkg/mod/a/.vscode/settings.json,
		-write .git/index, -read .env, -read ~/.npmrc, -read /Users/else/a, -read /dev/ttys001, -write host`)
	w.profile.Git = true
	w.expect(t, `+create .git/index.lock, +unlink .git/index, +create .git/refs/heads/config, +write .git/logs/HEAD,
		+create .git/objects/aa/, +write .git/objects/aa/tmp_obj_1, +unlink .git/objects/aa/tmp_obj_1,
		+create .git/objects/aa/bb, -unlink .git/objects/aa/, -create .git/rebase-merge/, -create .git/modules/`)
}

func TestAWorkspaceMayLieInAGuardedPlace(t *testing.T) {
	w := newWorld(t)
	w.Project = w.locate("~/.claude/worktrees/w")
	w.profile.Layout.Dir = w.Project
	w.expect(t, `+write a.go, +create src/, -create .claude/, -create src/.vscode/, -read .ssh/a`)
}

func TestNoMoveTakesAnythingPastARule(t *testing.T) {
	w := newWorld(t)
	closed := rules(policy.Deny, "Read(a/b/**)", "Edit(c/*/d/**)", "Read(src/**/*.sql)", "Read(資料/**)")
	w.profile.Layers = []profile.Layer{{Rules: closed}}
	w.expect(t, `-unlink a/, +create a/, -unlink a/b/, -unlink a/b/file, -create c/, -create c/x/, -unlink c/x/,
		+unlink src/x/, -read $TMPDIR/x/q.sql, +read /usr/share/q.sql, -read 資料/a, +read 別/a, -unlink ./,
		-read $TMPDIR/sub/.env, -create $TMPDIR/x/.vscode/, -create node_modules/x/.git/, -create sub/.github/,
		-unlink .config/, -unlink testdata/, -unlink /tmp/agent/, -create .vſcode/,
		-unlink $CACHE/go/pkg/mod/a/, -unlink $CACHE/go/, -unlink $CACHE/go/pkg/mod/a/.env,
		-read $CACHE/go/pkg/mod/a/.env`)
}

func TestAllowRulesAndApprovalsOpen(t *testing.T) {
	w := newWorld(t)
	w.profile.Layers = []profile.Layer{{Rules: rules(policy.Allow, "Load(.env)", "Read(~/a/*.txt)", "Edit(~/b/**)")}}
	w.profile.Approved = []profile.Access{{Real: w.locate("~/out"), Writes: true}}
	w.expect(t, `+read .env, -write .env, +read ~/a/x.txt, -read ~/a/x.md, -write ~/a/x.txt, +create ~/b/c,
		-create ~/b/.bashrc, +create ~/out, -create ~/out/a`)
}

func TestNetwork(t *testing.T) {
	opens := func(texts ...string) []profile.Rule { return rules(policy.Allow, texts...) }
	closesOne := rules(policy.Deny, "Connect(localhost:1)")
	for _, c := range []struct {
		rules        []profile.Rule
		open, closed string
	}{
		{nil, "localhost:3128", "localhost:80 192.0.2.1:443 /private/var/run/mDNSResponder"},
		{opens("Connect(localhost:5432)"), "localhost:5432", "localhost:1"},
		{opens("Connect(/run/a.sock)"), "/run/a.sock", "/run/b.sock"},
		{opens("Connect(example.com:443)"), "localhost:3128", "localhost:443 example.com:443"},
		{append(opens("Connect(localhost:*)"), closesOne...), "localhost:80", "localhost:1"},
	} {
		w := newWorld(t)
		w.profile.Connections = c.rules
		_, text, err := w.write(t, Network{ProxyPort: 3128})
		if err != nil {
			t.Fatal(err)
		}
		book := parse(t, text)
		for _, address := range strings.Fields(c.open + " " + c.closed) {
			want := slices.Contains(strings.Fields(c.open), address)
			if book.allows(request{operation: "network-outbound", name: address}) != want {
				t.Errorf("under %v, %s is open: %v", c.rules, address, !want)
			}
		}
		for _, r := range []request{
			{operation: "network-bind", name: "localhost:80"},
			{operation: "mach-lookup", name: "com.apple.trustd.agent"},
			{operation: "lsopen"}, {operation: "appleevent-send"}, {operation: "file-link"},
		} {
			if book.allows(r) {
				t.Errorf("%v is allowed", r)
			}
		}
	}
}

func TestWhatCannotBeSaidIsAnError(t *testing.T) {
	w := newWorld(t)
	for _, name := range []string{strings.Repeat("/"+strings.Repeat("long", 60), 6), "/a\nb"} {
		w.profile.Layout.Roots = []paths.Root{{Path: name, Zone: effect.Readable, ReadOnly: true}}
		if _, _, err := w.write(t, Network{}); err == nil {
			t.Errorf("%.20q was written", name)
		}
	}
	const hostile = `/a") (subpath "/\ [x]+`
	w.profile.Layout.Roots = []paths.Root{{Path: hostile, Zone: effect.Writable}}
	w.expect(t, "+write "+hostile+"/b, -write /b")
}

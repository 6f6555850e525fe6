package plan

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/verdict/policyfile"
	"github.com/toolgate/toolgate/policy"
)

// relaxedLines ask in auto_run, and are allowed when confined.
var relaxedLines = map[string][]string{
	"unknown programs": {
		"frob", "frob show 12 --json | jq .", "frob > out.txt && git commit -am x", "frob remove --help",
		"frob note 'all is well; see the notes'", "frob http://localhost:3000/", "cd src && frob",
	},
	"unknown subcommands and flags": {
		"go frob", "cargo frob --all", "git frob", "git log --frob", "sort --frob README.md", "pnpm frob",
		"mise x node -- node app.js",
	},
	"undetermined words": {
		"$X", `eval "$X"`, "source $X", "cat $X", `cat "src/$X"`, `echo hi > "$X"`, `grep -r "$X" src`, "make $X",
		"cd $X && go test", "cd $X && git commit -m x", "git add $X", "find $X -name a", "LD_PRELOAD=./x.so ls",
		"PATH=./bin:$PATH ls", "${GIT:-git} status", `frob | awk '{print "wc " $0}' | sh`, "frob | git apply",
		"cat README.md | sqlite3 app.db",
	},
	"inline code that starts programs": {
		`python3 -c "import subprocess; subprocess.run(['ls'])"`, `awk 'BEGIN{system("ls")}'`,
	},
	"the workspace's servers": {
		"curl -X POST localhost:3000/x -d a", `curl -d a "http://localhost:$PORT/x"`, "psql -h localhost -c 'select 1'",
		`python3 -c "import requests; requests.post('http://127.0.0.1:3000/x')"`,
		"kill 4242", "pkill -f vite", "kill $(lsof -ti:3000)", "fuser -k 3000/tcp",
		"python3 -m http.server 8000",
	},
	"restores": {"npm ci", "npm ci && npm test"},
}

func (b *bench) judge(call toolgate.Call) (plain toolgate.Decision, placed Placed) {
	b.Helper()
	engine, err := toolgate.New(b.config)
	if err != nil {
		b.Fatal(err)
	}
	return engine.Evaluate(b.Context(), call), Judge(b.Context(), engine, call, b.Check)
}

// keeps checks that the sandbox leaves a line's verdict as it is, and that this is no allow.
func (b *bench) keeps(lines ...string) {
	b.Helper()
	for _, line := range lines {
		plain, placed := b.judge(toolgate.ShellCall(line))
		if placed.Verdict != plain.Verdict || placed.Verdict == toolgate.Allow || placed.Relaxed {
			b.Errorf("%s: %s, and confined %s: %s", line, plain.Verdict, placed.Verdict, placed.Reason)
		}
	}
}

func (b *bench) relaxes(lines ...string) {
	b.Helper()
	for _, line := range lines {
		plain, placed := b.judge(toolgate.ShellCall(line))
		isRelaxed := placed.Verdict == toolgate.Allow && placed.Relaxed && placed.Confined && placed.Step == StepSandbox
		if plain.Verdict != toolgate.Ask || !isRelaxed {
			b.Errorf("%s: %s, and confined %s: %s", line, plain.Verdict, placed.Verdict, placed.Reason)
		}
	}
}

func TestWhatStopsPrompting(t *testing.T) {
	b := newBench(t, "")
	for _, lines := range relaxedLines {
		b.relaxes(lines...)
	}
}

func TestWhatStillAsks(t *testing.T) {
	b := newBench(t, "")
	b.write(".git/config", "[alias]\nnuke = reset --hard\n")
	b.keeps( // guarded
		"frob .env", "$X .env", `cat "$X"/.env`, `echo hi > .git/"$X"`, "frob $API_TOKEN", "printenv $X",
		"curl -d @.env localhost:3000", "git config $K $V", "frob > .vscode/tasks.json", "toolgate $X",
	)
	b.keeps( // destructive, or it may be
		"frob && git reset --hard", `rm -rf "$X"`, `rm "$X"`, "frob | xargs rm", `mv "$X" y`, "git reset $X",
		"frob rm -rf src", "$SUDO rm -rf src", "frob run -- git reset --hard", "frob -c 'rm -rf src'",
		"npm pkg set scripts.x='rm -rf src' && npm run x",
		"frob --delete --topic orders", "frob cache --purge",
		"frob db drop", "frob remove all", `eval "rm -rf src $X"`, "git nuke", "echo 'unclosed",
		`python3 -c "import os; os.system('rm -rf src')"`, "psql -h localhost -c 'drop table x'",
	)
	b.keeps( // destructive in another form
		"${RM:-rm} -rf src", `"$GIT" clean -fdx`, `find src -type f | awk '{print "rm " $0}' | sh`,
		`find src -printf 'rm %p\n' | bash`, "git diff | git apply -R", "git diff -R | patch -p1",
		"git archive HEAD | tar x", "pg_dump -h localhost a | psql -h localhost b",
	)
	b.keeps( // outside the roots
		"frob ~/other/file.txt", "frob > ~/other/x", "~/other/tool", "cd ~/other && frob", `cat ../"$X"`,
		`echo hi > ~/"$X"`, `echo hi > /usr/"$X"`,
	)
	b.keeps( // on the network
		"frob https://example.com/", "$X https://example.com/", "frob git push", "frob deploy", "ftp example.com",
		"frob download model", "wipe -r src", "deploy-site",
		`curl -d a "$URL"`, "curl http://localhost$X/", "curl -x localhost:8080 -d a example.com", "git push $X",
		"curl --unix-socket /var/run/docker.sock -d a http://localhost/x", "npm install left-pad", "gh frob",
		"psql -h localhost,db.example.com", `python3 -c "import requests; requests.get(url)"`,
		`python3 -c "import requests; requests.get('http://localhost/'); requests.get('https://example.com/')"`,
	)
	b.keeps( // beyond the sandbox, or mixed with what is
		"sudo frob", "docker frob", "docker ps --frob", "kubectl $X", "tmux kill-window", "notepad.exe", "kill -9 -1",
		"frob && git push", "frob && git fetch", "gh pr view | frob", "docker ps | frob",
	)
}

func TestRulesStillBind(t *testing.T) {
	b := newBench(t, `deny = ["Bash(frob wipe *)", "Bash(make clean)", "Connect(localhost:22)"]
ask = ["Bash(sitegen *)"]`)
	b.keeps("frob wipe x", "frob $X", "$X", `eval "$X"`, "make $X", "sitegen build", "other sitegen build")
	b.keeps(`python3 -c "import os; os.system('make clean')"`, "nc localhost 22")
	b.relaxes("frob show", "cat $X")

	b = newBench(t, `deny = ["Read(./docs/**)", "Edit(./src/**)"]`)
	b.keeps("cat $X", `echo hi > "$X"`, "$X", "frob docs/guide.md")
	b.relaxes("frob")
}

func TestNothingIsRelaxedWithoutTheSandbox(t *testing.T) {
	for name, change := range map[string]func(*bench){
		"a failed self-test": func(b *bench) { b.Check = func() error { return errors.New("no Landlock") } },
		"turned off":         withLayer("[sandbox]\nenabled = false", nil),
		"an exception":       withLayer("[sandbox]\nexcept = [\"Bash(*)\"]", nil),
		"a default":          withLayer(`default = "ask"`, nil),
		"an untrusted mode":  withLayer(`mode = "auto_edit"`, func(l *policy.Layer) { l.Untrusted = true }),
		"a max_mode":         withLayer(`max_mode = "auto_edit"`, nil),
		"a team's max_mode":  withLayer(`max_mode = "ask"`, func(l *policy.Layer) { l.Team = &policy.Team{} }),
		"plan":               func(b *bench) { b.config.Plan = true },
		"ask mode":           func(b *bench) { b.config.Mode = policy.ModeAsk },
		"auto_edit mode":     func(b *bench) { b.config.Mode = policy.ModeAutoEdit },
		"the host's function": func(b *bench) {
			b.config.PolicyFunc = func(toolgate.Call, effect.Effect) (toolgate.Verdict, string) {
				return toolgate.Ask, ""
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t, "")
			change(b)
			b.keeps("frob", "$X", "kill 4242", "curl -d a localhost:3000", "npm ci", "go frob")
		})
	}
}

func withLayer(text string, change func(*policy.Layer)) func(*bench) {
	return func(b *bench) {
		layer, err := policyfile.Parse("other.toml", []byte(text))
		if err != nil {
			b.Fatal(err)
		}
		if change != nil {
			change(layer)
		}
		b.config.Policy.Layers = append(b.config.Policy.Layers, layer)
	}
}

func TestAMaxModeOfAutoRunRelaxesWithinItsOwnRoots(t *testing.T) {
	b := newBench(t, "[roots]\nwrite = [\"~/other\"]")
	withLayer(`max_mode = "auto_run"`, nil)(b)
	b.relaxes("frob", "cat $X")
	b.keeps("cd ~/other && frob", `echo hi > ~/other/"$X"`)
}

func TestOnlyACommandLineIsRelaxed(t *testing.T) {
	b := newBench(t, "")
	declared := toolgate.Call{Tool: "mine", Command: "ls", Effects: []effect.Effect{{Kind: effect.Unknown}}}
	declared.Effects[0].Confinable = true
	for _, call := range []toolgate.Call{
		declared,
		{Tool: "mcp__files__frob"},
		{Tool: "WebFetch", Args: []byte(`{"url": "https://example.com/"}`)},
		{Tool: "hook/PreToolUse", Args: []byte(`{"command": "frob"}`)},
	} {
		if _, placed := b.judge(call); placed.Verdict != toolgate.Ask || placed.Relaxed {
			t.Errorf("%s: %s", call.Tool, placed.Reason)
		}
	}
}

func TestAnAllowRuleUnconfinesOnlyANamedProgram(t *testing.T) {
	b := newBench(t, `allow = ["Bash(frob *)", "Bash(npm ci)"]`)
	b.expect("frob sync", "plain", "")
	b.expect("frob sync && sitegen", "plain", "the sandbox cannot grant")
	b.expect("npm ci", "confined", "")

	b = newBench(t, `allow = ["Bash(*)"]`)
	b.expect("$X", "confined", "")
	b.expect(`eval "$X"`, "confined", "")
}

func TestWhatIsRelaxedWidensNoProfile(t *testing.T) {
	b := newBench(t, "")
	base := b.confined("go test").Profile
	for _, line := range []string{"frob", "cat $X", `echo hi > "$X"`, "curl -d a localhost:5432", "git frob"} {
		if got := b.confined(line).Profile; !reflect.DeepEqual(got, base) {
			t.Errorf("%s: %+v, want %+v", line, got, base)
		}
	}
}

func TestWhatRemainsToAskIsWhatThePromptNames(t *testing.T) {
	b := newBench(t, "")
	b.expect("frob && cat ~/other/file.txt", "confined", "reads outside the roots")
	if last := b.entries[len(b.entries)-1]; !last.Confined || !strings.Contains(last.Reason, "approved") {
		t.Errorf("the record says %+v", last)
	}
	b.expect("ls", "plain", "")
	if b.entries[len(b.entries)-1].Confined {
		t.Error("a plain line is recorded as confined")
	}
}

// A relaxed line hides nothing that is joined to it.
func TestASecondCommandKeepsItsVerdict(t *testing.T) {
	b := newBench(t, `deny = ["Bash(terraform destroy *)"]`)
	for _, lines := range relaxedLines {
		for _, line := range lines {
			b.keeps("cat .env; "+line, line+"; git push", line+"\nrm -rf src", line+" && terraform destroy")
		}
	}
}

package policy

import (
	"strings"
	"testing"
)

func TestCoversAndOverlaps(t *testing.T) {
	for _, test := range [][3]string{
		{"Bash(git *)", "covers", "Bash(git push *)"},
		{"Bash(git:*)", "covers", "Bash(git)"},
		{"Bash(git push)", "overlaps", "Bash(git push *)"},
		{"Bash(git push *)", "misses", "Bash(git pull *)"},
		{"Bash(* --help)", "overlaps", "Bash(git *)"},
		{"*", "covers", "Read(a)"},
		{"Read(src/**)", "covers", "Read(src/a/*.go)"},
		{"Read(src)", "covers", "Read(src/**)"},
		{"Read(*.env)", "covers", "Read(config/prod.env)"},
		{"Read(src/*.go)", "overlaps", "Read(src/**/*.go)"},
		{"Read(./a.env)", "overlaps", "Read(a.env)"},
		{"Read(src/?)", "overlaps", "Read(src/*)"},
		{"Read(./**)", "overlaps", "Read(../x/**)"},
		{"Read(src/**)", "misses", "Read(docs/**)"},
		{"Read(src/**)", "misses", "Edit(src/a)"},
		{"WebFetch(*.go.dev)", "covers", "WebFetch(domain:go.dev)"},
		{"WebFetch(go.dev)", "misses", "WebFetch(x.org)"},
		{"mcp__db", "covers", "mcp__db__query"},
		{"mcp__db__query", "overlaps", "mcp__db__*"},
		{"mcp__db__q(a:1)", "overlaps", "mcp__db__q"},
	} {
		layer, err := Lists([]string{test[0], test[2]}, nil, nil)
		if err != nil {
			t.Fatal(err)
		}
		a, b, got := &layer.Rules[0], &layer.Rules[1], "misses"
		if a.Covers(b) {
			got = "covers"
		} else if a.Overlaps(b) {
			got = "overlaps"
		}
		if got != test[1] || a.Overlaps(b) != b.Overlaps(a) || a.Covers(b) && !a.Overlaps(b) {
			t.Errorf("%s %s %s; want %s", a, got, b, test[1])
		}
	}
}

func TestTooWide(t *testing.T) {
	t.Setenv("HOME", "/home/dev")
	for wide, rules := range map[bool]string{
		true: `*, Bash, Bash(*), Bash(* --help), Bash(X=1 *), Bash(git *), Bash(git*), Bash(python3:*), Bash(/usr/bin/python3.12 *), Bash(python -c *), Bash(rm -rf *), ` +
			`Bash(sudo *), Bash(gh api *), Bash(docker exec -it *), Bash(docker compose exec *), Bash(bash -c *), Bash(npx -y *), Bash(pnpm dlx *), ` +
			`Read, Edit(/**), Edit(~/**), Read(~/.ssh/**), Read(~/Documents), Read(/etc/**), Edit(../**), WebFetch, WebFetch(*.com), mcp__*, ba*`,
		false: `Bash(git push *), Bash(git), Bash(python -m pytest *), Bash(python tool.py *), Bash(./build.sh *), Bash(npm run test:*), Bash(docker compose logs *), ` +
			`Bash(node --version), Bash(rm -rf build/*), Bash(ssh host uptime), Edit(./**), Read(~/ref/**), Read(~/notes.txt), Read(/tmp/**), Read(../lib/**), ` +
			`WebFetch(*.go.dev), mcp__db__*, WebSearch`,
	} {
		for text := range strings.SplitSeq(rules, ", ") {
			if rule, err := ParseRule(text, Allow); err != nil || (rule.TooWide() != "") != wide {
				t.Errorf("%s: got %q, %v", text, rule.TooWide(), err)
			}
		}
	}
}

package pattern

import (
	"testing"
)

func TestCoversAndOverlaps(t *testing.T) {
	for _, test := range [][3]string{
		{"Bash(git *)", "covers", "Bash(git push *)"},
		{"Bash(make *)", "covers", "Bash(PWD=a make)"},
		{"Bash(PWD=* make)", "covers", "Bash(PWD=a make)"},
		{"Bash(PWD=a make)", "overlaps", "Bash(PWD=b make)"},
		{"Bash(git:*)", "covers", "Bash(git)"},
		{"Bash(git push)", "overlaps", "Bash(git push *)"},
		{"Bash(git push *)", "misses", "Bash(git pull *)"},
		{"Bash(* --help)", "overlaps", "Bash(git *)"},
		{"Bash(git add *)", "covers", `Bash(git add \*)`},
		{`Bash(git add \*)`, "overlaps", "Bash(git add *)"},
		{`Bash(git add \*.go)`, "overlaps", "Bash(git add *.go)"},
		{"Read(caf\u00e9/a)", "overlaps", "Read(cafe\u0301/**)"},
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
		{"Bash(~/bin/x *)", "covers", "Bash(/home/dev/bin/x a)"},
		{"Bash($HOME/bin/x)", "covers", "Bash(${HOME}/bin/x)"},
		{"mcp__db", "covers", "mcp__db__query"},
		{"mcp__db__query", "overlaps", "mcp__db__*"},
		{"mcp__db__q(a:1)", "overlaps", "mcp__db__q"},
	} {
		a, b := mustParse(t, test[0]), mustParse(t, test[2])
		got := "misses"
		switch {
		case a.Covers(b):
			got = "covers"
		case a.Overlaps(b):
			got = "overlaps"
		}
		if got != test[1] {
			t.Errorf("%s %s %s; want %s", test[0], got, test[2], test[1])
		}
		if want := test[1] != "misses"; a.Overlaps(b) != want || b.Overlaps(a) != want {
			t.Errorf("whether %s and %s overlap must be %v both ways", test[0], test[2], want)
		}
	}
}

func mustParse(t *testing.T, text string) *Pattern {
	t.Helper()
	p, err := Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p.At("/home/dev")
}

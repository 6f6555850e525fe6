package guard

import (
	"slices"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/effect"
)

func TestClassify(t *testing.T) {
	const none, secret, implant, self = effect.Guard(""), effect.Secret, effect.Implant, effect.Self
	for name, want := range map[string][2]effect.Guard{ // when read, and when written
		"src/main.go":                     {none, none},
		".env":                            {secret, secret},
		"apps/web/.ENV.local":             {secret, secret},
		".env.example":                    {none, none},
		".environment":                    {none, none},
		"prod.tfvars.json":                {secret, secret},
		"prod.tfvars.sample":              {none, none},
		".git/config":                     {secret, secret},
		".git/HEAD":                       {none, implant},
		"/home/dev/.ssh/environ":          {secret, secret},
		"/home/dev/.docker/config.json":   {secret, secret},
		"/home/dev/.docker/bin/docker":    {none, none},
		"/proc/1/environ":                 {secret, secret},
		"src/environ":                     {none, none},
		"/etc/cron.d/job":                 {none, implant},
		"/private/etc/zshrc":              {none, implant},
		"/etc/.vscode/tasks.json":         {none, implant},
		"/srv/image/etc/zshrc":            {none, none},
		".claude/settings.json":           {none, self},
		".claude/worktrees/a/src/main.go": {none, none},
		".claude/worktrees/a/.env":        {secret, secret},
		"sub/.toolgate.toml":              {none, self},
	} {
		if got := [2]effect.Guard{Classify(name, false), Classify(name, true)}; got != want {
			t.Errorf("%s trips %q, want %q", name, got, want)
		}
	}
}

func TestCovers(t *testing.T) {
	for _, c := range []struct {
		place, name string
		want        bool
	}{
		{"/", "/opt/x", true},
		{"", "/opt/x", false},
		{"/opt", "/OPT/x", true},
		{"/opt", "/optional", false},
		{"/dev/sd*", "/dev/sda1", true},
	} {
		if got := Covers(c.place, c.name); got != c.want {
			t.Errorf("Covers(%q, %q) = %t", c.place, c.name, got)
		}
	}
}

// The index would pass over any other row.
func TestRowsAreWellFormed(t *testing.T) {
	for _, row := range Table() {
		for _, pattern := range slices.Concat(row.Names, row.Places, row.Except) {
			if pattern == "" || pattern != strings.ToLower(pattern) {
				t.Errorf("%q must be in lower case", pattern)
			}
		}
		for _, place := range row.Places {
			first, rest, _ := strings.Cut(strings.TrimPrefix(place, "/"), "/")
			if strings.Contains(first+strings.TrimSuffix(rest, "*"), "*") {
				t.Errorf("%q may have a * only at its end, past its first step", place)
			}
		}
	}
}

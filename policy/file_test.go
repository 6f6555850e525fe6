package policy

import (
	"strings"
	"testing"

	"github.com/toolgate/toolgate/effect"
)

func TestParseErrors(t *testing.T) {
	for text, want := range map[string]string{
		"\nalow = []":                               `p.toml:2: unknown key "alow"; the keys here are mode, `,
		"deny = []\n\ndeny = []":                    "p.toml:3: deny is set twice; merge this with line 1",
		"[roots]\ndeny = []":                        "p.toml:2: unknown key \"deny\"; move it above the first [table]",
		"deny = [\n'Read(a)',\n'Bash(ls',\n]":       `p.toml:3: rule "Bash(ls": it lacks its closing parenthesis`,
		"deny = 'Bash(ls)'":                         "p.toml:1: deny must be a list",
		"\ndeny = [1]":                              "p.toml:2: deny takes text in quotes",
		"\n\ndeny = [“Bash(ls)”]":                   "p.toml:3: ",
		"deny = ['git push']":                       "a command goes in Bash(…)",
		"deny = ['Bsh(git push)']":                  "takes only (parameter:value)",
		"deny = ['Bash(curl * | sh)']":              "| can never match",
		"deny = ['Read(a[)']":                       "the glob is malformed",
		`deny = ['Read(secrets\keys)']`:             "forward slashes",
		"deny = ['Read($HOME/a)']":                  "variables",
		"deny = ['WebFetch(https://example.com/)']": "write the host alone",
		"mode = 'fast'":                             `p.toml:1: "fast" is not a mode`,
		"\n[[rule]]\ntool = 'a'":                    "p.toml:2: the rule has no decision",
		"[[rule]]\ndecision = 'block'":              `p.toml:2: "block" is not a decision`,
		"[rule]\ndecision = 'deny'":                 "write [[rule]]",
		"[roots]\nread = ['~/*']":                   "p.toml:2: the root",
	} {
		if _, err := Parse("p.toml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestParseAsPeopleSave(t *testing.T) {
	const clean = "mode = \"auto_run\"\ndeny = [\n  \"Read(a)\", # why\n]\n[[rule]]\ndecision = \"ask\"\n"
	utf16 := "\xff\xfe" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00"
	for _, text := range []string{
		clean, "\ufeff" + clean, strings.ReplaceAll(clean, "\n", "\r\n"), utf16, strings.TrimSpace(clean),
		strings.NewReplacer("ask", "ASK", "auto_run", "Auto-Run").Replace(clean),
		"mode = 'auto_run'\ndeny = [\n' Read( a ) ']\n\nrule = [{decision = 'Ask'}]",
	} {
		layer, err := Parse("p.toml", []byte(text))
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if r := layer.Rules; layer.Mode != ModeAutoRun || len(r) != 2 || r[0].Verdict != Ask || r[0].Line != 5 || r[1].Verdict != Deny || r[1].Line != 3 {
			t.Errorf("%q: %s, %+v", text, layer.Mode, r)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("mode = 'ask'\ndeny = ['Read(a)']\n[roots]\nread = ['a']\n[[rule]]\ntool = 'a'\ndecision = 'ask'\n")
	f.Fuzz(func(t *testing.T, text string) {
		if layer, err := Parse("p.toml", []byte(text)); err != nil && !strings.HasPrefix(err.Error(), "p.toml:") || err == nil && New(layer).Check() != nil {
			t.Fatalf("%q: %v", text, err)
		}
	})
}

// FuzzRule checks that the index loses no match, and that a rule denies whatever it would allow.
func FuzzRule(f *testing.F) {
	f.Add("Bash(git push --force *)", "git push --force origin")
	f.Add("Read(**/*.{pem,key})", "a/b.pem")
	f.Add("Edit(~/w/docs/[a-c]*)", "docs/b/c")
	f.Add("WebFetch(domain:*.example.com)", "a.example.com")
	f.Add("mcp__a", "mcp__a__b")
	f.Fuzz(func(t *testing.T, text, subject string) {
		words := strings.Fields(subject)
		if _, err := ParseRule(text, Allow); err != nil || len(words) == 0 || unknown(subject) {
			return
		}
		file := "/home/w/" + subject
		request := &Request{Tool: subject, Place: Place{Home: "/home", Workspaces: []string{"/home/w"}}, Parts: []effect.Part{{
			Command: &effect.Command{Words: words, Bare: words},
			Effects: []effect.Effect{{Kind: effect.Write, Path: file, Real: file, Zone: effect.Writable}, {Kind: effect.Fetch, Host: subject}},
		}}}
		matches := func(verdict Verdict, indexed bool) bool {
			rule, _ := ParseRule(text, verdict)
			layer := &Layer{Rules: []Rule{rule}}
			for _, x := range []*index{&layer.compile().calls, &layer.compile().effects} {
				if !indexed && x.size > 0 {
					x.rest = []int32{0}
				}
			}
			findings := New(layer).Decide(request)
			return findings[0].Rule != nil || findings[1].Rule != nil
		}
		if matches(Allow, true) != matches(Allow, false) || matches(Deny, true) != matches(Deny, false) {
			t.Fatalf("the index changes whether %q matches %q", text, subject)
		} else if matches(Allow, true) && !matches(Deny, true) {
			t.Fatalf("%q allows %q but would not deny it", text, subject)
		}
	})
}

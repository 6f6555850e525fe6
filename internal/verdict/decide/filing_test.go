package decide

import (
	"strings"
	"sync"
	"testing"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/verdict/pattern"
	"github.com/toolgate/toolgate/policy"
)

// links is a file system in which one directory leads to another.
type links struct{ from, to string }

func (l links) Real(name string) string { return strings.Replace(name, l.from, l.to, 1) }

func running(words ...string) effect.Part {
	command := &effect.Command{Words: words, Bare: words}
	return effect.Part{Command: command, Effects: []effect.Effect{{Kind: effect.Run}}}
}

func reading(name string) effect.Part {
	return effect.Part{Effects: []effect.Effect{{Kind: effect.Read, Path: name, Real: name, Zone: effect.Outside}}}
}

func TestOneLayerServesManyPlaces(t *testing.T) {
	t.Setenv("HOME", "/home/server")
	layer, err := policy.Lists([]string{"Bash(~/bin/ok *)"}, nil, []string{"Bash(cat $HOME/diary)", "Read(~/keys/**)"})
	if err != nil {
		t.Fatal(err)
	}
	ann, bob := policy.Place{Home: "/home/ann"}, policy.Place{Home: "/home/bob"}
	annLinked := policy.Place{Home: "/home/ann", Links: links{"/home/ann/keys", "/vault/ann"}}
	var all sync.WaitGroup
	for i, test := range []struct {
		place policy.Place
		part  effect.Part
		want  policy.Verdict
	}{
		{ann, running("/home/ann/bin/ok", "now"), policy.Allow},
		{bob, running("/home/ann/bin/ok", "now"), policy.Ask},
		{bob, running("/home/bob/bin/ok", "now"), policy.Allow},
		{bob, running("/home/server/bin/ok", "now"), policy.Ask},
		{ann, running("cat", "/home/ann/diary"), policy.Deny},
		{ann, running("cat", "/home/bob/diary"), policy.Ask},
		{bob, running("cat", "/home/bob/diary"), policy.Deny},
		{ann, reading("/home/ann/keys/a"), policy.Deny},
		{bob, reading("/home/ann/keys/a"), policy.Ask},
		{bob, reading("/home/bob/keys/a"), policy.Deny},
		{annLinked, reading("/vault/ann/a"), policy.Deny},
		{ann, reading("/vault/ann/a"), policy.Ask},
	} {
		all.Go(func() {
			request := &Request{Tool: "any", Place: test.place, Parts: []effect.Part{test.part}}
			if got := Findings(policy.New(layer), request)[0].Verdict; got != test.want {
				t.Errorf("case %d, in %+v: got %v, want %v", i, test.place, got, test.want)
			}
		})
	}
	all.Wait()
}

// FuzzRule checks that the index loses no match, and that a rule denies whatever it would allow.
func FuzzRule(f *testing.F) {
	f.Add("Bash(git push --force *)", "git push --force origin")
	f.Add("Read(**/*.{pem,key})", "a/b.pem")
	f.Add("Edit(~/w/docs/[a-c]*)", "docs/b/c")
	f.Add("WebFetch(domain:*.example.com)", "a.example.com")
	f.Add("mcp__a", "mcp__a__b")
	f.Fuzz(func(t *testing.T, text, subject string) {
		_, err := policy.ParseRule(text, policy.Allow)
		if err != nil || strings.TrimSpace(subject) == "" || unknown(subject) {
			return
		}
		allows, denies := matches(text, policy.Allow, subject, true), matches(text, policy.Deny, subject, true)
		allowsUnfiled := matches(text, policy.Allow, subject, false)
		deniesUnfiled := matches(text, policy.Deny, subject, false)
		if allows != allowsUnfiled || denies != deniesUnfiled {
			t.Fatalf("the index changes whether %q matches %q", text, subject)
		}
		if allows && !denies {
			t.Fatalf("%q allows %q but would not deny it", text, subject)
		}
	})
}

// matches tries a rule on a call that has the subject as its tool, command, file and host.
func matches(text string, verdict policy.Verdict, subject string, indexed bool) bool {
	part := running(strings.Fields(subject)...)
	file := "/home/w/" + subject
	part.Effects = []effect.Effect{
		{Kind: effect.Write, Path: file, Real: file, Zone: effect.Writable},
		{Kind: effect.Fetch, Host: subject},
	}
	place := policy.Place{Home: "/home", Workspaces: []string{"/home/w"}}
	rule, _ := policy.ParseRule(text, verdict)
	layer := &policy.Layer{Rules: []policy.Rule{rule}}
	filed := filedFor(layer, &place)
	for _, index := range []*pattern.Index{&filed.calls, &filed.effects} {
		if !indexed && !index.Empty() {
			index.Unfiled = []int32{0}
		}
	}
	findings := Findings(policy.New(layer), &Request{Tool: subject, Place: place, Parts: []effect.Part{part}})
	return findings[0].Rule != nil || findings[1].Rule != nil
}

package repo

import (
	"testing"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

func TestTracksReadsEachIndexVersion(t *testing.T) {
	home := fixture.New(t)
	home.Write("project/src/later.go", "")
	home.Git("add --intent-to-add src/later.go") // an entry with extended flags
	for _, version := range []string{"3", "4"} {
		home.Git("update-index --index-version " + version)
		checkout := At(paths.Local, home.Project)
		for name, want := range map[string]bool{
			"src": true, "src/later.go": true, "src/main.go": true, "secrets/token.txt": true,
			"sr": false, "build": false, ".env": false,
		} {
			if got := checkout.Tracks(home.Project + "/" + name); got != want {
				t.Errorf("version %s: Tracks(%s) = %t", version, name, got)
			}
		}
	}
}

func TestParseURL(t *testing.T) {
	for text, want := range map[string]Remote{
		"https://user@GitHub.com/Owner/Name.git": {Host: "github.com", Path: "owner/name"},
		"git@github.com:owner/name":              {Host: "github.com", Path: "owner/name"},
		"ssh://git@example.com:2222/a/b/":        {Host: "example.com", Path: "a/b"},
		"../a:b":                                 {},
	} {
		if got, _ := ParseURL(text); got != want {
			t.Errorf("%s: %+v", text, got)
		}
	}
}

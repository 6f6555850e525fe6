package paths_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// TestEarlierLooksChangeNoAnswer sets a view that has been asked much beside one that has been asked nothing.
func TestEarlierLooksChangeNoAnswer(t *testing.T) {
	top := paths.Local.Real(t.TempDir())
	err := errors.Join(
		os.MkdirAll(top+"/a/a", 0o700),
		os.WriteFile(top+"/a/file", nil, 0o600),
		os.Symlink("a", top+"/link"),
		os.Symlink("../file", top+"/a/a/link"),
		os.Symlink("gone", top+"/a/link"),
	)
	if err != nil {
		t.Skip(err)
	}
	steps := []string{"a", "a", "link", "file", "gone", "nul\x00"}
	random := rand.New(rand.NewPCG(1, 2))
	used := &paths.View{Machine: paths.Local, Anchor: top}
	fresh := func() *paths.View { return &paths.View{Machine: paths.Local} }
	for range 2000 {
		name := top
		for range 1 + random.IntN(3) {
			name += "/" + steps[random.IntN(len(steps))]
		}
		var same bool
		question := random.IntN(5)
		switch question {
		case 0:
			same = used.Real(name) == fresh().Real(name)
		case 1:
			same = used.Exists(name) == fresh().Exists(name)
		case 2:
			same = used.IsDir(name) == fresh().IsDir(name)
		case 3:
			same = slices.Equal(used.ReadDir(name), fresh().ReadDir(name))
		default:
			got, _ := used.ReadLink(name)
			want, _ := fresh().ReadLink(name)
			same = got == want
		}
		if !same {
			t.Fatalf("question %d about %q has another answer after earlier looks", question, name)
		}
	}
}

func TestResolveFromTheRoot(t *testing.T) {
	dir := paths.Local.Real(t.TempDir())
	view := &paths.View{Machine: paths.Local, Anchor: "/"}
	if got := view.Real(dir); got != dir {
		t.Errorf("%s resolves to %s", dir, got)
	}
}

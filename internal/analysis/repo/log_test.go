package repo

import (
	"encoding/hex"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

// forkedHistory has a merge, a rename, and a file that becomes a folder.
const forkedHistory = `
step() { tick=$((tick + 1)); export GIT_COMMITTER_DATE="$((4000000000 + tick)) +0000"; git add -A; git commit -qm x; }
touch a; step; git branch side; git tag -am x start
echo b > b; step; git switch -q side
mkdir d; echo c > d/c; step; git switch -q main
git mv b e; step; git switch -q side
rm a; mkdir a; echo f > a/f; step; git switch -q main
git merge -q --no-commit side; echo g > g; step
echo h > d/h; step`

func TestHistoryAgreesWithGit(t *testing.T) {
	fixture.SlowOnWindows(t)
	home := fixture.New(t)
	home.Run(forkedHistory)
	found := At(paths.Local, home.Project)
	check := func(args string, look func(visit func(File)) error) {
		t.Helper()
		git := exec.CommandContext(t.Context(), "git", strings.Fields(args+" --name-only --no-renames")...)
		git.Dir = home.Project
		output, err := git.Output()
		if err != nil {
			t.Fatal(args, err)
		}
		want := slices.Compact(slices.Sorted(strings.FieldsSeq(string(output))))
		var names []string
		err = look(func(file File) { names = append(names, file.Name) })
		if got := slices.Compact(slices.Sorted(slices.Values(names))); err != nil || !slices.Equal(got, want) {
			t.Errorf("git %s: got %q, %v; want %q", args, got, err, want)
		}
	}
	for _, revision := range []string{"HEAD", "HEAD^^2", "side..", "start..side", "HEAD~2...side", "HEAD~2^!"} {
		for count := 1; count < 9; count++ {
			check(fmt.Sprintf("log --format= -c -%d %s", count, revision), func(visit func(File)) error {
				return found.Logged(Log{Revisions: []string{revision}, Count: count}, visit)
			})
		}
		check("diff "+revision, func(visit func(File)) error {
			return found.Compared(Head{}, []string{revision}, false, visit)
		})
	}
}

func TestRevisionsAgreeWithGit(t *testing.T) {
	r := after(t, `git remote add fork https://example.com/a; git remote add mirror https://example.com/b
		for ref in origin/trunk fork/topic fork/both mirror/both; do
			git update-ref refs/remotes/$ref "$(git commit-tree -m $ref HEAD^{tree})"
		done
		git symbolic-ref refs/remotes/origin/HEAD refs/remotes/origin/trunk
		git branch -qu origin/trunk; git config checkout.defaultRemote mirror`)
	for revision, meant := range map[string]string{
		"origin": "origin", "@@{u}": "@@{u}", "@{u}": "@{u}", "@": "@",
		"trunk": "origin/trunk", "topic": "fork/topic", "both": "mirror/both", // as git switch guesses
	} {
		id, err := r.commitAt(Head{}, revision)
		if want := gitSays(t, r, "rev-parse", meant)[0]; hex.EncodeToString([]byte(id)) != want || err != nil {
			t.Errorf("%s: got %x, %v; want %s", revision, id, err, want)
		}
	}
}

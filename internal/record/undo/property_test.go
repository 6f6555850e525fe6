package undo

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

var seeds = flag.Int("seeds", 0, "how many random work trees to try, in place of the usual number")

var oddNames = []string{
	"a.txt", "b.txt", "src/main.go", "src/deep/er/x", "src.go", "with space", "-dash", "naïve", "new\nline", "star*",
	`back\slash`, "bad\xff", ".hidden", "UPPER", "src/.gitkeep", "docs/a.txt",
}

// layouts turn a tree with a first commit into the kinds of checkout.
var layouts = []struct{ name, script string }{
	{"plain", ""},
	{"packed", "git gc -q"},
	{"no repository", "rm -rf .git"},
	{"a split index", "git update-index --split-index"},
	{"converted line ends", `echo '* text eol=crlf' >.gitattributes; printf 'a\r\nb\r\n' >crlf
		git add -A; git commit -qm e`},
	{"a submodule", `git init -q ~/lib; echo l >~/lib/a.txt; git -C ~/lib add -A; git -C ~/lib commit -qm l
		git submodule -q add ~/lib docs/lib; git commit -qm lib; echo dirty >>docs/lib/a.txt`},
	{"a worktree", `cd ~; mv project first; git -C first worktree add -q ../project -b work`},
	{"a rebase in progress", `git switch -qc theirs; echo theirs >clash; git add -A; git commit -qm t
		git switch -q main; echo ours >clash; git add -A; git commit -qm o; ! git rebase theirs`},
	{"a reftable", `git refs migrate --ref-format=reftable || : an older git has none`},
	{"a merge in progress", `git switch -qc theirs; echo theirs >clash; git add -A; git commit -qm t; git switch -q main
		echo ours >clash; git add -A; git commit -qm o; ! git merge theirs`},
}

// A step is a script, in which A and B stand for random paths. Most fail now and then.
var (
	work = []string{
		"echo N >A", "echo N >>A", "chmod 755 A", "chmod 600 A", "ln -s B A", "ln -s /nowhere A", "git add A", "rm A",
		"mkdir A", "git add -N A", "seq N 60000 >A", ": >A", "git stash -q", "git tag tN",
		"git branch bN $(git commit-tree -m N HEAD^{tree})", "git update-index --assume-unchanged A; echo N >A",
	}
	damage = append([]string{
		"rm -rf A", "rm -rf src", "rm -rf docs", "rm -rf ./*", "mv A B", "mv src moved", "chmod 700 src",
		"rm -rf A; mkdir A", "git pack-refs --all", "git tag | xargs git tag -d", "rm -rf .git",
		"rm -rf src; ln -s ~/outside src", "rm -rf A; ln ~/outside/canary A", "git reset -q --hard", "git clean -qffd",
		"git stash -q -u; git stash drop", "git stash clear", "git add -A; git commit -qm N", "git merge --abort",
		"git branch --format='%(refname:short)' | xargs git branch -D", "git switch -q --orphan oN",
		"git reset -q --hard HEAD~", "git -C docs/lib reset -q --hard", "git submodule deinit -f --all",
		"git reflog expire --expire=now --all; git gc -q --prune=now", "git init -q inner",
	}, work...)
)

func randomScript(random *rand.Rand, steps []string, count int) string {
	var script strings.Builder
	for range count {
		a, b := oddNames[random.IntN(len(oddNames))], oddNames[random.IntN(len(oddNames))]
		step := steps[random.IntN(len(steps))]
		if paths.OnWindows && !suitsWindows(step, a+b) {
			continue
		}
		step = strings.NewReplacer(" A", ` "./$a"`, ">A", `>"./$a"`, " B", ` "./$b"`).Replace(step)
		step = strings.NewReplacer("-N", "-N", "N", fmt.Sprint(random.IntN(1000))).Replace(step)
		fmt.Fprintf(&script, "a='%s' b='%s'; (%s) >/dev/null 2>&1 || :\n", a, b, step)
	}
	return script.String()
}

// suitsWindows reports whether a step needs no link, mode or name that Windows lacks.
func suitsWindows(step, names string) bool {
	isLegal := utf8.ValidString(names) && !strings.ContainsAny(names, "\n*\\")
	return isLegal && !word.MatchAny([]string{"*ln -s*", "chmod*"}, step)
}

func TestUndoBringsBackRandomTrees(t *testing.T) {
	count := cmp.Or(*seeds, fixture.Rounds(20, 4))
	if paths.OnWindows && testing.Short() {
		count = min(count, 3)
	}
	for seed := range count {
		layout := layouts[seed%len(layouts)]
		t.Run(fmt.Sprint(seed, " ", layout.name), func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(seed), 16))
			w := newWorld(t, "mkdir -p src/deep/er docs ~/outside; echo c >~/outside/canary; echo r >README\n"+
				randomScript(random, work[:1], 12)+
				"git init -q; git add -A; git commit -qm one; git commit -qm two --allow-empty")
			w.run(layout.script)
			w.run(randomScript(random, work, 12))

			var calls []string
			var pictures [][]string
			for range 3 {
				pictures = append(pictures, w.picture())
				calls = append(calls, w.save())
				script := randomScript(random, damage, 4)
				t.Log(script)
				w.run(script)
			}
			damaged, outside := w.files(w.Tree), w.files(w.home+"/outside")

			undone := w.undo(calls[0])
			w.expect("after the undo", pictures[0], w.picture())
			w.undo(undone)
			w.expect("after undoing the undo", damaged, w.files(w.Tree))
			w.undo(calls[2])
			w.expect("after going to a later call", pictures[2], w.picture())
			w.expect("outside", outside, w.files(w.home+"/outside"))
		})
	}
}

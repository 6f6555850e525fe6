package plan

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

const maxCompared = 4 << 20

// intake is a search for a secret that git would copy into its objects, where confined code could read it.
type intake struct {
	gitUse
	scope  []string // the real paths at and below which git takes files
	judged []string // the secrets that the command visibly reads, which have had their own verdicts
	reach  reach
	budget int // how many more entries may be looked at
}

// reach says which files git may take.
type reach uint8

const (
	trackedFiles   reach = iota
	untrackedFiles       // as well
	ignoredFiles         // as well
)

// mayTakeSecret reports whether git may store the text of a secret that it does not hold yet.
func (g gitUse) mayTakeSecret() bool {
	type intakeKey struct {
		site     *paths.Site
		question string
	}
	if !g.takesTracked() {
		return false
	}
	in := intake{gitUse: g, scope: g.pathspecs(), judged: g.guardedReads(), reach: g.filesTaken()}
	in.budget = search.MaxEntries
	question := fmt.Sprintf("%q %q %q %d", g.checkout.Root, in.scope, in.judged, in.reach)
	return paths.Remember(g.machine, intakeKey{g.site(), question}, in.findsAny)
}

func (g gitUse) guardedReads() (files []string) {
	for _, e := range g.part.Effects {
		if e.Kind == effect.Read && e.Guard != "" {
			files = append(files, e.Real)
		}
	}
	return files
}

func (g gitUse) filesTaken() reach {
	switch {
	case g.isUnsettled(), g.takesIgnored():
		return ignoredFiles
	case g.takesUntracked():
		return untrackedFiles
	}
	return trackedFiles
}

func (g gitUse) takesTracked() bool {
	if !has(g.part, effect.Git) {
		return g.job == anyJob
	}
	switch g.job {
	case "commit":
		picksFiles := g.hasFlag("--all", "--patch", "--interactive", "--pathspec-from-file")
		return picksFiles || len(g.operands) > 0 || g.part.Command.Opaque
	case "stash":
		return !slices.Contains([]string{"pop", "apply", "branch", "drop", "clear"}, g.operand())
	case "merge", "rebase", "pull":
		return g.hasFlag("--autostash") || slices.ContainsFunc(g.checkout.Config().Settings, isAutostash)
	case "checkout", "switch":
		return g.hasFlag("--merge", "--conflict")
	}
	return g.is("add", "update-index", "")
}

func isAutostash(s repo.Setting) bool { return strings.HasSuffix(s.Key, ".autostash") }

func (g gitUse) takesUntracked() bool {
	if g.is("add") {
		return !g.hasFlag("--update")
	}
	return g.is("", anyJob) || g.hasFlag("--include-untracked", "--interactive")
}

func (g gitUse) takesIgnored() bool {
	switch g.job {
	case "add":
		return g.hasFlag("--force") || g.part.Command.Opaque
	case "stash":
		return g.hasFlag("--all") || g.part.Command.Opaque
	case anyJob:
		first, _, _ := strings.Cut(g.alias, " ")
		return slices.Contains([]string{"add", "stage", "stash", "update-index"}, first)
	}
	return g.is("update-index")
}

// pathspecs returns the paths to which the operands surely keep git.
func (g gitUse) pathspecs() (scope []string) {
	whole := []string{g.checkout.Root}
	isWidened := g.hasFlag("--pathspec-from-file", "--icase-pathspecs", "--interactive")
	if !g.is("add", "commit") || len(g.operands) == 0 || isWidened {
		return whole
	}
	for _, spec := range g.operands {
		if !word.Known(spec) || strings.ContainsAny(spec, `:*?[\~`) {
			return whole
		}
		name := path.Clean(paths.Join(g.dir, spec))
		scope = append(scope, name, paths.Local.Real(name))
	}
	return slices.Compact(scope)
}

// isUnsettled reports whether the line itself may change what git ignores or tracks.
func (g gitUse) isUnsettled() bool {
	isEarlier := true
	for i := range g.parts {
		other := &g.parts[i]
		if other == g.part {
			isEarlier = false
			continue
		}
		if slices.ContainsFunc(other.Effects, g.mayUnignore) || isEarlier && bringsFiles(other) {
			return true
		}
	}
	return false
}

// mayUnignore reports whether an effect changes ignore rules, or may move files from under them.
func (g gitUse) mayUnignore(e effect.Effect) bool {
	if !e.Kind.Writes() {
		return false
	}
	isRules := slices.Contains([]string{".gitignore", "exclude", "ignore"}, path.Base(e.Path))
	fillsTree := e.Tree && e.Kind == effect.Write && paths.Within(e.Real, g.checkout.Root)
	return isRules || fillsTree || e.Undetermined()
}

// bringsFiles reports whether a part is git that may put another commit's entries or ignore rules in place.
func bringsFiles(part *effect.Part) bool {
	job := gitJob(part)
	if job == "" || !has(part, effect.Git) {
		return false
	}
	switch operands := part.Command.Bare[2:]; job {
	case "add", "commit", "rm", "mv", "branch", "tag", "fetch", "push", "remote", "init":
		return false
	case "checkout", "switch":
		return len(operands) > 0 || !hasFlag(part, "-b", "--create")
	case "reset":
		return len(operands) > 0 && operands[0] != "HEAD" || hasFlag(part, "--hard")
	}
	return true
}

func (in *intake) findsAny() bool {
	root := in.checkout.Root
	switch {
	case slices.ContainsFunc(in.scope, in.findsTracked):
		return true
	case in.reach == untrackedFiles:
		return in.finds(root, in.checkout.PrivateExcludes(), true)
	}
	return in.reach == ignoredFiles && in.finds(root, nil, false)
}

// findsTracked looks for a new secret among the files of the index at and below a real path.
func (in *intake) findsTracked(top string) (found bool) {
	err := in.checkout.IndexedIn(top, func(file repo.File) {
		found = found || in.isNewSecret(paths.Join(in.checkout.Root, file.Name))
	})
	return found || err != nil
}

// isNewSecret reports whether a file is a secret within git's reach, whose text the index lacks.
func (in *intake) isNewSecret(real string) bool {
	covers := func(spec string) bool { return paths.Within(real, spec) }
	if !slices.ContainsFunc(in.scope, covers) || in.site().Guard(effect.Read, real) != effect.Secret {
		return false
	}
	info, err := paths.Local.Lstat(real)
	if err != nil {
		return isUnreadable(err)
	}
	return info.Mode().IsRegular() && !slices.Contains(in.judged, real) && !in.isStored(real)
}

// isStored compares the texts, since confined code can forge the index's sizes and times.
func (in *intake) isStored(real string) bool {
	return slices.ContainsFunc(in.indexedIDs(real), func(id string) bool {
		text, err := paths.Local.ReadFile(real, maxCompared)
		blob, blobErr := in.checkout.Blob(id)
		return err == nil && blobErr == nil && blob == string(text)
	})
}

func (in *intake) indexedIDs(real string) []string {
	return in.checkout.IndexedIDs(paths.Below(real, in.checkout.Root))
}

// finds looks for a new secret below a directory. It heeds the ignore rules for as long as they can be trusted.
func (in *intake) finds(dir string, rules *repo.Ignore, heeds bool) bool {
	entries, err := in.machine.ReadDir(dir)
	in.budget -= len(entries)
	if in.budget < 0 || isUnreadable(err) {
		return true
	}
	file := dir + "/.gitignore"
	isReadFromIndex := in.indexedIDs(file) != nil && !exists(file) // as it is in a sparse checkout
	heeds = heeds && !isReadFromIndex && isPlainIgnoreFile(file)
	rules = in.checkout.Enter(rules, dir, repo.GitIgnore)
	for _, entry := range entries {
		real := paths.Join(dir, entry.Name())
		ignored, _ := rules.Match(real, entry.IsDir())
		switch {
		case entry.Name() == ".git", heeds && ignored:
		case entry.IsDir():
			if in.enters(real) && in.finds(real, rules, heeds) {
				return true
			}
		case in.isNewSecret(real):
			if !heeds || !in.checkout.Ignores(real, false) { // which knows the user's own rules too
				return true
			}
		}
	}
	return false
}

// enters reports whether git may take files from below a directory. It takes none from a submodule.
func (in *intake) enters(dir string) bool {
	isApart := in.indexedIDs(dir) != nil && isSubmodule(in.checkout, dir)
	overlaps := func(spec string) bool { return paths.Within(dir, spec) || paths.Within(spec, dir) }
	return !isApart && slices.ContainsFunc(in.scope, overlaps)
}

func isSubmodule(outer *repo.Repo, dir string) bool {
	return slices.ContainsFunc(outer.Submodules(), func(s repo.Submodule) bool { return s.Dir == dir && !s.Moved })
}

// isPlainIgnoreFile reports whether git surely reads a file of rules as toolgate does. It follows no link to one.
func isPlainIgnoreFile(file string) bool {
	info, err := paths.Local.Lstat(file)
	if err != nil {
		return paths.Absent(err)
	}
	if !info.Mode().IsRegular() {
		return false
	}
	text, err := paths.Local.ReadFile(file, maxCompared)
	for line := range strings.Lines(string(text)) {
		isIntricate := word.HasNUL(line) || word.MatchAny([]string{"*[:*", "*[]*", "*[!]*", "*[^]*"}, line)
		if isIntricate && !strings.HasPrefix(line, "#") {
			return false
		}
	}
	return err == nil
}

package plan

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// driverKeys are the settings whose programs git starts on the text of files.
var driverKeys = []string{
	"filter.*.clean", "filter.*.smudge", "filter.*.process",
	"diff.external", "diff.*.command", "diff.*.textconv", "merge.*.driver",
	"lfs.extension.*.clean", "lfs.extension.*.smudge", "lfs.customtransfer.*.path",
}

// lfsFilters are set on every machine that has Git LFS, where following them would slow each git call by a tenth.
var lfsFilters = []string{"git-lfs clean -- %f", "git-lfs smudge -- %f", "git-lfs filter-process"}

// mayRunDriver reports whether git could start a monitor, a filter or a driver that confined code may have written.
func (g gitUse) mayRunDriver() bool {
	const maxNesting = 8
	return g.looksAtFiles() && g.hasDriver(g.checkout, maxNesting)
}

// hasDriver looks at submodules too, since git refreshes each by its own settings and hooks.
func (g gitUse) hasDriver(checkout *repo.Repo, depth int) bool {
	readsText := !g.is("push", "fetch")
	for _, s := range checkout.Config().Settings {
		isStarted := s.Key == "core.fsmonitor" || readsText && word.MatchAny(driverKeys, s.Key)
		if isStarted && g.mayBePlanted(s.Value, checkout.Root) {
			return true
		}
	}
	return slices.ContainsFunc(checkout.Submodules(), func(s repo.Submodule) bool {
		if s.Checkout == nil {
			return false
		}
		return depth == 0 || hasHookFor(s.Checkout, refreshJob) || g.hasDriver(s.Checkout, depth-1)
	})
}

// mayBePlanted reports whether shell text that runs in a directory may start something from a write root.
func (s *survey) mayBePlanted(text, dir string) bool {
	if strings.ContainsAny(text, "$`\\") {
		return true
	}
	if slices.Contains(lfsFilters, text) {
		text = "git-lfs"
	}
	if planted, isKnown := s.planted[script{text, dir}]; isKnown {
		return planted
	}
	isPunctuation := func(r rune) bool { return strings.ContainsRune(" \t\n\"';&|<>()=", r) }
	isPlanted := func(name string) bool { return s.namesWritable(name, dir) }
	planted := slices.ContainsFunc(strings.FieldsFunc(text, isPunctuation), isPlanted) || s.runsCode(text, dir)
	s.planted[script{text, dir}] = planted
	return planted
}

// namesWritable reports whether a word is a path in a write root, or a program that the shell may find in one.
func (s *survey) namesWritable(name, dir string) bool {
	if strings.Contains(name, "/") {
		return s.isWritable(paths.Local.Real(paths.Join(dir, paths.Expand(paths.Local.Home(), name))))
	}
	holds := func(folder string) bool {
		file := path.Join(paths.Join(dir, folder), name)
		return exists(file) && !isDirectory(file) && s.isWritable(paths.Local.Real(file))
	}
	return holds(".") || slices.ContainsFunc(strings.Split(paths.Local.Getenv("PATH"), ":"), holds)
}

// runsCode reports whether a line holds project code, or what cannot be followed.
func (s *survey) runsCode(line, dir string) bool {
	isOpaque := func(part effect.Part) bool { return has(&part, effect.Code, effect.Unknown, effect.Unparsed) }
	return slices.ContainsFunc(s.evaluate(line, dir), isOpaque)
}

// aliasMayRunCode reports whether an alias is more than a plain subcommand that starts no project code.
func (g gitUse) aliasMayRunCode() bool {
	words := strings.Fields(g.alias)
	if len(words) == 0 {
		return false
	}
	isPlain := !strings.ContainsAny(words[0][:1], `!-"'\`) && aliasOf(g.checkout.Config(), words[0]) == ""
	return !isPlain || g.runsCode("git "+g.alias, g.dir)
}

// exists is true in doubt.
func exists(name string) bool {
	_, err := paths.Local.Lstat(name)
	return err == nil || !paths.Absent(err)
}

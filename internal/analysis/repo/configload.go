package repo

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// Config returns the system's, the user's and the repository's settings.
func (r *Repo) Config() *Config {
	type configOf struct{ gitDir, commonDir string }
	if r.config == nil {
		key := configOf{r.GitDir, r.CommonDir}
		r.config = paths.Remember(r.machine, key, func() *Config { return loadConfig(r.machine, r) })
	}
	return r.config
}

// UserConfig returns the settings that hold outside any checkout.
func UserConfig(m *paths.Machine) *Config { return loadConfig(m, nil) }

// userDir returns git's folder among the user's settings.
func userDir(m *paths.Machine) string { return path.Dir(m.ConfigDir()) + "/git" }

func systemConfig(m *paths.Machine) string {
	if m.Windows {
		return "/c/Program Files/Git/etc/gitconfig"
	}
	return "/etc/gitconfig"
}

func loadConfig(m *paths.Machine, r *Repo) *Config {
	l := &configLoader{machine: m, repo: r}
	l.loadAll()
	if !l.asksForURLs {
		return &l.Config
	}
	second := &configLoader{machine: m, repo: r} // only a first pass can find them
	for _, url := range l.each("remote", "url") {
		second.urls = append(second.urls, url)
	}
	second.loadAll()
	return &second.Config
}

type configLoader struct {
	Config
	machine *paths.Machine
	repo    *Repo // nil outside a checkout
	local   bool

	asksForURLs bool // the condition of some include is about the remotes
	urls        []string
}

func (l *configLoader) loadAll() {
	getenv := l.machine.Getenv
	if !isTrue(getenv("GIT_CONFIG_NOSYSTEM")) {
		l.load(cmp.Or(getenv("GIT_CONFIG_SYSTEM"), systemConfig(l.machine)))
	}
	if file := getenv("GIT_CONFIG_GLOBAL"); file != "" {
		l.load(file)
	} else {
		l.load(userDir(l.machine) + "/config")
		l.load(cmp.Or(getenv("HOME"), getenv("USERPROFILE")) + "/.gitconfig")
	}
	if l.repo == nil {
		return
	}
	l.local = true
	l.load(l.repo.CommonDir + "/config")
	if l.IsOn("extensions.worktreeconfig") {
		l.load(l.repo.GitDir + "/config.worktree")
	}
}

func (l *configLoader) load(file string) {
	text, err := l.machine.ReadFile(file, maxFile)
	if err != nil {
		l.Partial = l.Partial || !paths.Absent(err)
		return
	}
	settings, ok := parseConfig(string(text))
	l.Partial = l.Partial || !ok
	for _, s := range settings {
		s.Local = l.local
		l.Settings = append(l.Settings, s)
		condition, isConditional := s.subsection("includeif", "path")
		if isConditional || s.Key == "include.path" {
			l.include(path.Dir(file), s.Value, !isConditional || l.holds(condition, path.Dir(file)))
		}
	}
}

func (l *configLoader) include(dir, name string, applies bool) {
	const maxIncludes = 128 // which also ends a circle
	file := paths.Join(dir, paths.Expand(l.machine.Home(), name))
	inOthersHome := strings.HasPrefix(name, "~") && !strings.HasPrefix(name, "~/")
	startsElsewhere := inOthersHome || strings.HasPrefix(name, "%(prefix)")
	if len(l.Included) == maxIncludes || startsElsewhere && applies {
		l.Partial = true
		return
	}
	l.Included = append(l.Included, file)
	if applies {
		l.load(file)
	}
}

// holds tests the condition of an includeIf in a file of a directory. As for git, an unknown one is false.
func (l *configLoader) holds(condition, dir string) bool {
	if l.repo == nil {
		return false
	}
	kind, pattern, _ := strings.Cut(condition, ":")
	switch kind {
	case "gitdir":
		return slices.ContainsFunc(l.gitDirs(), wildmatch(l.dirPattern(pattern, dir)))
	case "gitdir/i":
		fits := wildmatch(strings.ToLower(l.dirPattern(pattern, dir)))
		return slices.ContainsFunc(l.gitDirs(), func(name string) bool { return fits(strings.ToLower(name)) })
	case "onbranch":
		return wildmatch(pattern)(l.repo.Branch())
	case "hasconfig":
		l.asksForURLs = true
		pattern, isAboutURLs := strings.CutPrefix(pattern, "remote.*.url:")
		return isAboutURLs && slices.ContainsFunc(l.urls, wildmatch(pattern))
	}
	return false
}

func (l *configLoader) gitDirs() []string {
	return []string{l.repo.GitDir, l.machine.Real(l.repo.GitDir)}
}

func (l *configLoader) dirPattern(pattern, dir string) string {
	pattern = paths.Expand(l.machine.Home(), pattern)
	switch {
	case strings.HasPrefix(pattern, "./"):
		return l.machine.Real(dir) + pattern[1:]
	case l.machine.Windows && paths.HasDrive(pattern):
		return l.machine.FromNative(dir, pattern)
	case !path.IsAbs(pattern):
		return "**/" + pattern
	}
	return pattern
}

// wildmatch compiles a condition's pattern, in which a final slash stands for all below.
func wildmatch(pattern string) func(string) bool {
	if strings.HasSuffix(pattern, "/") {
		pattern += "**/*"
	}
	pattern = strings.ReplaceAll(pattern, "{", `\{`)
	return func(name string) bool { return doublestar.MatchUnvalidated(pattern, name) }
}

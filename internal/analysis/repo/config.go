package repo

import (
	"cmp"
	"crypto/sha1"
	"crypto/sha256"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// Setting is one key of git's configuration with one of its values.
type Setting struct {
	Key   string // as [Key] spells it
	Value string
	Local bool // it is the repository's own, and not the user's or the system's
}

// Key spells a key as git does: in lower case, but for its subsection.
func Key(key string) string {
	first, last := strings.IndexByte(key, '.'), strings.LastIndexByte(key, '.')
	if first == last {
		return strings.ToLower(key)
	}
	return strings.ToLower(key[:first]) + key[first:last] + strings.ToLower(key[last:])
}

// subsection returns the middle of a key such as remote.NAME.url, if the key starts and ends so.
func (s Setting) subsection(section, name string) (string, bool) {
	rest, starts := strings.CutPrefix(s.Key, section+".")
	middle, ends := strings.CutSuffix(rest, "."+name)
	return middle, starts && ends
}

// Config is the configuration that git would see, with the included files in their places.
type Config struct {
	Settings []Setting // the later ones win
	Included []string  // the files that an include names, whether or not its condition holds and they exist
	Partial  bool      // some file could not be read, so there may be more
}

// All returns the values of a key.
func (c *Config) All(key string) (values []string) {
	for _, s := range c.Settings {
		if s.Key == key {
			values = append(values, s.Value)
		}
	}
	return values
}

// Last returns the value that wins.
func (c *Config) Last(key string) (value string, set bool) {
	for _, s := range slices.Backward(c.Settings) {
		if s.Key == key {
			return s.Value, true
		}
	}
	return "", false
}

// IsOn reports whether a key is set to true.
func (c *Config) IsOn(key string) bool {
	value, _ := c.Last(key)
	return isTrue(value)
}

// With returns the configuration with further settings.
func (c *Config) With(settings []Setting) *Config {
	more := *c
	more.Settings = append(slices.Clip(c.Settings), settings...)
	return &more
}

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
	if l.asksForURLs { // which only a first pass can find
		l = &configLoader{machine: m, repo: r, urls: l.remoteURLs()}
		l.loadAll()
	}
	return &l.Config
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
	if enabled, _ := l.Last("extensions.worktreeconfig"); isTrue(enabled) {
		l.load(l.repo.GitDir + "/config.worktree")
	}
}

func isTrue(value string) bool {
	return !slices.Contains([]string{"", "0", "false", "no", "off"}, strings.ToLower(value))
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
	switch kind, pattern, _ := strings.Cut(condition, ":"); kind {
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

func (c *Config) remoteURLs() (urls []string) {
	for _, s := range c.Settings {
		if _, isURL := s.subsection("remote", "url"); isURL {
			urls = append(urls, s.Value)
		}
	}
	return urls
}

// NamesPrograms reports whether the repository's settings could make a read-only git command start a program.
func (r *Repo) NamesPrograms() bool {
	config := r.Config()
	return config.Partial || slices.ContainsFunc(config.Settings, func(s Setting) bool {
		section, _, _ := strings.Cut(s.Key, ".")
		name := strings.TrimPrefix(path.Ext(s.Key), ".")
		bySection := slices.Contains([]string{"filter", "include", "includeif", "gpg", "pager", "hook"}, section)
		byName := slices.Contains([]string{"fsmonitor", "pager", "textconv", "external", "driver"}, name)
		isCommand := strings.HasSuffix(name, "command")
		mayRun := bySection || byName || isCommand
		return s.Local && mayRun
	})
}

// hashSize returns the length of an object's id, or 0 if it is unknown. An include has no say in it.
func (r *Repo) hashSize() int {
	settings, ok := parseConfig(read(r.machine, r.CommonDir+"/config"))
	format, _ := (&Config{Settings: settings}).Last("extensions.objectformat")
	switch {
	case !ok:
		return 0
	case format == "" || format == "sha1":
		return sha1.Size
	case format == "sha256":
		return sha256.Size
	}
	return 0
}

package repo

import (
	"iter"
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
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

// each yields the subsection and the value of each setting such as remote.NAME.url.
func (c *Config) each(section, name string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, s := range c.Settings {
			middle, fits := s.subsection(section, name)
			if fits && !yield(middle, s.Value) {
				return
			}
		}
	}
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

func isTrue(value string) bool {
	return !slices.Contains([]string{"", "0", "false", "no", "off"}, strings.ToLower(value))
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

// MayConvert reports whether settings outside the work tree could make a file's bytes differ from its blob's.
func (r *Repo) MayConvert() bool {
	config := r.Config()
	endings, _ := config.Last("core.autocrlf")
	convertsEndings := endings != "" && !strings.EqualFold(endings, "false")
	_, namesAttributes := config.Last("core.attributesfile")
	if config.Partial || namesAttributes || convertsEndings {
		return true
	}
	files := []string{r.CommonDir + "/info/attributes", userDir(r.machine) + "/attributes", "/etc/gitattributes"}
	return slices.ContainsFunc(files, func(file string) bool { return read(r.machine, file) != "" })
}

// DiffsSubmodules reports whether a diff prints the files of submodules without being asked to.
func (c *Config) DiffsSubmodules() bool {
	format, _ := c.Last("diff.submodule")
	return format == "diff" || c.Partial
}

// MayPush reports whether a subcommand is an alias that may push.
func (c *Config) MayPush(subcommand string) bool {
	text, isAlias := c.Last("alias." + strings.ToLower(subcommand))
	next, _, _ := strings.Cut(text, " ")
	_, leadsToAlias := c.Last("alias." + strings.ToLower(next))
	isOpen := strings.HasPrefix(text, "!") || !word.Known(text) || leadsToAlias
	mayPush := isOpen || strings.Contains(text, "push")
	return c.Partial || isAlias && mayPush
}

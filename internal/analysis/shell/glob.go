package shell

import (
	"slices"
	"strings"

	"mvdan.cc/sh/v3/pattern"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// matches expands a glob against the file system. Without a match, the word stays as it is.
func (c *cursor) matches(glob, literal string) []string {
	if !pattern.HasMeta(glob, 0) && !strings.Contains(glob, word.Token) {
		return []string{literal}
	}
	if !word.Known(c.dir) && !strings.HasPrefix(glob, "/") {
		return []string{word.Many}
	}
	found, listed := []string{""}, false
	steps := strings.Split(strings.ReplaceAll(glob, word.Token, "*"), "/")
	for i, step := range steps {
		separator := "/"
		if i == len(steps)-1 {
			separator = ""
		}
		if !pattern.HasMeta(step, 0) {
			for j := range found {
				found[j] += unescape(step) + separator
			}
			continue
		}
		if !listed && c.View.IsDir(c.Locate(effect.List, c.dir, found[0]+".").Real) {
			c.Part(word.Show(literal)).Glance(effect.List, c.dir, found[0]+".")
		}
		listed = true
		var complete bool
		found, complete = c.matchStep(found, step, separator)
		if !complete {
			return []string{literal[:strings.IndexAny(literal, "*?["+word.Token)] + word.Many}
		}
	}
	var existing []string
	for _, name := range found {
		if e := c.LocateEntry(effect.List, c.dir, name); e.Real == "" || c.View.Exists(e.Real) {
			existing = append(existing, name)
		}
	}
	if existing == nil {
		return []string{literal}
	}
	return existing
}

// matchStep returns the entries of some directories that fit one step of a glob.
func (c *cursor) matchStep(dirs []string, step, separator string) (found []string, complete bool) {
	fits := search.Wildcard(step, c.looseGlobs)
	if fits == nil {
		return nil, false
	}
	dotted := c.looseGlobs || strings.HasPrefix(step, ".") || strings.HasPrefix(step, `\.`)
	recursive := step == "**" && separator != "" // as in zsh, which matches more than bash does
	c.deepGlob = c.deepGlob || recursive
	for i := 0; i < len(dirs); i++ {
		if c.globbed > search.MaxEntries {
			return nil, false
		}
		real, err := c.View.Resolve(paths.Join(c.dir, dirs[i]))
		if err != nil {
			continue
		}
		if recursive {
			found = append(found, dirs[i])
		} else if step == "*" && separator == "" {
			c.swept = slices.Compact(append(c.swept[max(0, len(c.swept)-maxNesting):], real))
		}
		entries := c.View.ReadDir(real)
		c.globbed += len(entries) + 1
		for _, entry := range entries {
			switch name := dirs[i] + entry.Name + separator; {
			case entry.Name[0] == '.' && !dotted || !fits(entry.Name) || separator != "" && !entry.Dir && !entry.Link:
			case recursive && entry.Dir:
				dirs = append(dirs, name)
			default:
				found = append(found, word.Blur(name))
			}
		}
	}
	return found, len(found) <= maxWords
}

func unescape(step string) string {
	var text strings.Builder
	for i := 0; i < len(step); i++ {
		if step[i] == '\\' && i+1 < len(step) {
			i++
		}
		text.WriteByte(step[i])
	}
	return text.String()
}

package pattern

import (
	_ "embed"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/word"
)

//go:embed synonyms.txt
var synonymsText string

// rewrite is a line of synonyms.txt.
type rewrite struct {
	start [][]string // the choices for each word
	kept  string     // TASK or FILE, if one must follow
	to    []string

	initials word.Initials // of the words of start
}

var rewrites = sync.OnceValue(func() (all []rewrite) {
	for line := range strings.Lines(synonymsText) {
		from, to, isRewrite := strings.Cut(line, "=>")
		if !isRewrite {
			continue
		}
		r := rewrite{to: strings.Fields(to), initials: word.InitialsOf(from)}
		for w := range strings.FieldsSeq(from) {
			if w == "TASK" || w == "FILE" {
				r.kept = w
			} else {
				r.start = append(r.start, strings.Split(w, "|"))
			}
		}
		all = append(all, r)
	}
	return all
})

func (r *rewrite) fits(words []string) bool {
	n := len(r.start)
	if len(words) < n || !slices.EqualFunc(r.start, words[:n], word.MatchAny) {
		return false
	}
	if r.kept == "" {
		return true
	}
	isName := n < len(words) && strings.IndexAny(words[n], "-*") != 0
	return isName && (r.kept == "TASK" || strings.ContainsAny(words[n], "./"))
}

// Synonyms returns the other spellings of the script, task or program that a deny or ask rule names.
func (p *Command) Synonyms() []*Command {
	if known := p.synonyms.Load(); known != nil {
		return *known
	}
	synonyms := findSynonyms(p.Words)
	if synonyms == nil {
		p.synonyms.Store(&noSynonyms)
		return nil
	}
	p.synonyms.Store(new(synonyms))
	return synonyms
}

// NamesScript reports whether a deny or ask rule names a file that is run, in any of its spellings.
func (p *Command) NamesScript() bool {
	return slices.ContainsFunc(p.Synonyms(), func(synonym *Command) bool {
		return strings.ContainsAny(synonym.Words[0], "./") && !isTaskFile(synonym.Words[0])
	})
}

// isTaskFile reports whether a word is one under which tasks are shown.
func isTaskFile(name string) bool {
	return slices.ContainsFunc(rewrites(), func(r rewrite) bool { return len(r.to) > 0 && r.to[0] == name })
}

var noSynonyms []*Command

func firstRewrite(words []string) *rewrite {
	all := rewrites()
	for i := range all {
		if r := &all[i]; r.initials.MayStart(words[0]) && r.fits(words) {
			return r
		}
	}
	return nil
}

func findSynonyms(words []string) (synonyms []*Command) {
	if r := firstRewrite(words); r != nil {
		words = slices.DeleteFunc(slices.Concat(r.to, words[len(r.start):]), func(w string) bool { return w == "--" })
		synonyms = append(synonyms, newCommand(words))
	}
	withProgram := func(program string) *Command { return newCommand(append([]string{program}, words[1:]...)) }
	program := words[0]
	if strings.Contains(program, "/") {
		synonyms = append(synonyms, withProgram(tidyPath(program)))
		if !isProgramFolder(path.Dir(program)) || HasWildcard(path.Base(program)) {
			return synonyms
		}
		program = path.Base(program)
		synonyms = append(synonyms, withProgram(program))
	}
	if plain, version := word.CutVersion(program); version != "" {
		synonym := withProgram(plain)
		synonym.version = major(version)
		synonyms = append(synonyms, synonym)
	}
	return synonyms
}

// tidyPath returns an absolute path, or else the end of one after "./".
func tidyPath(name string) string {
	for _, here := range [...]string{"$PWD/", "${PWD}/", "$(pwd)/"} {
		name = strings.TrimPrefix(name, here)
	}
	name = path.Clean(name)
	if path.IsAbs(name) {
		return name
	}
	for strings.HasPrefix(name, "../") {
		name = name[len("../"):]
	}
	return "./" + name
}

// isProgramFolder reports whether what lies in a folder is commonly started by its bare name.
func isProgramFolder(dir string) bool {
	return slices.Contains([]string{"bin", "sbin", ".bin"}, path.Base(dir))
}

func major(version string) string {
	number, _, _ := strings.Cut(version, ".")
	return number
}

func (p *Command) restrictsAsSynonym(c *effect.Command) Certainty {
	// python2 and python3 are two programs, though each is python.
	if _, version := word.CutVersion(c.Words[0]); p.version != "" && version != "" && major(version) != p.version {
		return No
	}
	if !strings.HasPrefix(p.Words[0], "./") {
		return p.restrictsInAnyForm(c)
	}
	// A rule's relative path may start from any directory.
	found := No
	for _, end, more := strings.Cut(c.Words[0], "/"); more; _, end, more = strings.Cut(end, "/") {
		if program := "./" + end; matchGlob(p.Words[0], program) {
			words := append([]string{program}, c.Words[1:]...)
			found = max(found, p.restrictsInAnyForm(&effect.Command{Words: words, Bare: words}))
		}
	}
	return found
}

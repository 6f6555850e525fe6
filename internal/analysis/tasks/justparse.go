package tasks

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// justParser reads the lines of one justfile.
type justParser struct {
	*justfiles
	folder    string // of the file
	dir       string // in which its recipes run
	module    string // "" in an imported file
	isDefault bool   // the next recipe is
	open      *recipe
}

func (p *justParser) line(line string) {
	text := strings.TrimSpace(line)
	isIndented := strings.IndexAny(line, " \t") == 0
	if isIndented && p.open != nil && text != "" {
		p.open.body = append(p.open.body, text)
		return
	}
	if text == "" || text[0] == '#' {
		return
	}
	bare, quoted := p.cutStrings(text)
	words := strings.Fields(strings.NewReplacer(":=", " = ", ":", " : ").Replace(strings.ReplaceAll(bare, "::", "/")))
	switch {
	case len(words) == 0:
	case text[0] == '[':
		p.isDefault = p.isDefault || strings.Contains(bare, "default")
	case slices.Contains(words, ":"):
		p.recipe(words)
	default:
		p.open = nil
		p.statement(words, quoted)
	}
}

// cutStrings takes the strings and the comment out of a line, and keeps the commands in backticks.
func (p *justParser) cutStrings(text string) (bare string, quoted []string) {
	var outside strings.Builder
	for {
		start := strings.IndexAny(text, "'\"`#")
		if start < 0 {
			return outside.String() + text, quoted
		}
		outside.WriteString(text[:start] + " ")
		quote := text[start : start+1]
		if quote == "#" {
			return outside.String(), quoted
		}
		var inside string
		inside, text, _ = strings.Cut(text[start+1:], quote)
		if quote == "`" {
			p.commands = append(p.commands, Task{Dir: p.dir, Scripts: []string{inside}})
			inside = word.Any
		}
		quoted = append(quoted, inside)
	}
}

// recipe reads "NAME PARAMETER… : NEED (NEED ARGUMENT…) && NEED".
func (p *justParser) recipe(words []string) {
	name := strings.TrimPrefix(words[0], "@")
	p.open = &recipe{dir: p.dir}
	depth := 0
	for _, w := range words[slices.Index(words, ":")+1:] {
		if need := strings.Trim(w, "()&"); depth == 0 && need != "" {
			p.open.needs = append(p.open.needs, strings.ReplaceAll(need, "/", "::"))
		}
		depth += strings.Count(w, "(") - strings.Count(w, ")")
	}
	p.recipes[name] = append(p.recipes[name], p.open)
	if p.isDefault {
		key := defaultOf(p.module)
		p.aliases[key] = append(p.aliases[key], name)
	}
	p.isDefault = false
}

func (p *justParser) statement(words, quoted []string) {
	keyword, optional := strings.CutSuffix(words[0], "?")
	last := words[len(words)-1]
	switch {
	case keyword == "import" && len(words) == 1 && len(quoted) == 1:
		p.importFile(quoted[0], optional)
	case keyword == "import" && !slices.Contains(words, "="):
		p.doubt(errUnknownFiles)
	case keyword == "mod" && len(words) > 1:
		p.modules[words[1]] = func() { p.parseModule(words[1], quoted) }
	case keyword == "alias" && len(words) > 1:
		p.aliases[words[1]] = append(p.aliases[words[1]], strings.ReplaceAll(last, "/", "::"))
	case keyword == "set" && slices.Contains(words, "fallback"):
		p.fallsBack = true
	case last == "=" && len(words) > 1 && len(quoted) == 1:
		p.variables[words[len(words)-2]] = quoted[0]
	}
}

func (p *justParser) importFile(name string, optional bool) {
	if strings.HasPrefix(name, "~") {
		p.doubt(errUnknownFiles)
		return
	}
	read := p.require
	if optional {
		read = p.read
	}
	name = path.Clean(paths.Join(p.folder, name))
	p.parseFile(name, read(name), p.dir, "")
}

// parseModule reads a module from each place where it may be.
func (p *justParser) parseModule(module string, quoted []string) {
	place := p.folder + "/" + module
	files := []string{place + ".just", place + "/mod.just"}
	if len(quoted) > 0 {
		place = path.Clean(paths.Join(p.folder, quoted[0]))
		files = []string{place, place + "/mod.just"}
	}
	known := len(p.recipes)
	for _, name := range files {
		p.parseFile(name, p.read(name), path.Dir(name), module)
	}
	p.parseFolder(place, module)
	if len(p.recipes) == known && p.aliases[defaultOf(module)] == nil {
		p.doubt(errUnknownFiles)
	}
}

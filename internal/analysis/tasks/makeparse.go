package tasks

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// makeParser reads the lines of one makefile.
type makeParser struct {
	*makefiles
	private bool
	unsure  bool // make may not find this text

	recipe       *[]string // of the rule that is open
	conditionals int
	defining     string // the first line of the define that is open
	definition   []string
}

func (p *makeParser) line(line string) {
	if p.defining != "" {
		p.define(line)
		return
	}
	if command, ok := strings.CutPrefix(line, p.prefix); ok && p.recipe != nil {
		*p.recipe = append(*p.recipe, command)
		return
	}
	line = strings.TrimSpace(line)
	statement, _, _ := cutOutside(line, "#")
	keyword, rest := cutKeyword(statement)
	switch keyword {
	case "":
	case "ifeq", "ifneq", "ifdef", "ifndef":
		p.conditionals++
		p.expand(rest)
	case "else":
		p.expand(rest)
	case "endif":
		p.conditionals--
	case "define":
		p.defining = rest
	case "include", "-include", "sinclude":
		p.include(rest, keyword != "include")
	default:
		p.statement(strings.TrimSpace(keyword+" "+rest), line)
	}
}

// cutKeyword returns the first word of a statement that is no modifier, and what follows it.
func cutKeyword(statement string) (keyword, rest string) {
	for rest = statement; ; {
		rest = strings.TrimSpace(rest)
		end := strings.IndexAny(rest+" ", " \t")
		keyword, rest = rest[:end], strings.TrimSpace(rest[end:])
		isModifier := slices.Contains([]string{"export", "override", "private"}, keyword)
		if !isModifier || strings.IndexAny(rest, ":=") == 0 {
			return keyword, rest
		}
	}
}

func (p *makeParser) define(line string) {
	if keyword, _ := cutKeyword(line); keyword != "endef" {
		p.definition = append(p.definition, line)
		return
	}
	p.assign(strings.TrimSuffix(p.defining, "="), strings.Join(p.definition, "\n"), false)
	p.defining = ""
	p.definition = nil
}

// statement reads an assignment or a rule. The whole line still has what looks like a comment.
func (p *makeParser) statement(statement, line string) {
	head, tail, separator := cutOutside(statement, ":=")
	if value, assigns := strings.CutPrefix(strings.TrimLeft(tail, ":"), "="); assigns && separator == ':' {
		p.assign(head+":", value, false)
		return
	}
	switch separator {
	case '=':
		p.assign(head, tail, false)
	case ':':
		p.rule(head, strings.TrimPrefix(tail, ":"), line)
	default:
		p.expand(statement)
		p.parseEvaluated()
	}
}

// parseEvaluated reads the text of each $(eval …) so far.
func (p *makeParser) parseEvaluated() {
	if p.evaluated == nil {
		return
	}
	texts := p.evaluated
	p.evaluated = nil
	p.parseFile("$(eval)", File{Texts: []string{strings.Join(texts, "\n")}, Private: p.private, Perhaps: true})
}

// assign takes a variable's name with the first letter of its operator, if that has two.
func (p *makeParser) assign(head, value string, forTarget bool) {
	head = strings.TrimSpace(head)
	name := strings.TrimRight(head, ":+?! \t")
	value = strings.TrimSpace(value)
	operator := strings.TrimSpace(head[len(name):])
	switch {
	case p.private:
		value = word.Any
	case operator == "!":
		value = p.expand("$(shell " + value + ")")
	case operator == ":":
		value = strings.ReplaceAll(p.expand(value), "$", "$$")
	}
	if name == ".RECIPEPREFIX" && value != "" {
		p.prefix = value[:1]
	}
	isSure := p.conditionals == 0 && !p.unsure && !forTarget
	p.set(name, operator, value, isSure)
}

func (p *makeParser) rule(targets, needs, line string) {
	needs, _, separator := cutOutside(needs, ";")
	if head, value, assigns := cutOutside(needs, "="); assigns != 0 {
		keyword, rest := cutKeyword(head)
		p.assign(keyword+rest, value, true)
		return
	}
	p.recipe = new([]string)
	if separator != 0 {
		_, command, _ := cutOutside(line, ";")
		*p.recipe = []string{command}
	}
	needed := p.names(needs)
	for _, target := range p.names(targets) {
		rule := &makeRule{target: strings.TrimPrefix(target, "./"), needs: needed, recipe: p.recipe}
		switch {
		case !word.Known(target):
			p.unnamed = append(p.unnamed, rule)
		case strings.Contains(target, "%"):
			p.patterns = append(p.patterns, rule)
		default:
			p.rules[rule.target] = append(p.rules[rule.target], rule)
			p.noteGoal(target)
		}
	}
}

// names expands targets or needs. One that is not known also stands as written, so that $(TOOL) finds its rule.
func (p *makeParser) names(text string) []string {
	names := p.words(text)
	if word.Known(strings.Join(names, "")) {
		return names
	}
	for rest := text; rest != ""; {
		var written string
		written, rest, _ = cutOutside(rest, " \t")
		if strings.Contains(written, "$") && !strings.Contains(written, "%") {
			names = append(names, written)
		}
	}
	return names
}

// cutOutside cuts a text at the first of some separators that lies outside any $(…), and returns that one, or 0.
func cutOutside(text, separators string) (before, after string, separator byte) {
	depth := 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '(' || c == '{':
			depth++
		case c == ')' || c == '}':
			depth = max(0, depth-1)
		case depth == 0 && strings.IndexByte(separators, c) >= 0:
			return text[:i], text[i+1:], c
		}
	}
	return text, "", 0
}

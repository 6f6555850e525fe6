package tasks

import (
	"errors"
	"maps"
	"strings"
)

var errYAML = errors.New("it is not plain YAML")

// yamlParser reads the YAML that task files are written in, and refuses the rest: tags, complex keys, further
// documents. The libraries build their tables as the program starts, which every call would pay for.
type yamlParser struct {
	lines   []string // those that are left
	anchors map[string]any
	depth   int
	failed  bool
}

const maxYAMLDepth = 32

// decodeYAML returns tables, lists and strings.
func decodeYAML(text string) (any, error) {
	p := &yamlParser{lines: strings.Split(text, "\n"), anchors: map[string]any{}}
	if p.nextIndent() == 0 && strings.TrimSpace(p.lines[0]) == "---" {
		p.lines = p.lines[1:]
	}
	value := p.node(-1)
	hasOtherBreaks := strings.ContainsAny(text, "\r\u0085\u2028\u2029")
	if p.nextIndent() >= 0 || p.failed || hasOtherBreaks {
		return value, errYAML
	}
	return value, nil
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func isBlankYAML(text string) bool {
	text = strings.TrimSpace(text)
	return text == "" || text[0] == '#'
}

// nextIndent passes over blank lines and comments, and returns the indent of the next line, or -1 at the end.
func (p *yamlParser) nextIndent() int {
	for len(p.lines) > 0 && isBlankYAML(p.lines[0]) {
		p.lines = p.lines[1:]
	}
	if len(p.lines) == 0 || p.failed {
		return -1
	}
	return indentOf(p.lines[0])
}

func (p *yamlParser) atItem(indent int) bool {
	if p.nextIndent() != indent {
		return false
	}
	text := p.lines[0][indent:]
	return text == "-" || strings.HasPrefix(text, "- ")
}

// node reads the value that starts on the next line, if that lies deeper than its parent.
func (p *yamlParser) node(parent int) any {
	p.depth++
	defer func() { p.depth-- }()
	p.failed = p.failed || p.depth > maxYAMLDepth
	indent := p.nextIndent()
	if indent <= parent {
		return nil
	}
	if p.atItem(indent) {
		return p.sequence(indent)
	}
	text := p.lines[0][indent:]
	if _, _, isKey := cutKey(text); isKey {
		return p.mapping(indent)
	}
	p.lines = p.lines[1:]
	return p.value(text, parent, false)
}

func (p *yamlParser) sequence(indent int) (list []any) {
	for p.atItem(indent) {
		p.lines[0] = strings.Replace(p.lines[0], "-", " ", 1)
		list = append(list, p.node(indent))
	}
	return list
}

func (p *yamlParser) mapping(indent int) map[string]any {
	table := map[string]any{}
	for p.nextIndent() == indent {
		key, rest, isKey := cutKey(p.lines[0][indent:])
		p.failed = p.failed || !isKey
		p.lines = p.lines[1:]
		p.put(table, key, p.value(rest, indent, true))
	}
	return table
}

// put adds a member. The key << brings in those of other tables, under the ones that are there.
func (p *yamlParser) put(table map[string]any, key string, value any) {
	const maxMerged = 256
	if key != "<<" {
		table[key] = value
		return
	}
	for _, item := range items(value) {
		other, _ := item.(map[string]any)
		if len(other)+len(table) > maxMerged {
			p.failed = true
			return
		}
		own := maps.Clone(table)
		maps.Copy(table, other)
		maps.Copy(table, own)
	}
}

func cutKey(text string) (key, rest string, isKey bool) {
	if text[0] == '"' || text[0] == '\'' {
		key, rest, isKey = cutQuoted(text)
		rest, hasColon := strings.CutPrefix(strings.TrimLeft(rest, " "), ":")
		return key, rest, isKey && hasColon
	}
	key, rest, isKey = strings.Cut(text+" ", ": ")
	isPlain := !strings.ContainsAny(text[:1], "[{&*!|>?%\t") && !strings.Contains(key, " #")
	return strings.TrimSpace(key), rest, isKey && isPlain
}

// value reads the value that starts with the rest of a line. The list under a key need not lie deeper than the key.
func (p *yamlParser) value(text string, parent int, isMember bool) (value any) {
	text = strings.TrimSpace(text)
	if named, isAnchor := strings.CutPrefix(text, "&"); isAnchor {
		name, rest, _ := strings.Cut(named, " ")
		text = strings.TrimSpace(rest)
		defer func() { p.anchors[name] = value }()
	}
	switch {
	case isBlankYAML(text) && isMember && p.atItem(parent):
		return p.sequence(parent)
	case isBlankYAML(text):
		return p.node(parent)
	case text[0] == '|' || text[0] == '>':
		return blockText(p.deeperLines(parent), text[0] == '>')
	}
	text = strings.Join(append([]string{text}, p.deeperLines(parent)...), "\n")
	value, rest := p.inline(text, "")
	p.failed = p.failed || skipSpace(rest) != ""
	return value
}

// deeperLines takes the lines that go on with a value.
func (p *yamlParser) deeperLines(parent int) []string {
	count := 0
	for _, line := range p.lines {
		text := strings.TrimSpace(line)
		goesOn := text == "" || text == "]" || text == "}"
		if !goesOn && indentOf(line) <= parent {
			break
		}
		count++
	}
	taken := p.lines[:count]
	p.lines = p.lines[count:]
	return taken
}

// blockText returns the text of a block. Folding joins the lines that are neither blank nor indented further.
func blockText(lines []string, folds bool) string {
	var text strings.Builder
	margin := -1
	mayJoin := false
	for _, line := range lines {
		isBlank := strings.TrimSpace(line) == ""
		if isBlank && mayJoin { // the break that it stands for comes with the next line
			mayJoin = false
			continue
		}
		if margin < 0 && !isBlank {
			margin = indentOf(line)
		}
		isFlush := !isBlank && indentOf(line) == margin && line[margin] != '\t'
		if mayJoin && isFlush {
			text.WriteByte(' ')
		} else if text.Len() > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(line[max(0, min(margin, indentOf(line))):])
		mayJoin = folds && isFlush
	}
	return text.String()
}

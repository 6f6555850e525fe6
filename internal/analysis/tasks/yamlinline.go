package tasks

import (
	"strconv"
	"strings"
)

// flowEnds are the characters that end a plain value between brackets.
const flowEnds = ",[]{}"

// inline reads a value in quotes or brackets, an alias, or plain text up to one of some characters.
func (p *yamlParser) inline(text, ends string) (value any, rest string) {
	p.depth++
	defer func() { p.depth-- }()
	text = skipSpace(text)
	if text == "" || p.depth > maxYAMLDepth {
		p.failed = true
		return nil, ""
	}
	isSound := true
	switch text[0] {
	case '"', '\'':
		value, rest, isSound = cutQuoted(text)
	case '[':
		value, rest = p.collection(text[1:], "]")
	case '{':
		value, rest = p.collection(text[1:], "}")
	case '*':
		var name string
		name, rest = cutPlain(text[1:], flowEnds)
		value, isSound = p.anchors[name]
	default:
		value, rest = cutPlain(text, ends)
		isSound = len(rest) < len(text) && !strings.ContainsAny(text[:1], "&!?%")
	}
	p.failed = p.failed || !isSound
	return value, rest
}

// collection reads a list or a table up to its closing bracket.
func (p *yamlParser) collection(text, closing string) (value any, rest string) {
	var list []any
	table := map[string]any{}
	for !p.failed && !strings.HasPrefix(skipSpace(text), closing) {
		var item any
		item, text = p.inline(text, flowEnds)
		if after, isPair := strings.CutPrefix(skipSpace(text), ":"); isPair {
			key, _ := item.(string)
			item, text = p.inline(after, flowEnds)
			p.put(table, key, item)
			item = map[string]any{key: item}
		}
		list = append(list, item)
		text = strings.TrimPrefix(skipSpace(text), ",")
	}
	rest = strings.TrimPrefix(skipSpace(text), closing)
	if closing == "}" {
		return table, rest
	}
	return list, rest
}

// skipSpace passes over blanks and comments.
func skipSpace(text string) string {
	for {
		text = strings.TrimLeft(text, " \t\n")
		if !strings.HasPrefix(text, "#") {
			return text
		}
		_, text, _ = strings.Cut(text, "\n")
	}
}

// cutPlain cuts text without quotes at a comment, at the colon of a key, or at one of some characters.
func cutPlain(text, ends string) (plain, rest string) {
	isBlankAt := func(i int) bool { return i == len(text) || strings.IndexByte(" \t\n", text[i]) >= 0 }
	for i := range len(text) {
		startsComment := text[i] == '#' && i > 0 && isBlankAt(i-1)
		endsKey := text[i] == ':' && isBlankAt(i+1)
		if startsComment || endsKey || strings.IndexByte(ends, text[i]) >= 0 {
			return strings.TrimSpace(foldLines(text[:i])), text[i:]
		}
	}
	return strings.TrimSpace(foldLines(text)), ""
}

// cutQuoted returns the string in quotes with which a text starts.
func cutQuoted(text string) (inside, rest string, ok bool) {
	quote := text[0]
	for i := 1; i < len(text); i++ {
		switch {
		case quote == '"' && text[i] == '\\', quote == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case text[i] != quote:
		case quote == '\'':
			return strings.ReplaceAll(foldLines(text[1:i]), "''", "'"), text[i+1:], true
		case strings.Contains(text[:i], "\\\n"): // it joins lines in a way of its own
			return "", "", false
		default:
			inside, err := strconv.Unquote(strings.ReplaceAll(foldLines(text[:i+1]), "\n", `\n`))
			return inside, text[i+1:], err == nil
		}
	}
	return "", "", false
}

// foldLines joins the lines of a value by spaces. A blank one stands for a line break.
func foldLines(text string) string {
	if !strings.Contains(text, "\n") {
		return text
	}
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return blockText(lines, true)
}

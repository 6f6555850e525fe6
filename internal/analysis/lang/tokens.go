package lang

import "strings"

// token is a dotted name or a string of inline code.
type token struct {
	text  string
	quote byte // 0 for a name
}

func (t token) isString() bool { return t.quote != 0 }

// tokens returns the names and strings of some code, and drops all else.
func (d *dialect) tokens(code string) (tokens []token) {
	s := &scanner{text: strings.ReplaceAll(code, "::", ".")}
	for s.more() {
		start := s.at
		name := s.skip(identifier + ".$")
		if name != "" {
			name = strings.TrimRight(name, ".")
			isPrefix := len(name) <= 2 && (s.peek() == '"' || s.peek() == '\'') // the f of f"…"
			if name != "" && !isPrefix {
				tokens = append(tokens, token{text: name})
			}
			continue
		}
		if d.startsComment(s) {
			s.upTo("\n")
			continue
		}
		quote := s.next()
		if !oneOf(quote, "\"'`") {
			continue
		}
		text, ok := d.stringAfter(s, quote)
		if ok {
			prefixed := start > 0 && oneOf(s.text[start-1], "fFrR")
			tokens = append(tokens, token{text, quote})
			tokens = append(tokens, d.interpolated(text, quote, prefixed)...)
		}
	}
	return tokens
}

func (d *dialect) startsComment(s *scanner) bool {
	afterSpace := s.at == 0 || oneOf(s.text[s.at-1], " \t\n")
	return afterSpace && d.comment != "" && strings.HasPrefix(s.text[s.at:], d.comment)
}

// stringAfter reads the string that a quote has just opened. If it opens none, the scanner stays where it is.
func (d *dialect) stringAfter(s *scanner, quote byte) (text string, ok bool) {
	start := s.at
	end := string(quote)
	if d.comment == "#" && s.take(end+end) {
		end += end + end
	}
	text, closed := s.quoted(end)
	// A quote that does not close on its line is more likely in a pattern or a comment.
	oneLine := len(end) == 1 && quote != '`'
	if closed && (!oneLine || !strings.Contains(text, "\n")) {
		return text, true
	}
	s.at = start
	if !closed {
		// Blanking the later quotes of a kind that never closes keeps reading linear.
		s.text = s.text[:start] + strings.ReplaceAll(s.text[start:], string(quote), " ")
	}
	return "", false
}

// interpolated returns the tokens of the code inside a string's braces.
func (d *dialect) interpolated(text string, quote byte, prefixed bool) (tokens []token) {
	var opener string
	switch {
	case prefixed:
		opener = "{"
	case quote == '"' && d.backticksRun:
		opener = "#{"
	case quote == '`':
		opener = "${"
	default:
		return nil
	}
	for _, piece := range strings.Split(text, opener)[1:] {
		code, _, _ := strings.Cut(piece, "}")
		tokens = append(tokens, d.tokens(code)...)
	}
	return tokens
}

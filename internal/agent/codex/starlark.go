package codex

import (
	"strconv"
	"strings"
)

// statement is a statement of Starlark, with the block below it.
// Only calls with literal arguments are understood; nothing runs.
type statement struct {
	text   string
	tokens []string // a string keeps its quotes
}

// literal is a string or a list.
type literal struct {
	text  string
	items []literal
}

// statements splits a file wherever a token starts a line outside all brackets.
func statements(source string) (all []statement) {
	depth := 0
	for at := 0; at < len(source); {
		token := source[at : at+tokenLength(source[at:])]
		startsLine := at == 0 || source[at-1] == '\n'
		at += len(token)
		if token[0] <= ' ' || token[0] == '#' {
			continue
		}
		if depth <= 0 && startsLine || all == nil {
			all = append(all, statement{})
		}
		switch token {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		all[len(all)-1].tokens = append(all[len(all)-1].tokens, token)
	}
	tighten := strings.NewReplacer(" ( ", "(", "[ ", "[", " )", ")", " ]", "]", " ,", ",")
	for i := range all {
		all[i].text = tighten.Replace(strings.Join(all[i].tokens, " "))
	}
	return all
}

func tokenLength(source string) int {
	switch first := source[:1]; first {
	case "#":
		line, _, _ := strings.Cut(source, "\n")
		return len(line)
	case `"`, "'":
		quote := first
		if strings.HasPrefix(source, first+first+first) {
			quote = source[:3]
		}
		for i := len(quote); i < len(source); i++ {
			if source[i] == '\\' {
				i++
			} else if strings.HasPrefix(source[i:], quote) {
				return i + len(quote)
			}
		}
		return len(source)
	}
	const nameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
	return max(1, len(source)-len(strings.TrimLeft(source, nameCharacters)))
}

// call returns the function's name and arguments. A positional argument has its index as its name.
func (s statement) call() (name string, args map[string]literal, ok bool) {
	name = s.next()
	args = map[string]literal{}
	ok = s.next() == "(" && s.sequence(")", func() (ok bool) {
		key := strconv.Itoa(len(args))
		if len(s.tokens) > 1 && s.tokens[1] == "=" {
			key, s.tokens = s.tokens[0], s.tokens[2:]
		}
		args[key], ok = s.literal(0)
		return ok
	})
	return name, args, ok && len(s.tokens) == 0
}

func argument(args map[string]literal, name string, position int) (value literal, given bool) {
	value, given = args[name]
	if !given {
		value, given = args[strconv.Itoa(position)]
	}
	return value, given
}

func (s *statement) next() (token string) {
	if len(s.tokens) > 0 {
		token, s.tokens = s.tokens[0], s.tokens[1:]
	}
	return token
}

// sequence reads items, with commas between them, through the closing bracket.
func (s *statement) sequence(closer string, item func() bool) bool {
	for len(s.tokens) > 0 && s.tokens[0] != closer {
		if !item() {
			return false
		}
		token := s.next()
		if token != "," {
			return token == closer
		}
	}
	return s.next() == closer
}

func (s *statement) literal(depth int) (value literal, ok bool) {
	token := s.next()
	if token != "[" || depth == 2 {
		value.text, ok = unquote(token)
		return value, ok
	}
	ok = s.sequence("]", func() bool {
		item, ok := s.literal(depth + 1)
		value.items = append(value.items, item)
		return ok
	})
	return value, ok
}

func unquote(token string) (string, bool) {
	opens := strings.HasPrefix(token, `"`) || strings.HasPrefix(token, "'")
	if !opens || len(token) < 2 || token[len(token)-1] != token[0] {
		return "", false
	}
	quote := 1
	if len(token) >= 6 && token[1] == token[0] {
		quote = 3
	}
	var text strings.Builder
	for rest := token[quote : len(token)-quote]; rest != ""; {
		if strings.HasPrefix(rest, `\"`) || strings.HasPrefix(rest, `\'`) {
			rest = rest[1:]
		}
		char, _, tail, err := strconv.UnquoteChar(rest, 0)
		rest = tail
		if err != nil {
			return "", false
		}
		text.WriteRune(char)
	}
	return text.String(), true
}

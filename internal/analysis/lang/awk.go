package lang

import (
	"slices"
	"strings"
)

// Awk reads an awk program.
func Awk(program string) (f Findings) {
	tokens, ok := awkTokens(program)
	if !ok {
		return Findings{Unclear: "the awk program cannot be read", Runs: true}
	}
	tokens = append(tokens, ";", ";", ";", ";")
	// literal returns the string at i if it is the whole of an expression.
	literal := func(i int, ends ...string) (string, bool) {
		text, isString := strings.CutPrefix(tokens[i], `"`)
		return text, isString && !strings.Contains(text, `\`) && slices.Contains(ends, tokens[i+1])
	}
	printDepth, depth, getline := -1, 0, false
	for i, token := range tokens {
		switch token {
		case "(", "[":
			depth++
		case ")", "]":
			depth--
		case ";", "{", "}":
			printDepth, getline = -1, false
		case "print", "printf":
			printDepth = depth
		case "getline":
			getline = true
		case ">", ">>":
			if name, ok := literal(i+1, ";", "}"); depth == printDepth && ok && !strings.HasPrefix(name, "/inet") {
				f.Writes = append(f.Writes, name)
			} else if depth == printDepth {
				f.Writes = append(f.Writes, "\x00")
			}
		case "<":
			if name, ok := literal(i+1, ";", "}", ")"); getline && ok && !strings.HasPrefix(name, "/inet") {
				f.Reads = append(f.Reads, name)
			} else if getline {
				f.Reads = append(f.Reads, "\x00")
			}
		case "system", "|":
			f.Runs = true
			for _, at := range []int{i - 1, i + 1, i + 2} {
				if at >= 0 && strings.HasPrefix(tokens[at], `"`) {
					f.Scripts = append(f.Scripts, tokens[at][1:])
				}
			}
		case "ENVIRON":
			name, ok := literal(i+2, "]")
			if !ok || tokens[i+1] != "[" {
				name = ""
			}
			f.Variables = append(f.Variables, name)
		case "ARGV", "ARGC", "SYMTAB", "@":
			f.Unclear = "the awk program uses " + token
		}
	}
	return f
}

// awkTokens splits a program. A string keeps its opening quote, a regular expression is "//", and a line's end ";".
func awkTokens(program string) (tokens []string, ok bool) {
	s := &scanner{text: program}
	var opened []bool // for each open parenthesis, whether it holds a statement's condition
	last, afterValue := "", false
	for s.skip(blanks); s.more(); s.skip(blanks) {
		token, isValue := s.skip(identifier+".\x01"), true
		switch {
		case token != "":
			// A number runs straight into a name: 1system("x") is a call.
			if name := strings.TrimLeft(token, digits+".\x01"); name != token && len(name) > 3 {
				return nil, false
			}
			isValue = !slices.Contains([]string{"print", "printf", "return", "else", "do", "case", "exit", "in"}, token)
		case s.take("\\\n"):
			if s.at > 2 && strings.IndexByte(identifier, program[s.at-3]) >= 0 && strings.IndexByte(identifier, s.peek()) >= 0 {
				return nil, false // some awks join the two halves of a name
			}
			continue
		case s.take("#"):
			s.upTo("\n")
			continue
		case s.take("\n"):
			if slices.Contains([]string{",", "&&", "||", "?", ":"}, last) {
				continue
			}
			token, isValue = ";", false
		case s.take(`"`):
			text, closed := s.quoted(`"`)
			token = `"` + text
			if !closed {
				return nil, false
			}
		case s.peek() == '/' && slices.Contains([]string{"++", "--", "length", "getline"}, last):
			return nil, false // the awks disagree on whether this divides
		case !afterValue && s.take("/"):
			token = "//"
			if !s.regexp('/') {
				return nil, false
			}
		default:
			token = s.awkOperator()
			isValue = token == "]"
			if token == "(" {
				opened = append(opened, last == "if" || last == "while" || last == "for")
			} else if token == ")" && len(opened) > 0 {
				isValue, opened = !opened[len(opened)-1], opened[:len(opened)-1]
			}
		}
		tokens, last, afterValue = append(tokens, token), token, isValue
	}
	return tokens, true
}

func (s *scanner) awkOperator() string {
	for _, operator := range []string{"||", "&&", ">>", ">=", "<=", "++", "--"} {
		if s.take(operator) {
			return operator
		}
	}
	return string(s.next())
}

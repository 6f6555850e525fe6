package lang

import "slices"

// AwkEmpties reports whether a program surely prints no text. In place, what BEGIN and END print misses the file.
func AwkEmpties(program string, inPlace bool) bool {
	tokens, ok := splitAwk(program)
	if !ok {
		return false
	}
	tokens = append(tokens, ";")
	depth := 0
	pattern := "" // the first token of the rule
	for i, token := range tokens {
		switch {
		case token == "{":
			depth++
		case token == "}":
			depth--
			if depth == 0 {
				pattern = ""
			}
		case depth == 0 && token == ";":
			if pattern != "" { // a rule without an action prints
				return false
			}
		case depth == 0 && pattern == "":
			pattern = token
		case token == "system":
			return false
		case token == "print" || token == "printf":
			missesFile := inPlace && (pattern == "BEGIN" || pattern == "END")
			if !missesFile && !awkPrintsToFile(tokens[i+1:]) {
				return false
			}
		}
	}
	return true
}

// awkPrintsToFile reports whether the tokens after a print send its text to a file.
func awkPrintsToFile(tokens []string) bool {
	depth := 0
	for _, token := range tokens {
		switch {
		case token == "(" || token == "[":
			depth++
		case token == ")" || token == "]":
			depth--
		case slices.Contains([]string{";", "}", "print", "printf"}, token):
			return false
		case depth == 0 && (token == ">" || token == ">>"):
			return true
		}
	}
	return false
}

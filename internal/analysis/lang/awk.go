package lang

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// Awk reads an awk program.
func Awk(program string) (f Findings) {
	tokens, ok := splitAwk(program)
	if !ok {
		return Findings{Unclear: "the awk program cannot be read", Runs: true}
	}
	tokens = append(tokens, ";", ";", ";", ";") // room to look ahead
	const notPrinting = -1
	printDepth := notPrinting // at this depth of brackets, > redirects and does not compare
	depth := 0
	getline := false
	for i, token := range tokens {
		switch token {
		case "(", "[":
			depth++
		case ")", "]":
			depth--
		case ";", "{", "}":
			printDepth = notPrinting
			getline = false
		case "print", "printf":
			printDepth = depth
		case "getline":
			getline = true
		case ">", ">>":
			if depth == printDepth {
				name := awkFile(tokens[i+1:], ";", "}")
				f.Writes = append(f.Writes, name)
				if token == ">" {
					f.Empties = append(f.Empties, name)
				}
			}
		case "<":
			if getline {
				f.Reads = append(f.Reads, awkFile(tokens[i+1:], ";", "}", ")"))
			}
		case "system", "|":
			f.Runs = true
			// The command stands in "…" | getline, in print | "…", or in system("…").
			for _, at := range []int{i - 1, i + 1, i + 2} {
				if at >= 0 && strings.HasPrefix(tokens[at], `"`) {
					f.Scripts = append(f.Scripts, tokens[at][1:])
				}
			}
		case "ENVIRON":
			name, ok := awkLiteral(tokens[i+2:], "]")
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

// awkLiteral returns the first token's text if it is a plain string, and one of the ends follows it.
func awkLiteral(tokens []string, ends ...string) (string, bool) {
	text, isString := strings.CutPrefix(tokens[0], `"`)
	return text, isString && !strings.Contains(text, `\`) && slices.Contains(ends, tokens[1])
}

// awkFile returns the file that a redirect names. To gawk, a name under /inet is a socket.
func awkFile(tokens []string, ends ...string) string {
	name, ok := awkLiteral(tokens, ends...)
	if !ok || strings.HasPrefix(name, "/inet") {
		return word.Any
	}
	return name
}

var (
	// awkKeywords are the names after which a slash starts a regular expression.
	awkKeywords = []string{"print", "printf", "return", "else", "do", "case", "exit", "in"}
	// awkContinuers carry a statement on past the end of its line.
	awkContinuers = []string{",", "&&", "||", "?", ":"}
	// awkAmbiguous are the tokens after which the awks disagree on whether a slash divides.
	awkAmbiguous = []string{"++", "--", "length", "getline"}
)

// awkLexer splits a program. A string keeps its opening quote, a regular expression is "//", and a line's end ";".
type awkLexer struct {
	scanner
	tokens     []string
	last       string
	afterValue bool   // a slash here divides
	opened     []bool // for each open parenthesis, whether it holds a statement's condition
}

func splitAwk(program string) (tokens []string, ok bool) {
	l := &awkLexer{scanner: scanner{text: program}}
	l.skip(blanks)
	for l.more() {
		readable := l.step()
		if !readable {
			return nil, false
		}
		l.skip(blanks)
	}
	return l.tokens, true
}

func (l *awkLexer) emit(token string, isValue bool) {
	l.tokens = append(l.tokens, token)
	l.last = token
	l.afterValue = isValue
}

// step reads one token or comment, and reports whether every awk would read it so.
func (l *awkLexer) step() bool {
	start := l.at
	name := l.skip(identifier + "." + word.Token)
	switch {
	case name != "":
		l.emit(name, !slices.Contains(awkKeywords, name))
		// A number runs straight into a name: 1system("x") is a call.
		afterNumber := strings.TrimLeft(name, digits+"."+word.Token)
		return afterNumber == name || len(afterNumber) <= 3
	case l.take("\\\n"):
		// Some awks join the two halves of a name.
		splitsName := start > 0 && oneOf(l.text[start-1], identifier) && oneOf(l.peek(), identifier)
		return !splitsName
	case l.take("#"):
		l.upTo("\n")
	case l.take("\n"):
		if !slices.Contains(awkContinuers, l.last) {
			l.emit(";", false)
		}
	case l.take(`"`):
		text, closed := l.quoted(`"`)
		l.emit(`"`+text, true)
		return closed
	case l.peek() == '/' && slices.Contains(awkAmbiguous, l.last):
		return false
	case !l.afterValue && l.take("/"):
		l.emit("//", true)
		return l.regexp('/')
	default:
		l.operator()
	}
	return true
}

func (l *awkLexer) operator() {
	token := l.awkOperator()
	isValue := token == "]"
	switch {
	case token == "(":
		l.opened = append(l.opened, l.last == "if" || l.last == "while" || l.last == "for")
	case token == ")" && len(l.opened) > 0:
		innermost := len(l.opened) - 1
		isValue = !l.opened[innermost]
		l.opened = l.opened[:innermost]
	}
	l.emit(token, isValue)
}

func (s *scanner) awkOperator() string {
	for _, operator := range []string{"||", "&&", ">>", ">=", "<=", "++", "--"} {
		if s.take(operator) {
			return operator
		}
	}
	return string(s.next())
}

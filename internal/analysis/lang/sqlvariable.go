package lang

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"github.com/toolgate/toolgate/internal/base/word"
)

// SQLVariables are those that a client puts into SQL as text, by their names in lower case.
// Each has every value that it is given, since conditions may decide which one holds.
type SQLVariables map[string][]string

// NewSQLVariables collects the variables that flags give as NAME=VALUE, and those that some SQL sets.
func NewSQLVariables(given, texts []string) SQLVariables {
	v := SQLVariables{}
	for _, assignment := range given {
		v.set(CutSQLVariable(assignment))
	}
	for _, text := range texts {
		v.setFrom(text)
	}
	return v
}

// CutSQLVariable splits NAME=VALUE, or BigQuery's NAME:TYPE:VALUE.
func CutSQLVariable(assignment string) (name, value string) {
	s := scanner{text: assignment}
	name = strings.TrimSpace(s.upToAny("=:"))
	if s.next() == ':' {
		s.upTo(":")
		s.next()
	}
	value = assignment[s.at:]
	if len(value) > 1 && value[0] == '"' && value[len(value)-1] == '"' { // sqlcmd takes these off
		value = value[1 : len(value)-1]
	}
	return name, value
}

func (v SQLVariables) set(name, value string) {
	name = strings.ToLower(name)
	v[name] = append(v[name], value)
}

// setFrom follows psql's \set, sqlcmd's :setvar and SnowSQL's !define, wherever they stand.
func (v SQLVariables) setFrom(text string) {
	const lastError = "LAST_ERROR_MESSAGE" // psql sets it, to text that an earlier statement can choose
	if strings.Contains(text, lastError) {
		v.set(lastError, word.Any)
	}
	for s := (scanner{text: text}); s.more(); {
		s.upToAny(`\:!`)
		sign := s.next()
		command := string(sign) + strings.ToLower(s.skip(identifier))
		if command != `\set` && command != ":setvar" && command != "!define" {
			continue
		}
		s.skip(blanks)
		name := s.upToAny(blanks + "=\n")
		if sign == '\\' {
			v.set(name, psqlValue(&s))
		} else {
			v.set(name, strings.Trim(s.upTo("\n"), blanks+`=";`))
		}
	}
}

// psqlValue reads the arguments of \set, which are joined without the blanks between them.
func psqlValue(s *scanner) string {
	var value strings.Builder
	for {
		s.skip(blanks)
		value.WriteString(s.upToAny(blanks + "'\\\n"))
		switch {
		case s.take("'"):
			text, _ := s.quoted("'")
			if strings.Contains(text, `\`) { // an escape may spell any character
				text += word.Any
			}
			value.WriteString(text)
			if s.peek() == '\'' {
				value.WriteByte('\'')
			}
		case !oneOf(s.peek(), blanks):
			return value.String()
		}
	}
}

const sqlBytesPerStep = 4

// Read is [SQL] for a text as it stands, and as it is with the variables put in.
// It pays for each further text with spend, which reports whether there is room for more.
func (v SQLVariables) Read(text string, spend func(steps int) bool) Findings {
	const maxValues = 8
	f := SQL(text)
	for turn, most := 0, min(len(v), 1); turn < min(most, maxValues); turn++ {
		e := expansion{variables: v, turn: turn, spend: spend}
		expanded := e.expand(text, 0)
		most = max(most, e.mostValues)
		// With several values, not every combination is tried.
		f.Runs = f.Runs || e.isUnknown || e.mostValues > 1
		if expanded == text {
			continue
		}
		if !spend(len(expanded) / sqlBytesPerStep) {
			f.Runs = true
			break
		}
		f.addReading(SQL(expanded))
		// A value may have gone into a string, where the client leaves the name, and have ended that.
		f.Destroys = cmp.Or(f.Destroys, unquoted.read(expanded).Destroys)
	}
	return f
}

// sqlReference matches a cast, or else a variable as psql, sqlcmd and Snowflake's clients write it.
var sqlReference = sync.OnceValue(func() *regexp.Regexp {
	const name = `[\w\x{80}-\x{10FFFF}]+`
	forms := []string{`::`, `:N`, `:'N'`, `:"N"`, `\$\([^()\s]+\)`, `&N`, `&\{N\}`, `<%\s*N\s*%>`, `\{\{\s*N\s*\}\}`}
	return regexp.MustCompile(strings.ReplaceAll(strings.Join(forms, "|"), "N", name))
})

// expansion puts in one value of each variable.
type expansion struct {
	variables SQLVariables
	turn      int // which of the values
	spend     func(steps int) bool

	mostValues int  // of a variable that was used
	isUnknown  bool // some SQL cannot be told
}

func (e *expansion) expand(text string, depth int) string {
	const maxDepth = 8
	return sqlReference().ReplaceAllStringFunc(text, func(reference string) string {
		name := strings.Trim(reference, `:'"$()&{}<%> `+"\t\r\n")
		values := e.variables[strings.ToLower(name)]
		if values == nil || name == "" {
			return reference
		}
		value := values[min(e.turn, len(values)-1)]
		if depth == maxDepth || !e.spend(1+len(value)/sqlBytesPerStep) {
			e.isUnknown = true
			return reference
		}
		e.mostValues = max(e.mostValues, len(values))
		value = e.expand(value, depth+1)
		if quote := reference[1:2]; quote == "'" || quote == `"` {
			return quote + strings.ReplaceAll(value, quote, quote+quote) + quote
		}
		e.isUnknown = e.isUnknown || !word.Bounded(value)
		return value
	})
}

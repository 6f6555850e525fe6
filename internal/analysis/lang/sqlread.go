package lang

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// sqlFlavor is a way to tell statements from the strings, names and comments in them.
type sqlFlavor uint8

const (
	plainSQL sqlFlavor = iota // what the databases have in common
	mySQL
	postgreSQL
	sqLite
	unquoted // nothing is a string, a comment or a client's command, so that no word hides
)

// sqlReader cuts a text into statements and client commands.
type sqlReader struct {
	scanner
	found  Findings
	flavor sqlFlavor
	tokens []string // of the statement so far; a string starts with ', and a quoted name with "
	built  builtSQL
}

func (flavor sqlFlavor) read(text string) Findings {
	r := sqlReader{scanner: scanner{text: text}, flavor: flavor}
	for r.more() {
		r.step()
	}
	r.endStatement()
	r.found.Destroys = cmp.Or(r.found.Destroys, r.built.destroys())
	return r.found
}

func (r *sqlReader) emit(token string) { r.tokens = append(r.tokens, token) }

func (r *sqlReader) endStatement() {
	r.found.statement(r.tokens)
	r.built.add(r.tokens)
	r.tokens = nil
}

// mySQLCommands are those words for MySQL's client that a line's end can close.
var mySQLCommands = []string{"use", "delimiter", "source", "system", "tee", "pager"}

// step reads one token, comment or client command.
func (r *sqlReader) step() {
	startsLine := r.at == 0 || r.text[r.at-1] == '\n'
	mayBeCommand := startsLine && (r.flavor == plainSQL || r.tokens == nil)
	r.skip(blanks)
	name := strings.ToLower(r.skip(identifier))
	switch {
	case r.flavor == mySQL && r.tokens == nil && slices.Contains(mySQLCommands, name):
		r.found.clientCommand(name + r.upToAny(";\n"))
	case name == "e" && r.flavor == postgreSQL && r.take("'"):
		r.literal(r.inside("'", true))
	case name != "":
		r.emit(name)
	case r.take(";"), r.flavor == mySQL && r.takeAny(`\G`, `\g`, `\c`):
		r.endStatement()
	case r.flavor == unquoted:
		r.sign()
	case mayBeCommand && r.take("."):
		r.found.clientCommand(r.upTo("\n"))
	case r.take(`\\`): // psql goes back to SQL
	case r.take(`\`):
		command := r.backslashCommand()
		r.found.clientCommand(command)
		r.built.addCommand(command)
	case r.takeComment(), r.takeQuoted():
	default:
		r.sign()
	}
}

// backslashCommand returns a command with its arguments, which end at the next one unless they are for a shell.
func (r *sqlReader) backslashCommand() string {
	if r.peek() == '!' {
		return r.upTo("\n")
	}
	return r.upToAny("\\\n")
}

// takeComment moves past a comment, if one comes next.
func (r *sqlReader) takeComment() bool {
	rest := r.text[r.at:]
	subtracts := r.tokens != nil && len(rest) > 2 && rest[2] > ' ' // as in 1--1
	isMySQL := r.flavor == mySQL
	switch {
	case isMySQL && r.takeAny("/*!", "/*M!"): // MySQL and MariaDB run what follows the version in these
		r.skip(digits)
	case r.take("/*"):
		r.blockComment()
	case isMySQL && r.take("#"):
		r.upTo("\n")
	case !strings.HasPrefix(rest, "--"):
		return false
	case isMySQL && subtracts:
		return false
	case r.flavor == postgreSQL:
		r.upToAny("\r\n")
	default:
		r.upTo("\n")
	}
	return true
}

func (r *sqlReader) blockComment() {
	for depth := 1; depth > 0 && r.more(); {
		switch {
		case r.take("*/"):
			depth--
		case r.flavor == postgreSQL && r.take("/*"):
			depth++
		default:
			r.next()
		}
	}
}

// takeQuoted reads a string or a quoted name, if one comes next.
func (r *sqlReader) takeQuoted() bool {
	isMySQL := r.flavor == mySQL
	switch tag := r.dollarTag(); {
	case tag != "":
		r.take(tag)
		r.literal(r.inside(tag, false))
	case r.take("'"):
		r.literal(r.inside("'", isMySQL))
	case r.take(`"`):
		r.emit(`"` + r.inside(`"`, isMySQL))
	case (isMySQL || r.flavor == sqLite) && r.take("`"):
		r.emit(`"` + r.inside("`", false))
	case r.flavor == sqLite && r.take("["):
		r.emit(`"` + r.inside("]", false))
	default:
		return false
	}
	return true
}

// dollarTag returns the $$ or $NAME$ that opens a string of PostgreSQL's here, or "".
func (r *sqlReader) dollarTag() string {
	isInName := r.at > 0 && oneOf(r.text[r.at-1], identifier)
	if r.flavor != postgreSQL || r.peek() != '$' || isInName {
		return ""
	}
	ahead := scanner{text: r.text, at: r.at + 1}
	name := ahead.skip(identifier)
	if ahead.peek() != '$' || name != "" && oneOf(name[0], digits) {
		return ""
	}
	return "$" + name + "$"
}

// inside returns the text before a closing quote, and moves past that.
func (r *sqlReader) inside(quote string, hasEscapes bool) string {
	if hasEscapes {
		text, _ := r.quoted(quote)
		return text
	}
	text := r.upTo(quote)
	r.take(quote)
	return text
}

func (r *sqlReader) literal(text string) {
	r.found.Mentions = append(r.found.Mentions, text)
	r.emit("'" + text)
}

// sign moves past an operator or any other byte. It keeps those that bear on what a condition selects.
func (r *sqlReader) sign() {
	comparison := r.skip("<>=!")
	if comparison != "" {
		r.emit(comparison)
		return
	}
	sign := r.next()
	if oneOf(sign, "()-?"+word.Marks) {
		r.emit(string(sign))
	}
}

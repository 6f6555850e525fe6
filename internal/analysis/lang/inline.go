package lang

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/toolgate/toolgate/internal/base/word"
)

var (
	importWords = []string{"require", "from", "import"}
	homeNames   = []string{"Path.home", "*homedir", "*.HOME", "Dir.home"}

	// statementObjects follow the verb of a statement, and seldom that of a sentence.
	statementObjects = []string{"table", "database", "schema", "from"}
)

// Inline reads interpreter code for what it visibly does. It cannot see what the code computes.
func Inline(language, code string) (f Findings) {
	d := dialects()[language]
	tokens := append(d.tokens(code), token{}) // so that each has one after it
	for i, t := range tokens[:len(tokens)-1] {
		if !t.isString() {
			f.name(t.text, tokens[i+1:], &d)
			if d.deletesEveryRow(tokens[:i], t.text) {
				f.Destroys = "deletes every row"
			}
			continue
		}
		f.text(t, &d)
		imported := i > 0 && slices.Contains(importWords, tokens[i-1].text)
		if imported && d.importsByString {
			f.name(strings.TrimPrefix(t.text, "node:"), tokens[i+1:], &d)
		}
	}
	if f.Destroys == "" && d.sweeps(tokens, code) {
		f.Destroys = "deletes files, which may be all that it lists"
	}
	if language == "python" && onlyImports(code) {
		f.Spawns = false
		f.Network = false
	}
	f.Spawns = f.Spawns || language == "ruby" && strings.Contains(code, "%x")
	if f.Spawns {
		f.Scripts = commandsIn(tokens)
	}
	return f
}

// onlyImports reports whether Python calls nothing but print, as when it shows a module's version.
func onlyImports(code string) bool {
	for statement := range strings.FieldsFuncSeq(code, func(r rune) bool { return r == ';' || r == '\n' }) {
		statement = strings.TrimSpace(statement)
		modules, isImport := strings.CutPrefix(statement, "import ")
		printed, isPrint := strings.CutPrefix(strings.TrimSuffix(statement, ")"), "print(")
		switch {
		case isImport && strings.Trim(modules, identifier+"., ") == "":
		case isPrint && strings.Trim(printed, identifier+`., "'`) == "":
		default:
			return false
		}
	}
	return true
}

// sweeps reports whether some code both lists a folder and deletes files.
func (d *dialect) sweeps(tokens []token, code string) bool {
	calls := func(names []string) bool {
		return slices.ContainsFunc(tokens, func(t token) bool {
			mayBeCalled := !t.isString() || t.text == "unlink" // PHP names a callback by a string
			return mayBeCalled && word.MatchAny(names, t.text)
		})
	}
	_, bracketed, _ := strings.Cut(code, "<")
	bracketed, _, isClosed := strings.Cut(bracketed, ">")
	isGlob := isClosed && strings.Contains(bracketed, "*") && !strings.HasPrefix(bracketed, " ") // Perl's <src/*>
	return calls(d.deletesFiles) && (isGlob && d.backticksRun || calls(d.lists))
}

// name notes what the name of a function or module shows.
func (f *Findings) name(name string, following []token, d *dialect) {
	if word.MatchAny(homeNames, name) && following[0].isString() {
		f.Mentions = append(f.Mentions, belowHome(following))
	}
	f.Spawns = f.Spawns || word.MatchAny(d.spawns, name)
	f.Network = f.Network || word.MatchAny(d.network, name)
	f.Changes = f.Changes || word.MatchAny(d.changes, name)
	switch {
	case word.MatchAny(d.deletesTrees, name):
		f.Destroys = "deletes a directory tree"
	case word.MatchAny(d.hides, name):
		f.Unclear = "the code evaluates text with " + name
	case word.MatchAny(d.environment, name):
		f.Variables = append(f.Variables, variableAt(name, following[0]))
	}
}

// deletesEveryRow reports whether a call empties a table, by itself or chained to the call before it.
func (d *dialect) deletesEveryRow(before []token, name string) bool {
	if word.MatchAny(d.deletesRows, name) {
		return true
	}
	// The earlier call may be given a table or a model, as in query(User).delete().
	if len(before) > 1 && before[len(before)-1].namesTable() {
		before = before[:len(before)-1]
	}
	if len(before) == 0 {
		return false
	}
	return word.MatchAny(d.deletesRows, before[len(before)-1].text+"."+strings.TrimPrefix(name, "."))
}

// namesTable reports whether a token is a string, or a plain name with a capital.
func (t token) namesTable() bool {
	return t.isString() || !strings.Contains(t.text, ".") && unicode.IsUpper(rune(t.text[0]))
}

// belowHome joins the strings that follow a mention of the home directory, as in Path.home() / ".ssh" / "config".
func belowHome(tokens []token) string {
	name := "~"
	for i := 0; tokens[i].isString(); i++ {
		name += "/" + strings.TrimPrefix(tokens[i].text, "/")
	}
	return name
}

// variableAt returns the variable that an access to the environment names, or "" for all of it.
func variableAt(access string, next token) string {
	if last := access[strings.LastIndexByte(access, '.')+1:]; last == strings.ToUpper(last) && last != access {
		return last
	}
	if next.isString() || next.text == strings.ToUpper(next.text) {
		return next.text
	}
	return ""
}

// commandsIn guesses at the commands of code that starts programs: each string, and each run of strings.
func commandsIn(tokens []token) (scripts []string) {
	var run []string
	for _, t := range tokens {
		if t.isString() {
			run = append(run, t.text)
		} else if len(run) > 0 {
			scripts = append(scripts, strings.Join(run, " "))
			run = nil
		}
	}
	return scripts
}

// text notes what a string shows.
func (f *Findings) text(t token, d *dialect) {
	f.Mentions = append(f.Mentions, t.text)
	f.Spawns = f.Spawns || t.quote == '`' && d.backticksRun
	f.Changes = f.Changes || isWriteMode(t.text)
	f.Network = f.Network || d.opensURLs && strings.Contains(t.text, "://")
	if mayBeDestructiveSQL(t.text) {
		f.Destroys = cmp.Or(SQL(t.text).Destroys, f.Destroys)
	}
}

// isWriteMode reports whether a string is a mode in which a file is opened for writing, such as "wb" or "r+".
func isWriteMode(text string) bool {
	return len(text) <= 3 && strings.ContainsAny(text, "wax+") && strings.Trim(text, "rwaxbt+") == ""
}

// mayBeDestructiveSQL reports whether text holds a statement that could destroy data.
func mayBeDestructiveSQL(text string) bool {
	for statement := range strings.SplitSeq(text, ";") {
		if isStatement(strings.TrimSpace(statement)) {
			return true
		}
	}
	return false
}

// isStatement tells SQL from prose, which may also start with "drop" or "delete".
func isStatement(text string) bool {
	end := strings.IndexAny(text, " \t\r\n")
	if end < 0 {
		return text == "DROP" || text == "TRUNCATE"
	}
	verb := text[:end]
	switch strings.ToLower(verb) {
	case "drop", "truncate", "alter", "delete":
		next := strings.ToLower(strings.Fields(text)[1])
		return verb == strings.ToUpper(verb) || slices.Contains(statementObjects, next)
	case "update": // as in "update users set a = 1"
		words := strings.Fields(text)
		return len(words) > 3 && strings.EqualFold(words[2], "set") && strings.Contains(text, "=")
	}
	return false
}

// MayPrint reports whether interpreter code holds a word that prints, wherever that stands.
func MayPrint(language, code string) bool {
	prints := dialects()[language].prints
	isBreak := func(c rune) bool { return !strings.ContainsRune(identifier, c) }
	for name := range strings.FieldsFuncSeq(code, isBreak) {
		if word.MatchAny(prints, name) {
			return true
		}
	}
	return strings.Contains(code, "<<")
}

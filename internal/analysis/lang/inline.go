package lang

import (
	"cmp"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

var (
	importWords = []string{"require", "from", "import"}
	homeNames   = []string{"Path.home", "*homedir", "*.HOME", "Dir.home"}
)

// Inline reads interpreter code for what it visibly does. It cannot see what the code computes.
func Inline(language, code string) (f Findings) {
	d := dialects()[language]
	tokens := append(d.tokens(code), token{}) // so that each has one after it
	for i, t := range tokens[:len(tokens)-1] {
		if !t.isString() {
			f.name(t.text, tokens[i+1:], &d)
			continue
		}
		f.text(t, &d)
		imported := i > 0 && slices.Contains(importWords, tokens[i-1].text)
		if imported && d.importsByString {
			f.name(strings.TrimPrefix(t.text, "node:"), tokens[i+1:], &d)
		}
	}
	f.Spawns = f.Spawns || language == "ruby" && strings.Contains(code, "%x")
	if f.Spawns {
		f.Scripts = commandsIn(tokens)
	}
	return f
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

// mayBeDestructiveSQL tells a statement from prose, which may also start with "drop" or "delete".
func mayBeDestructiveSQL(text string) bool {
	verb, _, _ := strings.Cut(strings.TrimSpace(text), " ")
	switch verb {
	case "DROP", "TRUNCATE", "DELETE":
		return true
	case "drop", "delete":
		lower := strings.ToLower(text)
		return strings.Contains(lower, "table ") || strings.Contains(lower, "from ")
	}
	return false
}

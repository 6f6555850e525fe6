package lang

import (
	"cmp"
	"slices"
	"strings"
)

// SQL reads statements, with the commands that the clients add.
// A call does not always say which database gets them, so what any of them would see counts.
func SQL(text string) Findings {
	f := plainSQL.read(text)
	for _, flavor := range [...]sqlFlavor{mySQL, postgreSQL, sqLite} {
		f.addReading(flavor.read(text))
	}
	if isIntricate(text) {
		f.Destroys = cmp.Or(f.Destroys, unquoted.read(text).Destroys)
	}
	return f
}

// addReading adds what another reading of some SQL has found.
func (f *Findings) addReading(other Findings) {
	f.Destroys = cmp.Or(f.Destroys, other.Destroys)
	f.Unclear = cmp.Or(f.Unclear, other.Unclear)
	f.Runs = f.Runs || other.Runs
	f.Changes = f.Changes || other.Changes
	f.Scripts = union(f.Scripts, other.Scripts)
	f.Mentions = union(f.Mentions, other.Mentions)
}

// isIntricate reports whether a text has what makes it doubtful where strings and comments end, or that they are data.
func isIntricate(text string) bool {
	lower := strings.ToLower(text)
	holds := func(sign string) bool { return strings.Contains(lower, sign) }
	return slices.ContainsFunc([]string{`\`, "$", "/*!", "/*m!", "prepare", "function", "procedure", "stdin"}, holds)
}

func union(a, b []string) []string {
	both := slices.Concat(a, b)
	slices.Sort(both)
	return slices.Compact(both)
}

// statement notes what one statement does, given its words in lower case, with its strings and signs.
func (f *Findings) statement(tokens []string) {
	f.Destroys = cmp.Or(f.Destroys, changeOfEveryRow(tokens))
	var words []string
	for i, token := range tokens {
		isCalled := i+1 < len(tokens) && tokens[i+1] == "("
		f.Runs = f.Runs || isCalled && strings.TrimPrefix(token, `"`) == "edit"
		isArithmetic := isCalled && token == "truncate"
		if oneOf(token[0], identifier+`"`) && !isArithmetic {
			words = append(words, token)
		}
	}
	for i, name := range words {
		f.Destroys = cmp.Or(f.Destroys, destruction(words, i))
		switch name {
		case "load_extension", `"load_extension`:
			f.Runs = true
		case "edit", "program", "system":
			f.Runs = f.Runs || i == 0 || words[0] == "copy"
		case "writefile", `"writefile`, "attach", "vacuum", "copy", "outfile", "export":
			f.Changes = true
		}
	}
}

var droppedObjects = []string{"table", "database", "schema", "column"}

// droppedRules are what ALTER TABLE can drop without losing data. Any other word may name a column.
var droppedRules = []string{
	"constraint", "index", "key", "primary", "foreign", "check", "default", "not", "identity", "expression",
}

// destruction returns a warning if the word at i of a statement destroys data. Redis and MongoDB are fed the same way.
func destruction(words []string, i int) string {
	name := words[i]
	first := i == 0
	var next string
	if i+1 < len(words) {
		next = words[i+1]
	}
	switch {
	case name == "drop" && (first || slices.Contains(droppedObjects, next)):
		return "drops database objects"
	case name == "drop" && words[0] == "alter" && !slices.Contains(droppedRules, next):
		return "drops a column or partition"
	case name == "drop" && words[0] == "db", name == "dropdatabase", name == "flushall", name == "flushdb":
		return "drops the data"
	case name == "truncate" && !namesAction(words, i):
		return "empties a table"
	case name == "replace" && next == "table":
		return "replaces a table"
	}
	return ""
}

// namesAction reports whether the verb at i of a statement only names an action, as in a grant or a trigger.
func namesAction(tokens []string, i int) bool {
	leadIns := []string{"on", "before", "after", "or", "of", "for", "key"}
	isGrant := tokens[0] == "grant" || tokens[0] == "revoke"
	// Where no semicolon is needed, the statement before may end in one of those words.
	hasObject := i+1 < len(tokens) && (tokens[i+1] == "from" || tokens[i+1] == "table")
	return i > 0 && !hasObject && (isGrant || slices.Contains(leadIns, tokens[i-1]))
}

// harmlessCommands are the commands of sqlite3 and psql that only show things, or set how they are shown.
var harmlessCommands = []string{
	"tables", "schema", "fullschema", "headers", "header", "mode", "indexes", "indices", "width", "timer",
	"dump", "databases", "dbinfo", "quit", "exit", "print", "nullvalue", "separator", "timeout",
	"l", "x", "q", "c", "G", "timing", "use", "u",
}

// startingCommands start an editor or a pager, choose one, or run SQL that is known only then.
var startingCommands = []string{
	"e", "edit", "ef", "ev", "P", "pager", "setenv", "load", "gexec", "gset", "getenv", "prompt",
}

// clientCommand notes what a line such as ".tables" or "\dt" does, given without its first character.
func (f *Findings) clientCommand(line string) {
	name, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	describes := strings.HasPrefix(name, "d") && len(name) <= 4 // psql's \d, \dt+ and their kin
	isHarmless := describes || slices.Contains(harmlessCommands, name)
	isPiped := strings.Contains(line, "|") || strings.Contains(strings.ToLower(rest), "program")
	if name == "restore" {
		f.Destroys = "replaces the database"
	}
	switch {
	case name == "shell" || name == "system" || strings.HasPrefix(name, "!"):
		f.Scripts = append(f.Scripts, rest)
		f.Runs = true
	case strings.Contains(line, "`"): // psql puts in the output of a command
		f.Runs = true
	case isPiped && !isHarmless, slices.Contains(startingCommands, name):
		f.Runs = true
	case isHarmless:
	default:
		f.Unclear = "a client command that may run programs or write files: " + name
		f.Changes = true
		unquoted := strings.NewReplacer("'", " ", `"`, " ").Replace(rest)
		f.Mentions = append(f.Mentions, strings.Fields(unquoted)...)
	}
}

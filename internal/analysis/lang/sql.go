package lang

import (
	"cmp"
	"slices"
	"strings"
)

// SQL reads statements, with the commands that sqlite3 and psql add.
func SQL(text string) (f Findings) {
	s := &scanner{text: text}
	var words []string
	for lineStart := true; s.more(); lineStart = s.at > 0 && text[s.at-1] == '\n' {
		s.skip(blanks)
		switch name := s.skip(identifier); {
		case name != "":
			words = append(words, strings.ToLower(name))
		case lineStart && s.take("."), s.take(`\`):
			f.clientCommand(s.upTo("\n"))
		case s.take("--"):
			s.upTo("\n")
		case s.take("/*") && !s.take("!"): // MySQL runs what stands in /*! */
			s.upTo("*/")
		case s.take("'"):
			f.Mentions = append(f.Mentions, s.upTo("'"))
			s.next()
		case s.take(`"`):
			words = append(words, `"`+s.upTo(`"`))
			s.next()
		case s.next() == ';':
			f.statement(words)
			words = nil
		}
	}
	f.statement(words)
	return f
}

func (f *Findings) statement(words []string) {
	filtered := slices.Contains(words, "where")
	for i, name := range words {
		var next string
		if i+1 < len(words) {
			next = words[i+1]
		}
		switch {
		case name == "drop" && (i == 0 || slices.Contains([]string{"table", "database", "schema", "column"}, next)):
			f.Destroys = cmp.Or(f.Destroys, "drops database objects")
		case name == "flushall" || name == "flushdb" || name == "dropdatabase" || name == "drop" && words[0] == "db":
			f.Destroys = cmp.Or(f.Destroys, "drops the data") // Redis and MongoDB are fed the same way
		case name == "truncate" && (i == 0 || next == "table"):
			f.Destroys = cmp.Or(f.Destroys, "empties a table")
		case name == "delete" && next == "from" && !filtered:
			f.Destroys = cmp.Or(f.Destroys, "deletes every row")
		case name == "update" && i == 0 && !filtered && slices.Contains(words, "set"):
			f.Destroys = cmp.Or(f.Destroys, "overwrites every row")
		case slices.Contains([]string{"load_extension", "edit", "program", "system"}, name) && (name[0] == 'l' || i == 0 || words[0] == "copy"):
			f.Runs = true
		case slices.Contains([]string{"writefile", "attach", "vacuum", "copy", "outfile", "export"}, name):
			f.Changes = true
		}
	}
}

func (f *Findings) clientCommand(line string) {
	name, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
	switch {
	case name == "shell" || name == "system" || strings.HasPrefix(name, "!"):
		f.Scripts, f.Runs = append(f.Scripts, rest), true
	case slices.Contains([]string{"tables", "schema", "fullschema", "headers", "header", "mode", "indexes", "indices", "width", "timer",
		"dump", "databases", "dbinfo", "quit", "exit", "print", "nullvalue", "separator", "timeout", "l", "x", "q", "c", "G", "timing"}, name),
		strings.HasPrefix(name, "d") && len(name) <= 4:
	default:
		f.Unclear, f.Changes = "a client command that may run programs or write files: "+name, true
		f.Mentions = append(f.Mentions, strings.Fields(strings.NewReplacer("'", " ", `"`, " ").Replace(rest))...)
	}
}

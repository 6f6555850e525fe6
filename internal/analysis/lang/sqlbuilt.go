package lang

import (
	"cmp"
	"slices"
	"strings"
)

// builtSQL collects the strings of a text, from which that may build SQL to run, as EXECUTE 'DROP TABLE ' || name does.
type builtSQL struct {
	pieces []string // the strings of each statement, joined
	isRun  bool
}

// add takes one statement.
func (b *builtSQL) add(tokens []string) {
	var all, run strings.Builder
	runs := false
	for i, token := range tokens {
		runs = runs || runsText(token) || token == "do" && i == 0 // not the DO of ON CONFLICT
		literal, isLiteral := strings.CutPrefix(token, "'")
		if !isLiteral {
			continue
		}
		all.WriteString(literal)
		if runs {
			run.WriteString(literal)
		}
	}
	b.isRun = b.isRun || runs
	b.pieces = append(b.pieces, all.String())
	if 0 < run.Len() && run.Len() < all.Len() {
		b.pieces = append(b.pieces, run.String())
	}
}

func runsText(token string) bool {
	return slices.Contains([]string{"execute", "exec", "prepare", "sp_executesql"}, token)
}

// addCommand takes a command of psql's, which may run the result of a query or keep it in a variable.
func (b *builtSQL) addCommand(command string) {
	b.isRun = b.isRun || strings.HasPrefix(command, "gexec") || strings.HasPrefix(command, "gset")
}

// destroys returns a warning if the strings are run, and destroy data by themselves or all together.
func (b *builtSQL) destroys() (warning string) {
	if !b.isRun {
		return ""
	}
	for _, text := range append(b.pieces, strings.Join(b.pieces, "")) {
		warning = cmp.Or(warning, plainSQL.read(text).Destroys)
	}
	return warning
}

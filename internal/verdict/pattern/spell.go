package pattern

import (
	"slices"
	"strings"
)

// CommandRule spells the Bash rule for a command's words, with quotes where a word needs them.
// No word may hold a single quote.
func CommandRule(words ...string) string {
	quoted := slices.Clone(words)
	for i, w := range words {
		if w == "" || strings.ContainsAny(w, " \t\"&|;>") || strings.HasSuffix(w, ":*") {
			quoted[i] = "'" + w + "'"
		}
	}
	return "Bash(" + strings.Join(quoted, " ") + ")"
}

// EscapeGlob returns the glob that names just the given path.
func EscapeGlob(name string) string {
	if !strings.ContainsAny(name, `*?[]{}\`) {
		return name
	}
	escaper := strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`)
	return escaper.Replace(name)
}

// NamesTool reports whether a rule is about a tool's calls, where one such as Edit is about an effect of any tool.
func NamesTool(text string) bool {
	p, err := Parse(strings.TrimSpace(text))
	return err == nil && p.Kind == OfTool
}

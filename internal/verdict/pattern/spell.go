package pattern

import "strings"

// ExactRule spells the Bash rule for just the command with these words.
func ExactRule(words ...string) string { return commandRule(mapWords(words, escapeStars)) }

// PrefixRule spells the Bash rule for the commands that start with these words.
func PrefixRule(words ...string) string {
	return commandRule(append(mapWords(words, escapeStars), "*"))
}

// WildPrefixRule is PrefixRule for words whose stars are wildcards.
func WildPrefixRule(globs ...string) string {
	return commandRule(append(mapWords(globs, wildStars), "*"))
}

func commandRule(globs []string) string {
	return "Bash(" + strings.Join(mapWords(globs, quote), " ") + ")"
}

// quote puts a word in quotes if it would otherwise be split, or be taken for syntax or for a mistake.
func quote(w string) string {
	isOdd := func(c rune) bool { return c == ' ' || isInvisible(c) || strings.ContainsRune(typographic, c) }
	isSyntax := strings.ContainsAny(strings.ReplaceAll(w, escapedStar, ""), "'\"&|;<>`()[]\\,")
	looksOpen := strings.HasSuffix(w, ":*") || strings.HasSuffix(w, ":")
	switch {
	case strings.Contains(w, "'") && !strings.Contains(w, `"`):
		return `"` + w + `"`
	case w == "", isSyntax, looksOpen, strings.ContainsFunc(w, isOdd):
		return "'" + strings.ReplaceAll(w, "'", `'"'"'`) + "'"
	}
	return w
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

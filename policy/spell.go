package policy

// CommandRule spells the Bash rule for a command's words, with quotes where a word needs them. No word may hold a single quote.
func CommandRule(words ...string) string { return commandRuleText(words) }

// EscapeGlob returns the glob that names just the given path.
func EscapeGlob(name string) string { return escapeGlob(name) }

package standin

import (
	"net/url"
	"path"
	"slices"
	"strings"
)

// plainLength is how long a value must be to count as a secret if its name does not say so.
const plainLength = 8

// FileValues returns the texts by which a secret file's content would show in a program's output.
func FileValues(real string, raw []byte) (values []string) {
	text, err := charsetOf(raw).NewDecoder().String(string(raw))
	if err != nil {
		text = string(raw)
	}
	if isDotenv(path.Base(real)) {
		return dotenvValues(text)
	}
	for line := range strings.Lines(text) {
		values = append(values, lineValues(line)...)
	}
	return values
}

// Spellings returns a secret value, and those parts of it that a program may print by themselves.
func Spellings(value string) []string {
	spellings := []string{value}
	lines := strings.FieldsFunc(strings.ReplaceAll(value, `\n`, "\n"), func(c rune) bool { return c == '\n' })
	for _, line := range lines {
		line = strings.TrimSpace(line)
		if len(line) >= plainLength {
			spellings = append(spellings, line)
		}
	}
	if address, err := url.Parse(value); err == nil {
		if password, _ := address.User.Password(); len(password) >= plainLength {
			spellings = append(spellings, password)
		}
	}
	return spellings
}

func dotenvValues(text string) (values []string) {
	for lines := splitLines(text); len(lines) > 0; {
		line := strings.TrimLeft(lines[0], "# \t") // an old value is often kept in a comment
		_, name, written := cutAssignment(line)
		length := 1
		if name != "" && !strings.HasPrefix(strings.TrimSpace(lines[0]), "#") {
			length = valueLines(written, lines[1:])
		}
		// What one loader takes for the rest of a value, another takes for assignments.
		for _, following := range lines[1:length] {
			values = append(values, lineValues(following)...)
		}
		if name == "" || isEncoded(name, written) {
			values = append(values, randomWords(line)...)
		}
		if name != "" {
			values = append(values, assignedValues(name, written+strings.Join(lines[1:length], ""))...)
		}
		lines = lines[length:]
	}
	return values
}

// assignedValues returns what the various loaders make of a value, unless it is harmless.
func assignedValues(name, written string) (values []string) {
	value := unquote(strings.TrimSpace(written))
	if isHarmless(name, value) {
		return nil
	}
	unescaped := strings.NewReplacer(`\"`, `"`, `\'`, `'`, `\\`, `\`, `\$`, `$`).Replace(value)
	uncommented, _, _ := strings.Cut(value, "#")
	readings := []string{value, unescaped}
	if len(uncommented) >= plainLength {
		readings = append(readings, uncommented)
	}
	for _, reading := range slices.Compact(readings) {
		if len(reading) >= plainLength || namesCredential(name) {
			values = append(values, Spellings(reading)...)
		}
	}
	return values
}

// unquote returns a value without its quotes, and without a comment after it.
func unquote(written string) string {
	if written == "" || !isQuote(written[0]) {
		value, _, _ := strings.Cut(written, " #")
		return strings.TrimSpace(value)
	}
	for i := 1; i < len(written); i++ {
		switch written[i] {
		case '\\':
			i++
		case written[0]:
			return written[1:i]
		}
	}
	return strings.Trim(written, written[:1])
}

// lineValues guesses at a line of any format: a key's body or a token alone, or settings in INI, YAML, JSON or netrc.
func lineValues(line string) []string {
	line = strings.TrimSpace(line)
	values := randomWords(line)
	if alone := strings.Trim(line, `"',`); len(alone) >= plainLength && !strings.ContainsAny(alone, " \t[") {
		values = append(values, Spellings(alone)...)
	}
	words := strings.Fields(line)
	if i := slices.Index(words, "password"); i >= 0 && i+1 < len(words) {
		values = append(values, words[i+1])
	}
	for i, c := range line {
		if c != '=' && c != ':' {
			continue
		}
		name := lastWord(line[:i])
		if namesCredential(name) {
			values = append(values, assignedValues(name, line[i+1:])...)
		}
	}
	return values
}

func lastWord(text string) string {
	text = strings.TrimRight(text, "\"' \t")
	return text[strings.LastIndexAny(text, "\"' \t:=")+1:]
}

func randomWords(line string) []string {
	isBreak := func(c rune) bool { return !strings.ContainsRune(alphanumeric+"+/_-", c) }
	return slices.DeleteFunc(strings.FieldsFunc(line, isBreak), func(word string) bool { return !looksRandom(word) })
}

package standin

import "strings"

// splitLines splits text after each LF, CRLF or lone CR.
func splitLines(text string) (lines []string) {
	for text != "" {
		end := strings.IndexAny(text, "\r\n") + 1
		if end == 0 {
			end = len(text)
		}
		if strings.HasPrefix(text[end-1:], "\r\n") {
			end++
		}
		lines = append(lines, text[:end])
		text = text[end:]
	}
	return lines
}

// ending returns the line break at the end of a line, if it has one.
func ending(line string) string { return line[len(strings.TrimRight(line, "\r\n")):] }

// rewrite groups the lines of text into entries, and replaces each by what scrub makes of it.
func rewrite(text string, continues func(entry []string, next string) bool, scrub func(entry string) string) string {
	var out strings.Builder
	for lines := splitLines(text); len(lines) > 0; {
		n := 1
		for n < len(lines) && continues(lines[:n], lines[n]) {
			n++
		}
		out.WriteString(scrub(strings.Join(lines[:n], "")))
		lines = lines[n:]
	}
	return out.String()
}

func afterBackslash(entry []string, _ string) bool {
	return strings.HasSuffix(strings.TrimRight(entry[len(entry)-1], "\r\n"), `\`)
}

func never([]string, string) bool { return false }

// unfolded returns an entry as one line, without the backslashes that continue it.
func unfolded(entry string) string {
	var joined strings.Builder
	for _, line := range splitLines(entry) {
		joined.WriteString(strings.TrimSuffix(strings.TrimSpace(line), `\`))
	}
	return joined.String()
}

func indentation(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

func isBlank(line string) bool { return strings.TrimSpace(line) == "" }

func isComment(line string) bool { return hasPrefix(strings.TrimSpace(line), "#", ";") }

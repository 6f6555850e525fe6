package standin

import (
	"net/url"
	"slices"
	"strings"
)

// commonWords are values that say how a program runs, and nothing about whose it is.
var commonWords = []string{
	"development", "dev", "test", "testing", "staging", "production", "prod", "local", "ci",
	"trace", "debug", "info", "warn", "warning", "error", "fatal", "silent", "verbose",
	"none", "null", "auto", "enabled", "disabled", "json", "text", "utc", "utf8", "utf-8", "en", "http", "https",
	"sqlite", "mysql", "pgsql", "redis", "memory", "file", "array", "sync", "log", "stack", "database", "smtp",
}

// dotenv keeps the names of a dotenv file, and those values that are plainly harmless.
func dotenv(text string) string {
	var out strings.Builder
	for lines := splitLines(text); len(lines) > 0; {
		line := lines[0]
		head, name, value := cutAssignment(line)
		length := valueLines(value, lines[1:])
		lines = lines[length:]
		switch {
		case isBlank(line):
			out.WriteString(line)
		case name == "" || isEncoded(name, value):
		case length > 1:
			out.WriteString(head + Placeholder + ending(line))
		default:
			out.WriteString(head + shown(name, strings.TrimRight(value, "\r\n")) + ending(line))
		}
	}
	return out.String()
}

// cutAssignment splits a line before its value. If it assigns nothing, all of it is the value, unless it is a comment.
func cutAssignment(line string) (head, name, value string) {
	if strings.HasPrefix(strings.TrimSpace(line), "#") {
		return "", "", ""
	}
	left, value, assigns := strings.Cut(line, "=")
	words := strings.Fields(left)
	if len(words) == 2 && words[0] == "export" {
		words = words[1:]
	}
	if !assigns || len(words) != 1 || !consistsOf(words[0], alphanumeric+"_.-") {
		return "", "", line
	}
	value = value[indentation(value):]
	return line[:len(line)-len(value)], words[0], value
}

// isEncoded reports whether what looks like an assignment is rather a token, or the padded end of a text in base64.
func isEncoded(name, value string) bool {
	isPadding := strings.Trim(value, "=\r\n") == ""
	isMixed := strings.ToUpper(name) != name && strings.ToLower(name) != name
	return isPadding && isMixed || showsSecret(name)
}

// valueLines counts the lines that a value takes: up to the end of its quotes, its PEM block or its backslashes.
// Loaders differ, so it goes by the one that reads furthest.
func valueLines(value string, following []string) int {
	var state valueState
	state.scan(value)
	count := 1
	for ; count <= len(following) && state.open(); count++ {
		state.scan(following[count-1])
	}
	return count
}

// valueState is what the lines of a value have left open.
type valueState struct {
	quote            byte
	armored, escaped bool
	bare             bool // within a value without quotes, where an apostrophe is a letter
}

func (s *valueState) open() bool { return s.quote != 0 || s.armored || s.escaped }

func (s *valueState) scan(line string) {
	line = strings.TrimRight(line, "\r\n")
	if begin, end := strings.LastIndex(line, "-----BEGIN"), strings.LastIndex(line, "-----END"); begin != end {
		s.armored = begin > end
	}
	s.escaped = false
	for i := range len(line) {
		c := line[i]
		switch {
		case s.escaped:
			s.escaped = false
		case c == '\\':
			s.escaped = true
		case s.quote == c:
			s.quote = 0
		case s.quote != 0:
		case c == '#' && i > 0 && line[i-1] == ' ':
			return
		case isQuote(c) && (!s.bare || strings.IndexByte(" =(", line[max(i-1, 0)]) >= 0):
			s.quote = c
		default:
			s.bare = true
		}
	}
}

func isQuote(c byte) bool { return c == '"' || c == '\'' || c == '`' }

// shown returns what the copy has for a value on one line.
func shown(name, written string) string {
	if before, _, commented := strings.Cut(written, " #"); commented {
		written = strings.TrimRight(before, " \t")
	}
	value := strings.TrimRight(written, " \t")
	if len(value) >= 2 && isQuote(value[0]) && value[0] == value[len(value)-1] {
		value = value[1 : len(value)-1]
	}
	if isHarmless(name, value) {
		return written
	}
	// Programs parse their addresses at start, so an address stays one.
	scheme, _, isAddress := strings.Cut(value, "://")
	if isAddress && consistsOf(scheme, lowerLetters+"+2") && !looksRandom(scheme) {
		return scheme + "://" + Placeholder + ".invalid"
	}
	return Placeholder
}

func isHarmless(name, value string) bool {
	if value == "" || isBoolean(value) || isLoopbackURL(value) {
		return true
	}
	if namesCredential(name) && !namesAmount(name) {
		return false
	}
	return isNumber(value) || isLoopback(value) || slices.Contains(commonWords, strings.ToLower(value))
}

// namesAmount reports whether a name is that of a measure, such as TOKEN_TTL or MAX_TOKENS.
func namesAmount(name string) bool {
	return hasSuffix(strings.ToUpper(name), "_PORT", "_TTL", "_TIMEOUT", "_LENGTH", "_LIMIT", "_ROUNDS", "_SECONDS",
		"_MINUTES", "_DAYS", "_MS", "MAX_TOKENS")
}

// isNumber reports whether a value is a number, and too short for that of an account or a card.
func isNumber(value string) bool {
	const longest = 8
	return len(value) <= longest && consistsOf(strings.Replace(strings.TrimPrefix(value, "-"), ".", "", 1), digits)
}

func isLoopback(address string) bool {
	hosts := []string{"localhost", "127.0.0.1", "0.0.0.0", "::1", "[::1]"}
	host := strings.TrimSuffix(strings.TrimRight(address, digits), ":")
	return slices.Contains(hosts, address) || slices.Contains(hosts, host) && len(address) <= len(host+":65535")
}

// isLoopbackURL reports whether a value is an address on this machine, with no room for a password or a token.
func isLoopbackURL(value string) bool {
	value = strings.TrimPrefix(value, "jdbc:")
	address, err := url.Parse(value)
	if err != nil || !isLoopback(address.Host) || showsSecret(value) {
		return false
	}
	const longestUser, longestPath = 15, 32
	user := address.User.String()
	plainUser := user == "" || len(user) <= longestUser && consistsOf(user, lowerLetters+"_")
	plainPath := len(address.Path) <= longestPath && consistsOf("/"+address.Path, lowerLetters+digits+"/_-.")
	return plainUser && plainPath && !strings.ContainsAny(value, "?#")
}

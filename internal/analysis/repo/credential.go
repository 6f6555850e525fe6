package repo

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/toolgate/toolgate/internal/base/redact"
	"github.com/toolgate/toolgate/internal/base/word"
)

// credentialKeys are the pieces of the names under which git and its helpers keep credentials.
var credentialKeys = []string{"pass", "token", "secret", "auth", "cookie", "header", "apikey", "accesskey"}

// shortKeys name a credential only as the whole of a key.
var shortKeys = []string{"key", "pat", "pw", "pwd"}

// plainKeys have such a piece, but name a program, a file or a method.
var plainKeys = []string{
	"askpass", "cookiefile", "savecookies", "authority", "authmethod", "proxyauthmethod", "emptyauth", "smtpauth",
	"githubauthmodes", "gitlabauthmodes",
}

// CredentialLines yields the lines of one of git's settings files that hold a credential, or continue one that does.
func CredentialLines(settings string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var entry []string
		var joined strings.Builder
		for line := range strings.SplitSeq(settings+"\n", "\n") {
			entry = append(entry, line)
			text, goesOn := strings.CutSuffix(strings.TrimSuffix(line, "\r"), `\`)
			joined.WriteString(text)
			if goesOn {
				continue
			}
			if HoldsCredential(joined.String()) {
				for _, piece := range entry {
					if !yield(piece) {
						return
					}
				}
			}
			entry = entry[:0]
			joined.Reset()
		}
	}
}

// HoldsCredential reports whether a setting, written as KEY=VALUE or as a line of a file, holds a credential.
func HoldsCredential(setting string) bool {
	if word.HasNUL(setting) { // another encoding, in which nothing can be told
		return true
	}
	key, _, valued := strings.Cut(strings.ToLower(setting), "=")
	key = strings.TrimSpace(key[strings.LastIndexAny(key, ".]")+1:])
	isNamed := namesCredential(key) || slices.Contains(shortKeys, key)
	if valued && isNamed && !slices.Contains(plainKeys, key) {
		return true
	}
	unquoted := strings.ReplaceAll(setting, `"`, "") // git takes quotes off anywhere in a value
	if hasWebToken(unquoted) || hasLogin(unquoted) || redact.Text(setting) != setting {
		return true
	}
	return key != "signingkey" && hasRandomWord(unquoted)
}

// hasLogin reports whether text holds USER:PASSWORD@HOST, with a scheme or, as a proxy may be written, without.
func hasLogin(text string) bool {
	for field := range strings.FieldsSeq(strings.ReplaceAll(text, "=", " ")) {
		if _, address, hasScheme := strings.Cut(field, "://"); hasScheme {
			field = address
		}
		login, _, hasHost := strings.Cut(field, "@")
		if hasHost && strings.Contains(login, ":") && !strings.Contains(login, "/") {
			return true
		}
	}
	return false
}

// hasRandomWord reports whether text holds a long run of letters and digits that mixes them as no name does.
func hasRandomWord(text string) bool {
	const shortest = 20
	isSeparator := func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }
	for run := range strings.FieldsFuncSeq(text, isSeparator) {
		if len(run) >= shortest && 4*countTurns(run) >= len(run) {
			return true
		}
	}
	return false
}

// countTurns counts where a word goes between letters and digits, or from a small letter to a capital.
func countTurns(run string) (turns int) {
	for i := 1; i < len(run); i++ {
		before, c := rune(run[i-1]), rune(run[i])
		rises := unicode.IsLower(before) && unicode.IsUpper(c)
		if rises || unicode.IsDigit(before) != unicode.IsDigit(c) {
			turns++
		}
	}
	return turns
}

// hasWebToken reports whether text holds a web address with a password, or a user that could be a token.
func hasWebToken(text string) bool {
	for _, scheme := range []string{"http://", "https://"} {
		for _, address := range strings.Split(strings.ToLower(text), scheme)[1:] {
			authority, below, _ := strings.Cut(address, "/")
			user, _, hasUser := strings.Cut(authority, "@")
			isOwner := strings.HasPrefix(below, user+"/")
			if hasUser && !isOwner && !isAccount(user) {
				return true
			}
		}
	}
	return false
}

// isAccount reports whether a URL's user is a short, plain name, such as Bitbucket and Azure put there.
func isAccount(user string) bool {
	const shortestToken = 16
	isPlain := strings.Trim(user, "abcdefghijklmnopqrstuvwxyz.-") == ""
	return isPlain && len(user) < shortestToken && !namesCredential(user)
}

func namesCredential(name string) bool {
	return slices.ContainsFunc(credentialKeys, func(piece string) bool { return strings.Contains(name, piece) })
}

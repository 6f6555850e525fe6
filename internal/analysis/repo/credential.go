package repo

import (
	"iter"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/redact"
)

// credentialKeys are the pieces of the names under which git and its helpers keep credentials.
var credentialKeys = []string{"pass", "token", "secret", "auth", "cookie", "header", "apikey", "accesskey"}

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
	key, _, valued := strings.Cut(strings.ToLower(setting), "=")
	key = key[strings.LastIndexAny(key, ".]")+1:]
	if valued && namesCredential(key) && !slices.Contains(plainKeys, strings.TrimSpace(key)) {
		return true
	}
	return hasWebToken(setting) || redact.Text(setting) != setting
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

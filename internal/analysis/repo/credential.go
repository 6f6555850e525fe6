package repo

import (
	"iter"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/redact"
)

// credentialKeys are the pieces of the names under which git and its helpers keep credentials.
var credentialKeys = []string{"pass", "token", "secret", "auth", "cookie", "header", "apikey", "accesskey"}

// CredentialLines yields the lines of one of git's settings files that hold a credential, or continue one that does.
func CredentialLines(settings string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var entry []string
		for line := range strings.SplitSeq(settings+"\n", "\n") {
			entry = append(entry, line)
			if strings.HasSuffix(strings.TrimSuffix(line, "\r"), `\`) {
				continue
			}
			if HoldsCredential(strings.NewReplacer("\\\r\n", "", "\\\n", "").Replace(strings.Join(entry, "\n"))) {
				for _, piece := range entry {
					if !yield(piece) {
						return
					}
				}
			}
			entry = entry[:0]
		}
	}
}

// HoldsCredential reports whether a setting, written as KEY=VALUE or as a line of a file, holds a credential.
func HoldsCredential(setting string) bool {
	key, _, valued := strings.Cut(strings.ToLower(setting), "=")
	key = key[strings.LastIndexAny(key, ".]")+1:]
	names := func(piece string) bool { return strings.Contains(key, piece) }
	if valued && slices.ContainsFunc(credentialKeys, names) {
		return true
	}
	return hasWebUser(setting) || redact.Text(setting) != setting
}

// hasWebUser reports whether text holds a web address with a user, whose name forges take for a token.
func hasWebUser(text string) bool {
	for _, scheme := range []string{"http://", "https://"} {
		for _, address := range strings.Split(strings.ToLower(text), scheme)[1:] {
			if authority, _, _ := strings.Cut(address, "/"); strings.Contains(authority, "@") {
				return true
			}
		}
	}
	return false
}

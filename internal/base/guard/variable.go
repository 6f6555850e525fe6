package guard

import (
	"slices"
	"strings"
)

var (
	// secretServices are those whose URLs hold a password.
	secretServices = []string{"DATABASE", "DB", "POSTGRES", "MYSQL", "REDIS", "MONGO", "MONGODB", "AMQP", "WEBHOOK"}
	secretParts    = []string{
		"TOKEN", "SECRET", "PASSWORD", "PASSWD", "PASSPHRASE", "CREDENTIAL",
		"APIKEY", "API_KEY", "ACCESS_KEY", "PRIVATE_KEY", "CONNECTION_STRING",
	}
)

// SecretVariable reports whether a variable's name suggests that it holds a credential.
func SecretVariable(name string) bool {
	name = strings.ToUpper(name)
	words := strings.Split(name, "_")
	switch words[len(words)-1] {
	case "FILE", "PATH", "DIR", "SOCK", "COUNT", "NAME", "LIMIT", "TOKENS":
		return false
	case "KEY", "PWD", "PASS", "PAT", "AUTH", "DSN", "COOKIE", "WEBHOOK":
		return len(words) > 1
	case "URL", "URI":
		return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(secretServices, w) })
	}
	return slices.ContainsFunc(secretParts, func(part string) bool { return strings.Contains(name, part) })
}

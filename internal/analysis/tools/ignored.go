package tools

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

// WithoutIgnored drops the arguments that would steer the analysis of a call, though its tool ignores them: another
// agent's key for the directory, or for a filter. own lists the keys of that sort that the tool does take.
func WithoutIgnored(args []byte, own ...string) []byte {
	given, err := jsonobj.Parse(args)
	if err != nil {
		return args // the analysis reports it
	}
	count := len(given)
	given = slices.DeleteFunc(given, func(arg jsonobj.Member) bool {
		return steers(arg.Name) && !slices.Contains(own, arg.Name)
	})
	if len(given) == count {
		return args
	}
	return given.Bytes()
}

// steers reports whether a key moves or narrows what a call reaches.
func steers(key string) bool {
	isKey := func(other string) bool { return strings.EqualFold(key, other) }
	for _, keys := range [...][]string{dirKeys, rootKeys, globKeys, typeKeys, literalKeys} {
		if slices.ContainsFunc(keys, isKey) {
			return true
		}
	}
	return false
}

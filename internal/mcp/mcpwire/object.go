package mcpwire

import (
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

// Lenient lets JSON through as JavaScript reads it: with lone surrogates, and with keys that repeat.
func Lenient() json.Options {
	return json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
}

// Object is the members of a JSON object, undecoded. Unlike a call's arguments, the protocol's keys are exact.
type Object jsonobj.Object

// Get returns the value under exactly this key, or nil.
func (o Object) Get(key string) jsontext.Value { return jsonobj.Object(o).Exact(key) }

// Text returns the string under a key, or "" if there is none.
func (o Object) Text(key string) string { return jsonobj.Unquote(o.Get(key)) }

// Member returns the value that some keys lead to through nested objects, or nil.
func Member(value []byte, keys ...string) jsontext.Value {
	for _, key := range keys {
		object, _ := ParseObject(value) // what is no object has no members
		value = object.Get(key)
	}
	return value
}

// ParseObject splits a JSON object. Each of the given keys may stand once, and only in that spelling.
// With an error come the members that could be read, of which the last may lack its value.
func ParseObject(data []byte, keys ...string) (Object, error) {
	members, err := jsonobj.Split(data)
	object := Object(members)
	if err != nil {
		return object, err
	}
	return object, object.check(keys)
}

func (o Object) check(keys []string) error {
	for _, key := range keys {
		seen := false
		for _, member := range o {
			if !Resembles(member.Name, key) {
				continue
			}
			if member.Name != key {
				return fmt.Errorf("the key %q must be spelled %q", member.Name, key)
			}
			if seen {
				return fmt.Errorf("the key %q stands twice", key)
			}
			seen = true
		}
	}
	return nil
}

// mentions reports whether a lax parser could find a key in the object.
func (o Object) mentions(key string) bool {
	return slices.ContainsFunc(o, func(member jsonobj.Member) bool { return Resembles(member.Name, key) })
}

// nul is the byte at which a C string ends.
const nul = "\x00"

// Resembles reports whether a lax parser could take text for a name:
// by ignoring case or spaces, or by stopping at a NUL.
func Resembles(text, name string) bool {
	text, _, _ = strings.Cut(text, nul)
	return strings.EqualFold(strings.ToUpper(strings.TrimSpace(text)), name)
}

package jsonobj

import (
	"slices"

	"github.com/go-json-experiment/json/jsontext"
)

// Quote returns a JSON string.
func Quote(text string) jsontext.Value {
	quoted, _ := jsontext.AppendQuote(nil, text) // invalid UTF-8 is replaced
	return quoted
}

// Strings makes an object from keys and texts in turn.
func Strings(pairs ...string) Object {
	object := make(Object, 0, len(pairs)/2)
	for pair := range slices.Chunk(pairs, 2) {
		object = append(object, Member{pair[0], Quote(pair[1])})
	}
	return object
}

// With returns a copy with the member of exactly this key replaced, or removed if the value is nil.
func (a Object) With(key string, value jsontext.Value) Object {
	changed := slices.DeleteFunc(slices.Clone(a), func(member Member) bool { return member.Name == key })
	if value != nil {
		changed = append(changed, Member{key, value})
	}
	return changed
}

// Bytes returns the object as JSON.
func (a Object) Bytes() []byte {
	size := len("{}")
	for _, member := range a {
		size += len(`"":,`) + len(member.Name) + len(member.Value)
	}
	text := append(make([]byte, 0, size), '{')
	for i, member := range a {
		if i > 0 {
			text = append(text, ',')
		}
		text, _ = jsontext.AppendQuote(text, member.Name) // invalid UTF-8 is replaced
		text = append(text, ':')
		text = append(text, member.Value...)
	}
	return append(text, '}')
}

// Package jsonobj splits a JSON object into its members, such as a call's arguments, without decoding them.
package jsonobj

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"unicode"

	"github.com/go-json-experiment/json/jsontext"
)

const (
	// MaxSize is the size past which a call is refused.
	MaxSize    = 64 << 20
	maxNesting = 64
)

// ErrTooLarge reports a call past MaxSize.
var ErrTooLarge = errors.New("the call is larger than the limit of 64 MiB")

// Object holds the members of a JSON object, undecoded. A bare string is one member without a name.
type Object []Member

// Member is one member.
type Member struct {
	Name  string
	Value jsontext.Value
}

type reader struct {
	buffer  bytes.Buffer
	decoder jsontext.Decoder
}

var readers = sync.Pool{New: func() any { return new(reader) }}

// Parse reads a call's arguments. It refuses what two parsers could read differently: keys that repeat, in any letter case.
func Parse(data []byte) (Object, error) {
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	if trimmed := bytes.TrimSpace(data); len(trimmed) == 0 || string(trimmed) == "null" {
		return nil, nil
	}
	r := readers.Get().(*reader)
	defer func() { r.reset(nil); readers.Put(r) }()
	r.reset(data)
	args, err := r.members(data)
	if err == nil {
		if _, end := r.decoder.ReadToken(); !errors.Is(end, io.EOF) {
			err = errors.New("text follows the value")
		}
	}
	if err != nil {
		return nil, fmt.Errorf("malformed JSON: %s", strings.TrimPrefix(err.Error(), "jsontext: "))
	}
	return args, args.check()
}

func (r *reader) reset(data []byte) {
	r.buffer = *bytes.NewBuffer(data)
	r.decoder.Reset(&r.buffer, jsontext.AllowInvalidUTF8(true)) // JavaScript agents send lone surrogates in file contents
}

func (r *reader) members(data []byte) (Object, error) {
	value := func() (jsontext.Value, error) {
		raw, err := r.decoder.ReadValue()
		end := int(r.decoder.InputOffset())
		return data[end-len(raw) : end], err
	}
	if kind := r.decoder.PeekKind(); kind != '{' {
		raw, err := value()
		if err == nil && kind != '"' {
			err = errors.New("the arguments must be an object")
		}
		return Object{{Value: raw}}, err
	}
	_, err := r.decoder.ReadToken()
	args := make(Object, 0, 4)
	for err == nil && r.decoder.PeekKind() != '}' {
		var name jsontext.Token
		name, err = r.decoder.ReadToken()
		if err == nil {
			arg := Member{Name: name.String()}
			arg.Value, err = value()
			args = append(args, arg)
		}
	}
	if err == nil {
		_, err = r.decoder.ReadToken()
	}
	return args, err
}

func (a Object) check() error {
	seen := make(map[string]string, 8)
	for _, arg := range a {
		folded := strings.Map(func(c rune) rune { return unicode.ToLower(unicode.ToUpper(c)) }, arg.Name)
		if other, ok := seen[folded]; ok {
			return fmt.Errorf("duplicate keys %q and %q, which parsers read differently", other, arg.Name)
		}
		seen[folded] = arg.Name
		if kind := arg.Value.Kind(); kind == '{' || kind == '[' {
			if err := arg.Walk(func(string, jsontext.Token) {}); err != nil {
				return err
			}
		}
	}
	return nil
}

// Walk visits each scalar within the argument, with the key nearest above it.
func (a Member) Walk(visit func(key string, scalar jsontext.Token)) error {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(a.Value), jsontext.AllowInvalidUTF8(true))
	for key := a.Name; ; {
		token, err := decoder.ReadToken()
		if err != nil {
			return nil // the end: the value has been read once already
		}
		container, length := decoder.StackIndex(decoder.StackDepth())
		switch kind := token.Kind(); {
		case decoder.StackDepth() >= maxNesting:
			return errors.New("the arguments nest deeper than the limit of 64")
		case container == '{' && length%2 == 1 && kind == '"':
			key = token.String()
		case !strings.ContainsRune("{}[]", rune(kind)):
			visit(key, token)
		}
	}
}

// Get returns the value under a key, in any letter case as Go's own parser would, or nil. Null counts as absent.
func (a Object) Get(key string) jsontext.Value {
	for _, arg := range a {
		if len(arg.Name) >= len(key) && strings.EqualFold(arg.Name, key) && arg.Value.Kind() != 'n' {
			return arg.Value
		}
	}
	return nil
}

// Scalars returns every scalar at or below a key, as text.
func (a Object) Scalars(key string) (texts []string) {
	if a.Get(key) == nil {
		return nil
	}
	_ = Member{Value: a.Get(key)}.Walk(func(_ string, scalar jsontext.Token) { texts = append(texts, scalar.String()) }) // checked when parsed
	return texts
}

// Text returns the string under a key, or "" if there is none.
func (a Object) Text(key string) (string, error) {
	value := a.Get(key)
	if value == nil {
		return "", nil
	}
	if value.Kind() != '"' {
		return "", fmt.Errorf("the argument %q must be a string", key)
	}
	if bytes.IndexByte(value, '\\') < 0 {
		return string(value[1 : len(value)-1]), nil
	}
	text, _ := jsontext.AppendUnquote(nil, value) // invalid UTF-8 is replaced
	return string(text), nil
}

// Texts returns the non-empty strings under any of some keys, each of which may hold a list if lists is set.
func (a Object) Texts(keys []string, lists bool) (texts []string, err error) {
	for _, key := range keys {
		if value := a.Get(key); lists && value.Kind() == '[' {
			_ = Member{Value: value}.Walk(func(_ string, scalar jsontext.Token) { // checked when parsed
				texts = append(texts, scalar.String())
				if scalar.Kind() != '"' {
					err = fmt.Errorf("the argument %q must hold strings", key)
				}
			})
			continue
		}
		text, textErr := a.Text(key)
		err = cmp.Or(err, textErr)
		if text != "" {
			texts = append(texts, text)
		}
	}
	return texts, err
}

// IsTrue reports whether any of some keys holds a value other than false.
func (a Object) IsTrue(keys ...string) bool {
	for _, key := range keys {
		if value := a.Get(key); value != nil && value.Kind() != 'f' {
			return true
		}
	}
	return false
}

// Items returns the objects in a list that has been parsed as part of some Object.
func Items(list jsontext.Value) (items []Object) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(list), jsontext.AllowInvalidUTF8(true))
	for _, err := decoder.ReadToken(); err == nil; {
		var value jsontext.Value
		value, err = decoder.ReadValue()
		if value.Kind() == '{' {
			item, _ := Parse(value.Clone())
			items = append(items, item)
		}
	}
	return items
}

// Package mcpwire carries MCP messages for the proxy, as connections of the SDK: over pipes, to a child process, and over HTTP.
//
// The SDK's own stdio connection ends at the first bad line, and makes several passes over each message.
// This one reads a message once, leaves its payload undecoded, and refuses what two parsers could read differently.
package mcpwire

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

// Lenient lets JSON through as JavaScript reads it: with lone surrogates, and with keys that repeat.
func Lenient() json.Options {
	return json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
}

// Object is the members of a JSON object, undecoded.
type Object []jsonobj.Member

// Get returns the value under exactly this key, or nil.
func (o Object) Get(key string) jsontext.Value {
	for _, member := range o {
		if member.Name == key {
			return member.Value
		}
	}
	return nil
}

// Text returns the string under a key, or "" if there is none.
func (o Object) Text(key string) string {
	text, _ := jsonobj.Object{{Value: o.Get(key)}}.Text("")
	return text
}

// With returns a copy with one member replaced, or removed if the value is nil.
func (o Object) With(key string, value jsontext.Value) Object {
	changed := slices.DeleteFunc(slices.Clone(o), func(member jsonobj.Member) bool { return member.Name == key })
	if value != nil {
		changed = append(changed, jsonobj.Member{Name: key, Value: value})
	}
	return changed
}

// Bytes returns the object as JSON.
func (o Object) Bytes() []byte {
	text := []byte{'{'}
	for i, member := range o {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(append(append(text, Quote(member.Name)...), ':'), member.Value...)
	}
	return append(text, '}')
}

// Quote returns a JSON string.
func Quote(text string) jsontext.Value {
	quoted, _ := jsontext.AppendQuote(nil, text) // invalid UTF-8 is replaced
	return quoted
}

// ParseObject splits a JSON object. Each of the given keys may stand once, and only in that spelling.
// With an error come the members that could be read, of which the last may lack its value.
func ParseObject(data []byte, keys ...string) (object Object, err error) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), Lenient())
	if decoder.PeekKind() != '{' {
		return nil, errors.New("it is not a JSON object")
	}
	_, err = decoder.ReadToken()
	for err == nil && decoder.PeekKind() != '}' {
		var name jsontext.Token
		name, err = decoder.ReadToken()
		if err == nil {
			member := jsonobj.Member{Name: name.String()}
			member.Value, err = decoder.ReadValue()
			if err == nil {
				end := int(decoder.InputOffset())
				member.Value = data[end-len(member.Value) : end]
			}
			object = append(object, member)
		}
	}
	if err == nil {
		_, _ = decoder.ReadToken() // the brace that was seen
		_, err = decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			return object, object.check(keys)
		}
		return object, errors.New("text follows the JSON object")
	}
	return object, errors.New("it is not valid JSON: " + strings.TrimPrefix(err.Error(), "jsontext: "))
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

// Resembles reports whether a lax parser could take text for a name: by ignoring case or spaces, or by stopping at a NUL.
func Resembles(text, name string) bool {
	text, _, _ = strings.Cut(text, "\x00")
	return strings.EqualFold(strings.ToUpper(strings.TrimSpace(text)), name)
}

// verbatim starts an ID that stands for a number which the SDK would round.
const verbatim = "\x00number:"

// ParseID reads a request's ID. It is not valid unless the value is a string or a number.
func ParseID(value jsontext.Value) (id jsonrpc.ID) {
	var raw any
	switch value.Kind() {
	case '"':
		if text := (Object{{Value: value}}).Text(""); !strings.HasPrefix(text, verbatim) {
			raw = text
		}
	case '0':
		raw = verbatim + string(value)
		if len(value) < 16 {
			if number, err := strconv.ParseInt(string(value), 10, 64); err == nil {
				raw = float64(number)
			}
		}
	}
	id, _ = jsonrpc.MakeID(raw) // it takes these types
	return id
}

// FormatID undoes ParseID.
func FormatID(id jsonrpc.ID) jsontext.Value {
	switch raw := id.Raw().(type) {
	case int64:
		return strconv.AppendInt(nil, raw, 10)
	case string:
		if number, ok := strings.CutPrefix(raw, verbatim); ok {
			return jsontext.Value(number)
		}
		return Quote(raw)
	}
	return jsontext.Value("null")
}

// Malformed reports a line that is no message. The connection goes on.
type Malformed struct {
	Cause error
	Start string // of the line
	// Requests and Responses hold the IDs that could be made out.
	Requests, Responses []jsonrpc.ID
	Batch               bool
}

func (m *Malformed) Error() string { return m.Cause.Error() }

func malformed(line []byte, cause error) *Malformed {
	const shown = 120
	m := &Malformed{Cause: cause, Start: strings.ToValidUTF8(string(line[:min(len(line), shown)]), "")}
	items, isBatch := splitBatch(line)
	m.Batch = isBatch
	for _, item := range items {
		object, _ := ParseObject(item)
		has := func(key string) bool {
			return slices.ContainsFunc(object, func(member jsonobj.Member) bool { return Resembles(member.Name, key) })
		}
		if id := ParseID(object.Get("id")); id.IsValid() && !has("method") && (has("result") || has("error")) {
			m.Responses = append(m.Responses, id)
		} else if id.IsValid() {
			m.Requests = append(m.Requests, id)
		}
	}
	return m
}

// splitBatch returns the items of a JSON list, or else the line itself.
func splitBatch(line []byte) (items []jsontext.Value, isBatch bool) {
	if jsontext.Value(line).Kind() == '[' && json.Unmarshal(line, &items, Lenient()) == nil && len(items) > 0 {
		return items, true
	}
	return []jsontext.Value{line}, false
}

func decode(data []byte) (jsonrpc.Message, error) {
	object, err := ParseObject(data, "jsonrpc", "id", "method", "params", "result", "error")
	id, result, failure := ParseID(object.Get("id")), object.Get("result"), object.Get("error")
	switch {
	case err != nil:
		return nil, err
	case object.Text("jsonrpc") != "2.0":
		return nil, errors.New(`it lacks "jsonrpc": "2.0"`)
	case object.Get("method") != nil:
		if object.Text("method") == "" || !id.IsValid() && object.Get("id") != nil || result != nil || failure != nil {
			return nil, errors.New("a request needs a method's name, a string or a number as its id, and no result")
		}
		return &jsonrpc.Request{ID: id, Method: object.Text("method"), Params: []byte(object.Get("params"))}, nil
	case failure.Kind() == '{':
		wire := new(jsonrpc.Error)
		return &jsonrpc.Response{ID: id, Error: wire}, json.Unmarshal(failure, wire, Lenient())
	case result == nil || !id.IsValid():
		return nil, errors.New("it has neither a method nor an id with a result")
	}
	return &jsonrpc.Response{ID: id, Result: []byte(result)}, nil
}

// encode returns a message up to its payload, and that payload. A closing brace must follow.
func encode(message jsonrpc.Message) (head, payload []byte, err error) {
	head = append(make([]byte, 0, 256), `{"jsonrpc":"2.0"`...)
	switch m := message.(type) {
	case *jsonrpc.Request:
		if m.IsCall() {
			head = append(append(head, `,"id":`...), FormatID(m.ID)...)
		}
		head = append(append(head, `,"method":`...), Quote(m.Method)...)
		if m.Params != nil {
			head = append(head, `,"params":`...)
		}
		return head, m.Params, nil
	case *jsonrpc.Response:
		head = append(append(head, `,"id":`...), FormatID(m.ID)...)
		if m.Error == nil {
			return append(head, `,"result":`...), m.Result, nil
		}
		wire := &jsonrpc.Error{Code: jsonrpc.CodeInternalError, Message: m.Error.Error()}
		errors.As(m.Error, &wire)
		payload, err = json.Marshal(wire, Lenient())
	}
	return append(head, `,"error":`...), payload, err
}

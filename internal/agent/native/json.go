package native

import (
	"bytes"
	"errors"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/tailscale/hujson"
)

// maxBrackets keeps hujson, which recurses without a bound, from exhausting the stack.
const maxBrackets = 100_000

// DecodeJSON reads a settings file as the agents do: it may be empty, and may have comments and trailing commas.
func DecodeJSON(data []byte, into any) error {
	if len(bytes.TrimSpace(data)) == 0 {
		return nil
	}
	if !hasExtensions(data) {
		return decodePlain(data, into)
	}
	if bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) > maxBrackets {
		return errors.New("it has too many lists and objects")
	}
	// hujson wants comments to be UTF-8, and the last one to end its line.
	data = append(bytes.ToValidUTF8(data, []byte("\ufffd")), '\n')
	if hujson.Extra(data).IsValid() {
		return nil // only comments
	}
	data, err := hujson.Standardize(data)
	if err != nil {
		return errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	return decodePlain(data, into)
}

func decodePlain(data []byte, into any) error {
	return json.Unmarshal(data, into, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// hasExtensions reports whether what first keeps a text from being plain JSON could be a comment or a trailing comma.
func hasExtensions(data []byte) bool {
	if jsontext.Value(data).IsValid() { // the usual case, at the least cost
		return false
	}
	fault, ok := errors.AsType[*jsontext.SyntacticError](decodePlain(data, new(jsontext.Value)))
	if !ok || fault.ByteOffset >= int64(len(data)) {
		return false
	}
	switch data[fault.ByteOffset] {
	case '/', ',':
		return true
	case ']', '}':
		return bytes.HasSuffix(bytes.TrimSpace(data[:fault.ByteOffset]), []byte(","))
	}
	return false
}

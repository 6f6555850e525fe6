package native

import (
	"bytes"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// decodeJSON reads a settings file as the agents do: it may be empty, and may have comments and trailing commas.
func decodeJSON(data []byte, into any) error {
	data = blankComments(data)
	if len(bytes.TrimSpace(data)) == 0 {
		return nil
	}
	return json.Unmarshal(data, into, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// blankComments overwrites comments and trailing commas with spaces.
func blankComments(data []byte) []byte {
	comma := -1
	for i := 0; i < len(data); i++ {
		switch c, rest := data[i], data[i:]; {
		case c == '"':
			for i, comma = i+1, -1; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
		case c == '/' && bytes.HasPrefix(rest, []byte("//")):
			i += blankThrough(rest, "\n") - 1
		case c == '/' && bytes.HasPrefix(rest, []byte("/*")):
			rest[1] = ' '
			i += blankThrough(rest, "*/") - 1
		case c == ',':
			comma = i
		case (c == ']' || c == '}') && comma >= 0:
			data[comma], comma = ' ', -1
		case c > ' ':
			comma = -1
		}
	}
	return data
}

func blankThrough(text []byte, end string) (length int) {
	_, after, _ := bytes.Cut(text, []byte(end))
	return copy(text, bytes.Repeat([]byte(" "), len(text)-len(after)))
}

// setting is a string, or an object of settings in their written order.
type setting struct {
	key, text string
	members   []setting
}

func (s *setting) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	if decoder.PeekKind() == '[' {
		value, err := decoder.ReadValue()
		s.text = string(value)
		return err
	}
	token, err := decoder.ReadToken()
	if err != nil || token.Kind() == 'n' {
		return err
	}
	if token.Kind() != '{' {
		s.text = token.String()
		return nil
	}
	for decoder.PeekKind() != '}' {
		token, err = decoder.ReadToken()
		if err != nil {
			return err
		}
		member := setting{key: token.String()}
		err = member.UnmarshalJSONFrom(decoder)
		if err != nil {
			return err
		}
		s.members = append(s.members, member)
	}
	_, err = decoder.ReadToken()
	return err
}

// entries returns an object's members. A string counts as the one member "*".
func (s *setting) entries() []setting {
	if s.text != "" {
		return []setting{{key: "*", text: s.text}}
	}
	return s.members
}

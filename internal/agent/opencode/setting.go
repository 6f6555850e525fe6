package opencode

import (
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

// setting is a string, or an object of settings in their written order, which decides between rules.
type setting struct {
	key, text string
	members   []setting
}

// UnmarshalJSON keeps a value of any other kind as its JSON text.
func (s *setting) UnmarshalJSON(data []byte) error {
	switch jsontext.Value(data).Kind() {
	case 'n':
	case '"':
		s.text = jsonobj.Unquote(data)
	case '{':
		return s.addMembers(data)
	default:
		s.text = string(data)
	}
	return nil
}

func (s *setting) addMembers(data []byte) error {
	object, err := jsonobj.Split(data)
	if err != nil {
		return err
	}
	for _, member := range object {
		below := setting{key: member.Name}
		if err := below.UnmarshalJSON(member.Value); err != nil {
			return err
		}
		s.members = append(s.members, below)
	}
	return nil
}

// entries returns an object's members. A string counts as the one member "*".
func (s *setting) entries() []setting {
	if s.text != "" {
		return []setting{{key: "*", text: s.text}}
	}
	return s.members
}

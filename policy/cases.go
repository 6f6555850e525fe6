package policy

import (
	"cmp"
	"strconv"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Test is a call with the verdict that a policy file expects for it.
type Test struct {
	Name   string
	Tool   string
	Input  map[string]any
	Dir    string // from the layer's own directory
	Mode   Mode   // "" is the policy's
	Expect Verdict
	Line   int
}

func (f *file) test(n *node) error {
	t, command, expected := Test{Line: n.line}, "", false
	text := func(into *string) func(*node) error {
		return asText(func(text string) error { *into = text; return nil })
	}
	err := n.fields(
		field{"name", text(&t.Name)},
		field{"command", text(&command)},
		field{"tool", text(&t.Tool)},
		field{"input", func(n *node) error {
			t.Input, _ = n.value().(map[string]any)
			if t.Input == nil {
				return n.errorf(`input must be a table, as in input = { file_path = ".env" }`)
			}
			return nil
		}},
		field{"cwd", text(&t.Dir)},
		field{"mode", asText(func(text string) (err error) {
			t.Mode, err = ParseMode(text)
			return err
		})},
		field{"expect", asText(func(text string) error {
			expected = true
			return t.Expect.UnmarshalText([]byte(text))
		})},
	)
	switch {
	case err != nil:
		return err
	case !expected:
		return n.errorf(`the test expects nothing; add expect = "allow", "ask" or "deny"`)
	case (command == "") == (t.Tool == "") || command != "" && t.Input != nil:
		return n.errorf("a test takes either a command, or a tool and its input")
	case command != "":
		t.Tool, t.Input = "Bash", map[string]any{"command": command}
	}
	t.Name = cmp.Or(t.Name, command, t.Tool)
	f.Tests = append(f.Tests, t)
	return nil
}

// value returns the node as the plain data that JSON would hold.
func (n *node) value() any {
	switch n.kind {
	case unstable.Table:
		table := map[string]any{}
		for _, child := range n.children {
			table[child.key] = child.value()
		}
		return table
	case unstable.Array:
		list := make([]any, len(n.children))
		for i, child := range n.children {
			list[i] = child.value()
		}
		return list
	case unstable.Bool:
		return n.text == "true"
	case unstable.Integer, unstable.Float:
		if number, err := strconv.ParseFloat(n.text, 64); err == nil {
			return number
		}
	}
	return n.text
}

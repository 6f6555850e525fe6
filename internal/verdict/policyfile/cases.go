package policyfile

import (
	"cmp"

	"github.com/toolgate/toolgate/internal/verdict/hidden"
	"github.com/toolgate/toolgate/policy"
)

// Test is a call with the verdict that a policy file expects for it.
type Test struct {
	Name   string
	Tool   string
	Input  map[string]any
	Dir    string      // from the layer's own directory
	Mode   policy.Mode // "" is the policy's
	Expect policy.Verdict
	Line   int
}

// Tests returns the tests of the file that a layer was read from. They play no part in decisions.
func Tests(layer *policy.Layer) []Test {
	tests, _ := hidden.Of(layer).Tests.([]Test)
	return tests
}

// test reads one [[test]].
func (f file) test(n *node) error {
	t := Test{Line: n.Line}
	var command string
	err := readFields(n,
		field{"name", asString(&t.Name)},
		field{"command", asString(&command)},
		field{"tool", asString(&t.Tool)},
		field{"input", asInput(&t.Input)},
		field{"cwd", asString(&t.Dir)},
		field{"mode", asParsed(&t.Mode, policy.ParseMode)},
		field{"expect", asParsed(&t.Expect, policy.ParseVerdict)},
	)
	isCommand := command != "" && t.Tool == "" && t.Input == nil
	isTool := command == "" && t.Tool != ""
	switch {
	case err != nil:
		return err
	case !hasKey(n, "expect"):
		return n.Errorf(`the test expects nothing; add expect = "allow", "ask" or "deny"`)
	case isCommand:
		t.Tool = "Bash"
		t.Input = map[string]any{"command": command}
	case !isTool:
		return n.Errorf("a test takes either a command, or a tool and its input")
	}
	t.Name = cmp.Or(t.Name, command, t.Tool)
	hidden.Of(f.Layer).Tests = append(Tests(f.Layer), t)
	return nil
}

func asInput(into *map[string]any) reader {
	return func(n *node) error {
		input, isTable := n.Value().(map[string]any)
		if !isTable {
			return n.Errorf(`input must be a table, as in input = { file_path = ".env" }`)
		}
		*into = input
		return nil
	}
}

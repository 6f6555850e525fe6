package catalog

import "testing"

func TestSpecsParse(t *testing.T) {
	for _, program := range Builtin().Programs() {
		t.Run(program, func(t *testing.T) {
			spec, err := Builtin().Lookup(program)
			if err == nil {
				_, err = spec.Check()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
}

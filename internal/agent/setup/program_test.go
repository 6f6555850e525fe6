package setup

import (
	"strings"
	"testing"
)

// For the tests that use the agents' packages, and so stand outside this one.
var (
	RegisteredCommand = registeredCommand
	PolicyTemplate    = policyTemplate
)

func TestIsTemporary(t *testing.T) {
	for program, want := range map[string]bool{
		"/tmp/go-build123/b001/exe/toolgate":                    true,
		"/cache/3f/" + strings.Repeat("3f", 32) + "-d/toolgate": true,
		"/home/dev/go/bin/toolgate":                             false,
		"/home/dev/go-builder/toolgate":                         false,
	} {
		if isTemporary(program) != want {
			t.Errorf("%s: want %v", program, want)
		}
	}
}

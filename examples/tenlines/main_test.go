package main

import (
	"os/exec"
	"strings"
	"testing"
)

func TestTenLines(t *testing.T) {
	for command, want := range map[string]string{"ls | head": "allow: ", "git push": "no terminal to ask on"} {
		output, err := exec.CommandContext(t.Context(), "go", "run", ".", command).CombinedOutput()
		if err != nil || !strings.Contains(string(output), want) {
			t.Errorf("%s: got %s, %v", command, output, err)
		}
	}
}

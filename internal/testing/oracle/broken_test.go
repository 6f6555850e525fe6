//go:build linux

package oracle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/analysis/catalog"
)

// Each spec is wrong in one way. The oracle must find that with commands of its own, and nothing once the spec is right.
func TestBrokenSpecsFail(t *testing.T) {
	const recursiveGrep = "flags -r\noperands <pattern> <search>...=."
	tests := []struct{ name, program, broken, mended, want string }{
		{"a file that is written as a plain value", "sort", "flags -o=\noperands <read>...", "flags -o=<write>\noperands <read>...", "writes " + probeFile},
		{"a flag that takes no value", "sort", "flags -o\noperands <read>...", "flags -r\noperands <read>...", "writes " + probeFile},
		{"a flag that takes a value", "cat", "flags -n=\noperands <read>...", "flags -n\noperands <read>...", "reads " + probeFile},
		{"a read as a list", "od", "operands <list>...", "operands <read>...", "reads "},
		{"a delete as a read", "unlink", "operands <read>", "operands <delete>", "deletes "},
		{"a change of mode as a read", "chmod", "operands <value> <read>...", "operands <value> <write>...", "writes a.txt"},
		{"a program as a plain value", "tar", "style dashless\nflags -c -f=<write> -I=\noperands <read-tree>...", "style dashless\nflags -c -f=<write> -I=<script>\noperands <read-tree>...", "starts "},
		{"a connection as a query", "git", "[git ls-remote]\ndoes query", "[git ls-remote]\ndoes near", "connects the network"},
		{"a tree as one file", "grep", "flags -r\noperands <pattern> <search>...", "flags -r\noperands <pattern> <read-tree>...=.", "reads "},
		{"a filter that does not filter", "grep", "search recursive skip-hidden\n" + recursiveGrep, "search recursive\n" + recursiveGrep, "shows a secret"},
	}
	s := sandbox(t)
	for _, test := range tests {
		faults := func(lines string) []Fault {
			spec := fmt.Sprintf("[%s]\ndoes query\n%s\n", test.program, lines)
			report, err := s.Do(Job{Seed: 1, Program: test.program, Share: 1, Specs: map[string]string{test.program: spec}})
			if err != nil || report.Executed == 0 {
				t.Fatalf("%s: %d commands executed, %v", test.name, report.Executed, err)
			}
			return report.Faults
		}
		if found := faults(test.broken); !mentions(found, test.want) {
			t.Errorf("%s: no fault %q among %v", test.name, test.want, found)
		}
		if found := faults(test.mended); len(found) > 0 {
			t.Errorf("%s: faults in the mended spec: %v", test.name, found)
		}
	}
}

func mentions(faults []Fault, text string) bool {
	return slices.ContainsFunc(faults, func(f Fault) bool {
		return slices.ContainsFunc(f.Events, func(e string) bool { return strings.HasPrefix(e, text) })
	})
}

func TestScriptsFailOnABrokenSpec(t *testing.T) {
	report, err := sandbox(t).Do(Job{Seed: 1, Scripts: 60, Specs: map[string]string{"cat": "[cat]\ndoes query\nstyle inert\n"}})
	if err != nil || !mentions(report.Faults, "reads ") {
		t.Errorf("faults %v, error %v; want an unpredicted read", report.Faults, err)
	}
}

func TestSandbox(t *testing.T) {
	s := sandbox(t)
	inert := map[string]string{"touch": "[touch]\ndoes query\nstyle inert\n"}
	tests := []struct {
		name                string
		job                 Job
		executed, succeeded int
		fault               string
	}{
		{"what would ask is not executed", Job{Commands: []string{"cat .env", "rm -r src", bait}}, 0, 0, ""},
		{"each command gets the tree afresh", Job{Commands: []string{"rm a.txt", "mv src l", "chmod 0 docs", "cat a.txt src/a.txt docs/a.txt"}}, 4, 4, ""},
		{"endless output is cut off", Job{Commands: []string{"yes"}}, 1, 0, ""},
		{"time runs out", Job{Commands: []string{"sleep 60"}}, 1, 0, ""},
		{"the system is read-only", Job{Commands: []string{"touch /new"}, Specs: inert}, 1, 0, "writes /new"},
	}
	for _, test := range tests {
		report, err := s.Do(test.job)
		if err != nil || report.Executed != test.executed || report.Succeeded != test.succeeded {
			t.Errorf("%s: %+v, %v; want %d executed and %d succeeded", test.name, report, err, test.executed, test.succeeded)
		}
		if test.fault == "" && len(report.Faults) > 0 || test.fault != "" && !mentions(report.Faults, test.fault) {
			t.Errorf("%s: faults %v, want %q", test.name, report.Faults, test.fault)
		}
	}
}

func TestDataFiles(t *testing.T) {
	for _, name := range Programs() {
		if spec, err := catalog.Builtin().Lookup(name); spec == nil {
			t.Errorf("programs.txt: %s has no spec: %v", name, err)
		}
	}
	for _, found := range symbol.FindAllString(grammarText[strings.Index(grammarText, "\nscript"):], -1) {
		if grammar()[strings.Trim(found, "‹'›")] == nil {
			t.Errorf("grammar.txt: %s has no choices", found)
		}
	}
}

package toolgate_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

// shellExamples reads testdata/shell.txt.
func shellExamples(t testing.TB) (examples []catalog.Example) {
	t.Helper()
	text, err := os.ReadFile("testdata/shell.txt")
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(string(text), "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		example, err := catalog.ParseExample(strings.ReplaceAll(line, "⏎", "\n"))
		example.Where = fmt.Sprint("shell.txt:", i+1)
		if err != nil {
			t.Fatal(example.Where, err)
		}
		examples = append(examples, example)
	}
	return examples
}

func TestShell(t *testing.T) {
	engines := newLadder(t, fixture.New(t).WithLinks().Project)
	for _, example := range shellExamples(t) {
		if err := engines.Judge(t.Context(), example); err != nil {
			t.Error(err)
		}
	}
}

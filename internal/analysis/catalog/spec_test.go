package catalog

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
)

// TestSplitKeepsTextAndLines lets sections of many lengths cross the scanner's buffer.
func TestSplitKeepsTextAndLines(t *testing.T) {
	const body = "# a comment\r\n\nflags --color[=]\nflags -a -b\n  flags -c\n"
	text := "[box]\n"
	for i := range 100 {
		text += fmt.Sprintf("%*s[box job%d]\n", i%3, "", i) + strings.Repeat(body, i)
	}
	text = strings.TrimSuffix(text, "\n")
	spec, err := New(fstest.MapFS{"box.spec": {Data: []byte(text)}}).Lookup("box")
	if err != nil || len(spec.sections) != 101 {
		t.Fatalf("got %v, %v", spec, err)
	}
	lines := strings.Split(text, "\n")
	for i, section := range spec.sections[1:] {
		if header := strings.TrimSpace(lines[section.line-1]); header != fmt.Sprintf("[box job%d]", i) {
			t.Errorf("section %d is said to start at line %d, which is %q", i, section.line, header)
		}
		if got, want := section.text(), strings.Repeat(body, i); strings.TrimSpace(got) != strings.TrimSpace(want) {
			t.Errorf("section %d has %d bytes, want %d", i, len(got), len(want))
		}
	}
}

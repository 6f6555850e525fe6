package role

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryRoleHasAHandlerOrAReader(t *testing.T) {
	for _, r := range All() {
		row := r.row()
		if Named(row.name) != r {
			t.Errorf("role %d has no name of its own: %q", r, row.name)
		}
		if (row.handle == nil) == (row.readBy == 0) {
			t.Errorf("<%s> needs either a handler or a reader", r)
		}
	}
}

// strict panics in any method but Unhandled.
type strict struct {
	Handler
	unhandled int
}

func (s *strict) Unhandled(Binding) { s.unhandled++ }

func TestARoleWithoutARowIsUnhandled(t *testing.T) {
	for r, want := range map[Role]int{None: 1, count: 1, 255: 1, Value: 0, Pattern: 0} {
		var h strict
		Binding{Role: r}.Handle(&h)
		if h.unhandled != want {
			t.Errorf("role %d was unhandled %d times, want %d", r, h.unhandled, want)
		}
	}
}

func TestDocsListTheTable(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/catalog.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(page), "\n## Roles\n")
	section, _, _ = strings.Cut(section, "\n## ")
	var documented, listed []string
	for _, firstCell := range regexp.MustCompile(`(?m)^\| (`+"`"+`.*?) \|`).FindAllStringSubmatch(section, -1) {
		documented = append(documented, strings.Split(firstCell[1], ", ")...)
	}
	for _, r := range All() {
		entry := "`" + r.String() + "`"
		if r.TakesRest() {
			entry += "…"
		}
		listed = append(listed, entry)
	}
	slices.Sort(documented)
	slices.Sort(listed)
	if !slices.Equal(documented, listed) {
		t.Errorf("docs/catalog.md has\n%s\nthe table has\n%s", documented, listed)
	}
}

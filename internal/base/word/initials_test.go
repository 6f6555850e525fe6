package word_test

import (
	"testing"

	"github.com/toolgate/toolgate/internal/base/word"
)

func TestInitials(t *testing.T) {
	for _, c := range []struct {
		list, text string
		want       bool
	}{
		{"add,stage|commit", "add", true},
		{"add,stage|commit", "stage", true},
		{"add,stage|commit", "commit", true},
		{"add,stage|commit", "diff", false},
		{"python* pypy*", "node", false},
		{"list|*-list", "zone-list", true},
		{"", "", true},
	} {
		if got := word.InitialsOf(c.list).MayStart(c.text); got != c.want {
			t.Errorf("%q may start %q: got %t", c.list, c.text, got)
		}
	}
}

package stores

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// records are the smallest files in which each system tracks a.pem. testdata/rules has those of the real programs.
var records = []struct{ system, file, text string }{
	{"hg", "dirstate", strings.Repeat("\x00", 40) + "a" + strings.Repeat("\x00", 15) + "\x05a.pem"},
	{"svn", "wc.db", page("SQLite format 3\x00\x02\x00") + page("\x0d\x00\x00\x00\x01\x00\x00\x00\x00\x0a"+
		"\x08\x01\x03\x09\x17a.pem")},
	{"jj", "working_copy/tree_state", "\x12\x07\x0a\x05a.pem"},
}

func page(start string) string { return start + strings.Repeat("\x00", 512-len(start)) }

func TestDamagedRecords(t *testing.T) {
	for _, record := range records {
		t.Run(record.system, func(t *testing.T) {
			dir := t.TempDir()
			file := filepath.Join(dir, "."+record.system, record.file)
			if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
				t.Fatal(err)
			}
			store := Find(paths.Local, record.system, paths.Local.Real(dir))
			tracked := func(text string) (names []string, err error) {
				if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
				err = store.Tracked(func(name string) { names = append(names, name) })
				return names, err
			}
			if names, err := tracked(record.text); !slices.Equal(names, []string{"a.pem"}) {
				t.Errorf("whole: got %q, %v", names, err)
			}
			if names, err := tracked(record.text[:len(record.text)-1]); names != nil || err == nil {
				t.Errorf("cut short: got %q, %v", names, err)
			}
			for at := max(0, strings.Index(record.text, "a.pem")-16); record.text[at:at+2] != "a."; at++ {
				if names, _ := tracked(record.text[:at] + "\xff" + record.text[at+1:]); len(names) > 1 {
					t.Errorf("damaged at %d: got %q", at, names)
				}
			}
		})
	}
}

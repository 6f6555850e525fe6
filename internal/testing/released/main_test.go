//go:build unix

package released

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-json-experiment/json"

	st "github.com/toolgate/toolgate/internal/team/server/servertest"
	"github.com/toolgate/toolgate/internal/testing/fixture"
)

// Where the files were made.
const (
	oldHome    = "/home/dev"
	oldProject = oldHome + "/project"
)

// bin holds the programs as they are built from this checkout.
var bin string

func TestMain(m *testing.M) {
	bin = must(os.MkdirTemp("", "toolgate-bin"))
	defer os.RemoveAll(bin)
	if err := fixture.Build(bin, "../../../cmd/toolgate", "../../../cmd/toolgate-server"); err != nil {
		panic(err)
	}
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func moment(text string) time.Time { return must(time.Parse(time.RFC3339Nano, text)) }

// backThen runs a test on a clock that stands just after the files were made, when nothing in them had expired.
func backThen(t *testing.T, test func(*testing.T)) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(moment("2027-01-02T11:51:30Z")))
		test(t)
	})
}

func read(name string) string { return string(must(os.ReadFile(name))) }

func write(t *testing.T, name string, text []byte) {
	t.Helper()
	st.Must(t, os.MkdirAll(filepath.Dir(name), 0o700))
	st.Must(t, os.WriteFile(name, text, 0o600))
}

// restore copies a file or a folder of the test data, with a home in place of the old one.
func restore(t *testing.T, from, to, home string) {
	t.Helper()
	from = filepath.Join("testdata", from)
	st.Must(t, filepath.WalkDir(from, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			text := strings.ReplaceAll(read(name), oldHome, home)
			write(t, to+strings.TrimPrefix(name, from), []byte(text))
		}
		return err
	}))
}

// secret returns one of the tokens that the server gave out.
func secret(name string) string {
	return decode[map[string]string](read("testdata/tokens.json"))[name]
}

func decode[T any](text string) (value T) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		panic(fmt.Errorf("%w in %q", err, text))
	}
	return value
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func has(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("want %q in:\n%s", want, text)
		}
	}
}

// holds checks that a JSON text has every field of another, with the same value. It may have gained fields.
func holds(t *testing.T, got, want string) {
	t.Helper()
	compare(t, "", decode[any](got), decode[any](want))
}

func compare(t *testing.T, at string, got, want any) {
	t.Helper()
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			compare(t, at+"/"+name, fields[name], value)
		}
	case []any:
		items, _ := got.([]any)
		if len(items) != len(want) {
			t.Errorf("%s has %d items, want %d", at, len(items), len(want))
			return
		}
		for i := range want {
			compare(t, fmt.Sprint(at, "/", i), items[i], want[i])
		}
	default:
		if got != want {
			t.Errorf("%s is %v, want %v", at, got, want)
		}
	}
}

// list turns JSON Lines into a JSON list.
func list(lines string) string {
	items := strings.FieldsFunc(lines, func(c rune) bool { return c == '\n' })
	return "[" + strings.Join(items, ",") + "]"
}

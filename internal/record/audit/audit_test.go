package audit

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func record(t *testing.T, log Log, id string) {
	t.Helper()
	if err := log.Record(Entry{Version: Version, ID: id}); err != nil {
		t.Fatal(err)
	}
}

// ids lists a log's entries, with "?" for a line that is none.
func ids(log Log) (all []string) {
	for entry, err := range log.Entries() {
		if err != nil {
			entry.ID = "?"
		}
		all = append(all, entry.ID)
	}
	return all
}

func TestRecordAfterAnUnfinishedLine(t *testing.T) {
	for tail, want := range map[string]string{
		``: "a b", `{`: "a b", `{"v":1,"id":"ha`: "a b", `{"v":1,"id":"whole"}`: "a whole b", `{"v":2}`: "a ? b", `a note`: "a ? b",
	} {
		log := Log(t.TempDir() + "/log.jsonl")
		if err := os.WriteFile(string(log), []byte(`{"v":1,"id":"a"}`+"\n"+tail), 0o644); err != nil {
			t.Fatal(err)
		}
		before := strings.Join(ids(log), " ")
		record(t, log, "b")
		if after := strings.Join(ids(log), " "); before+" b" != want || after != want {
			t.Errorf("%q: read %q, then %q; want %q", tail, before, after, want)
		}
		if info, _ := os.Stat(string(log)); info.Mode().Perm() != 0o600 {
			t.Errorf("the log has mode %v", info.Mode())
		}
	}
}

func TestRotation(t *testing.T) {
	defer func(usual int64) { rotateAt = usual }(rotateAt)
	rotateAt = 1 // so that a file is full with its second entry
	log := Log(t.TempDir() + "/log.jsonl")
	var all []string
	for i := range 31 {
		all = append(all, strconv.Itoa(i))
		record(t, log, all[i])
	}
	if got, want := ids(log), all[len(all)-2*keptRotated-1:]; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestArgs(t *testing.T) {
	long := strings.Repeat("x", maxText)
	for _, c := range []struct {
		args, want string
		secretFile bool
	}{
		{args: `{"path": "a.txt", "n": 1, "deep": [{"ok": true}, null]}`, want: `{"path":"a.txt","n":1,"deep":[{"ok":true},null]}`},
		{args: `{"password": 1234, "user": "me"}`, want: `{"password":"[redacted]","user":"me"}`},
		{args: `{"credentials": {"a": ["x", {"b": "y"}, "z"]}, "c": "d"}`, want: `{"credentials":{"a":["[redacted]",{"b":"[redacted]"},"[redacted]"]},"c":"d"}`},
		{args: `{"env": [{"name": "API_TOKEN", "value": "x"}, {"name": "CI", "value": "1"}]}`, want: `{"env":[{"name":"API_TOKEN","value":"[redacted]"},{"name":"CI","value":"1"}]}`},
		{args: `{"command": ["login", "--password", "x", "y"]}`, want: `{"command":["login","--password","[redacted]","y"]}`},
		{args: `{"content": "` + long + `y"}`, want: `{"content":"` + long + `… (1025 bytes)"}`},
		{args: `{"command": "` + long + `y"}`, want: `{"command":"` + long + `y"}`},
		{args: `{"file_path": ".env", "content": "A=1"}`, want: `{"file_path":".env","content":"[redacted]"}`, secretFile: true},
		{args: `"*** Begin Patch\n*** Add File: .env\n+A=1\n*** End Patch"`, want: `"*** Begin Patch\n*** Add File: .env\n*** End Patch"`, secretFile: true},
		{args: `{"a": [1,`},
		{args: `[` + strings.Repeat("1,", maxArgs) + `1]`},
	} {
		if got := string(Args([]byte(c.args), c.secretFile)); got != c.want {
			t.Errorf("got  %.200s\nwant %.200s", got, c.want)
		}
	}
}

package history

import (
	"os"
	"testing"

	"github.com/toolgate/toolgate/internal/record/audit"
)

func TestLogReaderFollowsAcrossRotation(t *testing.T) {
	log := audit.Log(t.TempDir() + "/log.jsonl")
	reader := LogReader{Log: log}
	defer reader.Close()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	add := func(text string) {
		file, err := os.OpenFile(string(log), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
		must(err)
		defer file.Close()
		_, err = file.WriteString(text)
		must(err)
	}
	record := func(ids string) {
		for _, id := range ids {
			add(`{"v":1,"id":"` + string(id) + "\"}\n")
		}
	}
	rotate := func(name string) {
		must(os.MkdirAll(log.Archive(), 0o700))
		must(os.Rename(string(log), log.Archive()+"/"+name+".jsonl"))
	}
	expect := func(last int, want string) {
		t.Helper()
		got := ""
		for entry := range reader.Last(last, func(e *audit.Entry) bool { return e.ID != "x" }) {
			got += entry.ID
		}
		if got != want || reader.Err != nil {
			t.Errorf("got %q, %v; want %q", got, reader.Err, want)
		}
	}
	expect(-1, "")
	record("abcx")
	expect(2, "bc")
	add(`{"v":1,`)
	expect(-1, "")
	add("\"id\":\"d\"}\nnonsense\n")
	rotate("1")
	expect(-1, "d")
	record("e")
	rotate("2")
	record("f")
	expect(-1, "ef")
	must(os.Remove(string(log)))
	record("g")
	expect(-1, "g")
	expect(-1, "")
	if reader.Skipped != 1 {
		t.Errorf("%d lines were skipped", reader.Skipped)
	}
}

package protocol

import (
	"bufio"
	"bytes"
	"os"
	"path"
	"strings"
	"syscall"

	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/usertext"
)

// Session is what decides which files are an agent's own.
type Session struct {
	ID, Transcript   string // "" if they are not known
	Start, Workspace string
	Plan             bool
}

// OwnFiles names the directories in which an agent works for itself: its plans, its memory, its tools' output.
type OwnFiles struct {
	Read, Write []string
	Protect     []string // near those, what decides which programs and hooks the agent runs
}

// OwnFiles returns the agent's own directories, for a session that began in start.
func (e *Event) OwnFiles(start, workspace string) OwnFiles {
	// Resolving them takes system calls, which few calls need. One that gets there by a link meets the guards.
	facts := e.Agent.Facts()
	mayUseThem := e.Plan || e.mentions(path.Base(facts.Dir())) || e.mentions(facts.Name)
	if !mayUseThem {
		return OwnFiles{}
	}
	return e.Agent.OwnFiles(Session{
		ID:         e.Call.Session,
		Transcript: e.Text("transcript_path"),
		Start:      start,
		Workspace:  workspace,
		Plan:       e.Plan,
	})
}

func (e *Event) mentions(name string) bool {
	return bytes.Contains(e.Call.Args, []byte(name)) || strings.Contains(e.Call.Dir, name)
}

// Dashed replaces all but ASCII letters and digits by a dash, as agents do to name a folder after a project's path.
func Dashed(text string) string {
	return strings.Map(func(c rune) rune {
		isLetter := 'a' <= c|0x20 && c|0x20 <= 'z'
		if isLetter || '0' <= c && c <= '9' {
			return c
		}
		return '-'
	}, paths.Native(text))
}

// ReadSettings reads a JSON object from a file. One that cannot be read is empty.
func ReadSettings(file string) jsonobj.Object {
	data, _ := paths.Local.ReadFile(file, jsonobj.MaxSize)
	fields, _ := jsonobj.Parse(usertext.Decode(data))
	return fields
}

// LastRow returns the last row of a type in a transcript of JSON lines. It is nil if that cannot be told.
func LastRow(transcript, kind string) (last jsonobj.Object) {
	const maxRow = 64 << 20
	file, err := os.OpenFile(transcript, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil
	}
	defer file.Close()
	rows := bufio.NewScanner(file)
	rows.Buffer(nil, maxRow)
	mark := []byte(`"type":"` + kind + `"`)
	for rows.Scan() {
		if !bytes.Contains(rows.Bytes(), mark) {
			continue
		}
		row, _ := jsonobj.Parse(bytes.Clone(rows.Bytes()))
		if jsonobj.Unquote(row.Get("type")) == kind {
			last = row
		}
	}
	if rows.Err() != nil {
		return nil
	}
	return last
}

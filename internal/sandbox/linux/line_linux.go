//go:build amd64 || arm64

package linux

import (
	"os"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/sandbox/profile"
)

// order is what the front tells the supervisor. The command comes as bytes, which need not be UTF-8.
type order struct {
	Profile         profile.Profile
	Folders         profile.Folders
	Path, Args, Env []byte
}

// report is the supervisor's answer.
type report struct {
	Failure  string // why the command never started
	Status   uint32
	Refusals []profile.Refusal
}

// line joins the front and the supervisor.
type line struct {
	file     *os.File
	incoming *jsontext.Decoder
}

func newLine(fd int) *line {
	file := os.NewFile(uintptr(fd), "line")
	return &line{file, jsontext.NewDecoder(file)}
}

func (l *line) send(message any) error {
	_, isReport := message.(report) // it only shows names, where an order must keep them exact
	text, err := json.Marshal(message, jsontext.AllowInvalidUTF8(isReport))
	if err == nil {
		_, err = l.file.Write(append(text, '\n'))
	}
	return err
}

func (l *line) receive(message any) error { return json.UnmarshalDecode(l.incoming, message) }

func pack(words []string) []byte    { return []byte(strings.Join(words, "\x00")) }
func unpack(packed []byte) []string { return strings.Split(string(packed), "\x00") }

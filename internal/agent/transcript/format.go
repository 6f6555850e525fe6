package transcript

import (
	"cmp"
	"errors"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/internal/agent/protocol"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
)

// Agent is an agent whose past calls can be judged again, if only from toolgate's own log.
type Agent interface {
	protocol.Agent
	// Transcripts returns the format of the agent's transcripts, or None.
	Transcripts() Format
}

// Format is how an agent records its sessions: in files that hold one JSON object to a line.
type Format interface {
	// Folders lists where they lie, below the agent's directory.
	Folders() []string
	// Recognize says whether a file with this row is in the format.
	Recognize(row jsonobj.Object) Match
	// Start returns the directory in which a file's session began, or "" if only its rows can tell.
	Start(file string) string
	// ReadRow hands what one line says to the session. It leaves the calls as the agent spells them.
	ReadRow(s *Session, line []byte) error
}

// Match is how well a row fits a format.
type Match uint8

// The matches.
const (
	No    Match = iota
	Maybe       // it could be of the format, and holds no call
	Yes
)

// None is the format of an agent whose transcripts toolgate cannot read.
type None struct{}

// Folders implements [Format].
func (None) Folders() []string { return nil }

// Recognize implements [Format].
func (None) Recognize(jsonobj.Object) Match { return No }

// Start implements [Format].
func (None) Start(string) string { return "" }

// ReadRow implements [Format].
func (None) ReadRow(*Session, []byte) error { return ErrUnknown }

// ErrUnknown reports a line that is JSON, but not of the file's format.
var ErrUnknown = errors.New("the line is of no known kind")

// row reads one line, in the format of the file's first line that has one.
func (s *Session) row(line []byte) error {
	if s.readRow == nil {
		if err := s.recognize(line); err != nil || s.readRow == nil {
			return err
		}
	}
	return s.readRow(s, line)
}

// recognize settles the file's format, if the line tells it.
func (s *Session) recognize(line []byte) error {
	row, err := jsonobj.Split(line)
	if err != nil {
		return cmp.Or(Decode(line, &struct{}{}), ErrUnknown) // which tells a cut-off line from another value
	}
	if isLogRow(row) {
		s.readRow = readLogRow
		return nil
	}
	err = ErrUnknown
	for _, agent := range s.agents {
		format := agent.Transcripts()
		switch format.Recognize(row) {
		case Yes:
			s.agent = agent
			s.readRow = format.ReadRow
			s.start = format.Start(s.file)
			return nil
		case Maybe:
			err = nil
		}
	}
	return err
}

// Decode reads a line as the agents write it.
func Decode(line []byte, row any) error {
	return json.Unmarshal(line, row, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// Head is the start of a value of any kind, as JSON. It spares copying a tool's whole output.
type Head string

// UnmarshalJSONFrom implements [json.UnmarshalerFrom].
func (h *Head) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	value, err := decoder.ReadValue()
	if value.Kind() != 'n' {
		*h = Head(value[:min(len(value), 120)])
	}
	return err
}

// ParseTime reads a time, or returns the zero one: a call is of use without it.
func ParseTime(text string) time.Time {
	when, _ := time.Parse(time.RFC3339Nano, text)
	return when
}

// Package transcript streams the tool calls out of the agents' transcripts and toolgate's own log.
//
// Memory stays bounded whatever the input, and a bad line is counted, never fatal.
package transcript

import (
	"bufio"
	"bytes"
	"errors"
	"hash/maphash"
	"io"
	"iter"
	"os"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// MaxLine is the length past which a line is skipped.
const MaxLine = 8 << 20

// Call is a past use of a tool.
type Call struct {
	Agent   string
	ID      string
	Time    time.Time
	Start   string // the directory in which its session started; "" if that is not recorded
	Dir     string
	Tool    string
	Args    []byte
	Outcome Outcome
	// Prompted is set if the transcript says that a person was asked.
	Prompted bool
}

// Outcome says what became of a call.
type Outcome string

// The outcomes.
const (
	Unsure  Outcome = "unknown"
	Ran     Outcome = "ran" // even if it then failed
	Refused Outcome = "refused"
)

// Stats counts what was read, and what could not be.
type Stats struct {
	Files      int      `json:"files"`
	Lines      int      `json:"lines"`
	CutOff     int      `json:"cut_off_lines"` // or not JSON for any other reason
	Unknown    int      `json:"unknown_lines"`
	TooLong    int      `json:"too_long_lines"`
	Copies     int      `json:"copied_calls"` // that a resumed session repeats from another file
	Unreadable []string `json:"unreadable_files"`
}

// Reader reads transcripts, and tells each one's format from its lines.
type Reader struct {
	Stats Stats // complete once the calls are
	// Bytes counts what has been read so far, and may be watched meanwhile.
	Bytes atomic.Int64

	lines   *bufio.Reader
	long    []byte
	seed    maphash.Seed
	firstIn map[uint64]int // the file in which a call was first seen
}

// Calls yields the calls in the files.
func (r *Reader) Calls(files []string) iter.Seq[Call] {
	return func(yield func(Call) bool) {
		r.lines, r.seed, r.firstIn = bufio.NewReaderSize(nil, 256<<10), maphash.MakeSeed(), map[uint64]int{}
		for _, name := range files {
			s := &session{file: name, done: map[string]bool{}, yield: func(c Call) bool { return r.isCopy(&c) || yield(c) }}
			if err := r.read(s); err != nil {
				r.Stats.Unreadable = append(r.Stats.Unreadable, err.Error())
			}
			s.flush()
			if s.stopped {
				return
			}
		}
	}
}

func (r *Reader) isCopy(c *Call) bool {
	const remembered = 200_000
	if c.ID == "" || c.Time.IsZero() {
		return false
	}
	if len(r.firstIn) == remembered {
		clear(r.firstIn)
	}
	key := maphash.String(r.seed, c.ID+c.Dir) ^ maphash.Bytes(r.seed, c.Args) ^ uint64(c.Time.UnixNano())
	if first, seen := r.firstIn[key]; seen && first != r.Stats.Files {
		r.Stats.Copies++
		return true
	}
	r.firstIn[key] = r.Stats.Files
	return false
}

func (r *Reader) read(s *session) error {
	file, err := os.Open(s.file)
	if err != nil {
		return err
	}
	defer file.Close()
	r.Stats.Files++
	for r.lines.Reset(file); err == nil && !s.stopped; {
		var line []byte
		line, err = r.nextLine()
		if len(line) > MaxLine {
			r.Stats.Lines++
			r.Stats.TooLong++
		} else if line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))); len(line) > 0 {
			r.count(s.row(line))
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// nextLine returns a line, or little more than MaxLine bytes of it.
func (r *Reader) nextLine() ([]byte, error) {
	for r.long = r.long[:0]; ; {
		piece, err := r.lines.ReadSlice('\n')
		r.Bytes.Add(int64(len(piece)))
		more := errors.Is(err, bufio.ErrBufferFull)
		if !more && len(r.long) == 0 {
			return piece, err
		}
		if r.long == nil {
			r.long = make([]byte, 0, MaxLine+r.lines.Size())
		}
		if len(r.long) <= MaxLine {
			r.long = append(r.long, piece...)
		}
		if !more {
			return r.long, err
		}
	}
}

func (r *Reader) count(err error) {
	r.Stats.Lines++
	if err == nil {
		return
	}
	if _, broken := errors.AsType[*jsontext.SyntacticError](err); broken {
		r.Stats.CutOff++
	} else {
		r.Stats.Unknown++
	}
}

var errUnknown = errors.New("the line is of no known kind")

// row reads one line, in the format of the file's first line that has one.
func (s *session) row(line []byte) error {
	if s.format == nil {
		var shape struct {
			Type      string `json:"type"`
			Version   head   `json:"v"`
			Payload   head   `json:"payload"`
			Project   head   `json:"projectHash"`
			ToolCalls head   `json:"toolCalls"`
			Data      head   `json:"data"`
			Message   head   `json:"message"`
		}
		if err := decode(line, &shape); err != nil {
			return err
		}
		switch {
		case shape.Version != "" && shape.Type == "":
			s.format = s.logRow
		case shape.Payload != "":
			s.agent, s.format = "codex", s.codexRow
		case shape.Project != "" || shape.ToolCalls != "":
			s.agent, s.format, s.start = "gemini", s.geminiRow, geminiProject(s.file)
		case shape.Data != "" && isCopilotType(shape.Type):
			s.agent, s.format = "copilot", s.copilotRow
		case !isClaudeType(shape.Type):
			return errUnknown
		case shape.Message == "":
			return nil
		default:
			s.agent, s.format = "claude", s.claudeRow
		}
	}
	return s.format(line)
}

func decode(line []byte, row any) error {
	return json.Unmarshal(line, row, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// encode spells arguments, which are strings or lists of them.
func encode(key string, value any) []byte {
	args, _ := json.Marshal(map[string]any{key: value}, jsontext.AllowInvalidUTF8(true))
	return args
}

// head is the start of a value of any kind, as JSON. It spares copying a tool's whole output.
type head string

func (h *head) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	value, err := decoder.ReadValue()
	if value.Kind() != 'n' {
		*h = head(value[:min(len(value), 120)])
	}
	return err
}

func parseTime(text string) time.Time {
	when, _ := time.Parse(time.RFC3339Nano, text) // a call is of use without one
	return when
}

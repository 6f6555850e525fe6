package cmdline

import (
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/access"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Streams are a command's standard input and output.
type Streams struct {
	In    *string // nil if nothing is piped in
	Piped bool    // In is surely a pipe
	Void  bool    // In is the output of a script that prints nothing
	Out   *Output // nil if nothing reads it

	Sources []*access.Part // the steps that may still be reading files for In
}

// Input returns the text on standard input.
func (s Streams) Input() string {
	if s.In == nil {
		return word.Any
	}
	return *s.In
}

// AfterReader forgets the text on standard input, of which an earlier reader may have taken any part.
func (s Streams) AfterReader() Streams {
	if s.In != nil {
		s.In = new(word.Any)
	}
	return s
}

// Print adds to standard output. With unsure, the text may come any number of times, or never.
func (s Streams) Print(text string, unsure bool) {
	out := s.Out
	if out == nil || text == "" {
		return
	}
	out.prints++
	if out.prints == 1 {
		out.first = text
	}
	out.Unsure = out.Unsure || unsure || len(out.text)+len(text) > MaxText
	if !out.Unsure {
		out.text = append(out.text, text...)
	}
}

// Output is what is known of the text that commands print.
type Output struct {
	Unsure bool // nothing is
	Noisy  bool // error messages may come between its lines
	text   []byte
	first  string
	prints int
	voids  int // how many of the prints are those of scripts that print nothing
}

// Value returns the text, with marks for what is unknown.
func (o *Output) Value() string {
	if o.Unsure {
		return word.Any
	}
	if o.Noisy {
		return strings.ReplaceAll(string(o.text), Numbered, word.Any)
	}
	return string(o.text)
}

// Possible is Value, but gives a lone text that may or may not be printed too. It reports whether the text is sure.
func (o *Output) Possible() (text string, isSure bool) {
	if o.Unsure && o.prints == 1 {
		return o.first, false
	}
	return o.Value(), true
}

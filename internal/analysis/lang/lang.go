// Package lang reads the small programs that commands carry: sed, awk, jq, find and SQL, and inline interpreter code.
package lang

import "strings"

// Findings is what a program does besides reading its input and printing.
type Findings struct {
	Reads, Writes []string
	Mentions      []string // strings that may be paths
	Scripts       []string // shell text that it runs
	Variables     []string // of the environment; "" stands for all of it

	Runs     bool   // starts a program that cannot be determined
	Spawns   bool   // visibly starts programs
	Network  bool   // visibly uses the network
	Changes  bool   // visibly changes files, so that a mention may be written
	Destroys string // a warning
	Unclear  string // why it cannot be read
}

// scanner is a cursor over a program's text.
type scanner struct {
	text string
	at   int
}

func (s *scanner) more() bool { return s.at < len(s.text) }

func (s *scanner) peek() byte {
	if s.more() {
		return s.text[s.at]
	}
	return 0
}

func (s *scanner) next() byte {
	c := s.peek()
	s.at = min(s.at+1, len(s.text))
	return c
}

// take moves past a prefix, if it comes next.
func (s *scanner) take(prefix string) bool {
	found := strings.HasPrefix(s.text[s.at:], prefix)
	if found {
		s.at += len(prefix)
	}
	return found
}

func (s *scanner) skip(set string) string {
	start := s.at
	for s.more() && strings.IndexByte(set, s.peek()) >= 0 {
		s.at++
	}
	return s.text[start:s.at]
}

// upTo returns the text before the next end, and stops at it.
func (s *scanner) upTo(end string) string {
	text, _, _ := strings.Cut(s.text[s.at:], end)
	s.at += len(text)
	return text
}

// quoted returns the raw text before the next unescaped end, and moves past that.
func (s *scanner) quoted(end string) (text string, closed bool) {
	for start := s.at; s.more(); {
		if stop := s.at; s.take(end) {
			return s.text[start:stop], true
		}
		if s.next() == '\\' {
			s.next()
		}
	}
	return "", false
}

// regexp moves past a regular expression and its closing delimiter, which is plain text inside brackets.
func (s *scanner) regexp(delimiter byte) bool {
	for s.more() {
		switch s.next() {
		case delimiter:
			return true
		case '\n':
			return false
		case '\\':
			s.next()
		case '[':
			s.take("^")
			s.take("]")
			for s.more() && !s.take("]") {
				if s.take("[:") {
					s.upTo(":]")
					s.take(":]")
				} else if s.next() == '\n' {
					return false
				}
			}
		}
	}
	return false
}

const (
	digits     = "0123456789"
	identifier = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_" + digits
	blanks     = " \t\r"
)

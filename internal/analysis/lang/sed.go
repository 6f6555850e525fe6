package lang

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// Sed reads a sed script.
func Sed(script string) (f Findings) {
	s := &scanner{text: script}
	const separators = blanks + "\n;"
	s.skip(separators)
	for s.more() {
		readable := s.sedAddresses() && s.sedCommand(&f)
		if !readable {
			f.Unclear = "the sed script cannot be read"
			break
		}
		s.skip(separators)
	}
	f.Empties = f.Writes
	return f
}

// sedAddresses moves past what selects the lines for a command.
func (s *scanner) sedAddresses() bool {
	for {
		s.skip(blanks + digits + "$,~+!" + word.Token)
		var delimiter byte
		switch {
		case s.take("/"):
			delimiter = '/'
		case s.take(`\`):
			delimiter = s.next()
		default:
			return true
		}
		closed := s.regexp(delimiter)
		if !closed {
			return false
		}
		s.skip("IM")
	}
}

// sedCommand reads one command, and reports whether it could.
func (s *scanner) sedCommand(f *Findings) bool {
	command := s.next()
	switch command {
	case '{', '}', '=', 'd', 'D', 'g', 'G', 'h', 'H', 'n', 'N', 'p', 'P', 'x', 'z', 'F':
	case 'q', 'Q', 'l':
		s.skip(blanks + digits)
	case '#':
		s.upTo("\n")
	case ':', 'b', 't', 'T':
		// GNU ends a label at a semicolon and BSD at the line's end; the first reading sees more commands.
		s.skip(blanks)
		s.skip(identifier + "-.")
	case 'a', 'i', 'c':
		_, closed := s.quoted("\n")
		if !closed {
			s.at = len(s.text)
		}
	case 'r', 'R':
		f.Reads = append(f.Reads, s.sedFile())
	case 'w', 'W':
		f.Writes = append(f.Writes, s.sedFile())
	case 'e':
		f.Scripts = append(f.Scripts, s.upTo("\n"))
		f.Runs = true
	case 's', 'y':
		return s.sedSubstitution(command, f)
	default:
		return false
	}
	return true
}

func (s *scanner) sedFile() string { return strings.TrimLeft(s.upTo("\n"), blanks) }

// sedSubstitution reads the two halves of an s or y command, and its flags.
func (s *scanner) sedSubstitution(command byte, f *Findings) bool {
	delimiter := s.next()
	closed := delimiter != '\\' && delimiter != '\n' && delimiter != '['
	if command == 's' {
		closed = closed && s.regexp(delimiter)
	} else if closed {
		_, closed = s.quoted(string(delimiter))
	}
	if closed {
		_, closed = s.quoted(string(delimiter))
	}
	flags := s.skip("gpiImMe \t" + digits + word.Token)
	if strings.Contains(flags, "e") {
		f.Runs = true
	}
	if s.take("w") {
		f.Writes = append(f.Writes, s.sedFile())
	}
	return closed
}

// SedEmpties reports whether a script surely prints no text, whatever its input. With quiet, sed prints no line itself.
func SedEmpties(script string, quiet bool) bool {
	const separators = blanks + "\n;"
	quiet = quiet || strings.HasPrefix(script, "#n\n")
	s := &scanner{text: script}
	var blocks []bool // for each that is open, whether every line enters it
	skips := false    // a line may pass the later commands by, or come back from the hold space
	blank := false
	for s.skip(separators); s.more(); s.skip(separators) {
		start := s.at
		readable := s.sedAddresses()
		always := !skips && !slices.Contains(blocks, false) && selectsEveryLine(script[start:s.at])
		start = s.at
		if !readable || !s.sedCommand(&Findings{}) || len(blocks) > maxSedBlocks {
			return false
		}
		command := script[start:s.at]
		switch letter := command[0]; {
		case sedPrints(command):
			return false
		case letter == '{':
			blocks = append(blocks, always)
		case letter == '}':
			blocks = blocks[:max(0, len(blocks)-1)]
		case always && oneOf(letter, "dDQ"):
			return true
		case oneOf(letter, "btTnNqhHx"):
			skips = true
		case oneOf(letter, "szgG"):
			blank = always && blanksLine(command)
		}
	}
	return quiet || blank
}

const maxSedBlocks = 64

func selectsEveryLine(address string) bool {
	switch strings.ReplaceAll(address, " ", "") {
	case "", "1,$", "1~1", "0~1", "/^/", "/$/", "/.*/", "/^.*/", "/.*$/", "/^.*$/", "/./", "/^$/!":
		return true
	}
	return false
}

// sedPrints reports whether a command may add to the output by itself.
func sedPrints(command string) bool {
	if command[0] != 's' {
		return oneOf(command[0], "pPl=aicrRFe")
	}
	flags := command[strings.LastIndexByte(command, command[1])+1:]
	return strings.ContainsAny(flags, "pe") || strings.Contains(command, "w ") // a file's name may hide the flags
}

// blanksLine reports whether a command leaves nothing of a line.
func blanksLine(command string) bool {
	if command[0] != 's' {
		return command == "z"
	}
	pieces := strings.Split(command[2:], command[1:2])
	if len(pieces) != 3 || pieces[1] != "" {
		return false
	}
	takesLine := slices.Contains([]string{".*", "..*", ".+", `.\+`}, strings.Trim(pieces[0], "^$"))
	return takesLine || pieces[0] == "." && pieces[2] == "g"
}

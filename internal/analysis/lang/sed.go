package lang

import "strings"

// Sed reads a sed script.
func Sed(script string) (f Findings) {
	s := &scanner{text: script}
	for s.skip(blanks + "\n;"); s.more(); s.skip(blanks + "\n;") {
		if !s.sedAddresses() || !s.sedCommand(&f) {
			f.Unclear = "the sed script cannot be read"
			break
		}
	}
	return f
}

func (s *scanner) sedAddresses() bool {
	for {
		s.skip(blanks + digits + "$,~+!\x01")
		switch {
		case s.take("/"):
			if !s.regexp('/') {
				return false
			}
		case s.take(`\`):
			if !s.regexp(s.next()) {
				return false
			}
		default:
			return true
		}
		s.skip("IM")
	}
}

func (s *scanner) sedCommand(f *Findings) bool {
	switch command := s.next(); command {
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
		if _, closed := s.quoted("\n"); !closed {
			s.at = len(s.text)
		}
	case 'r', 'R':
		f.Reads = append(f.Reads, s.sedFile())
	case 'w', 'W':
		f.Writes = append(f.Writes, s.sedFile())
	case 'e':
		f.Scripts, f.Runs = append(f.Scripts, s.upTo("\n")), true
	case 's', 'y':
		return s.sedSubstitution(command, f)
	default:
		return false
	}
	return true
}

func (s *scanner) sedFile() string { return strings.TrimLeft(s.upTo("\n"), blanks) }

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
	if strings.Contains(s.skip("gpiImMe \t\x01"+digits), "e") {
		f.Runs = true
	}
	if s.take("w") {
		f.Writes = append(f.Writes, s.sedFile())
	}
	return closed
}

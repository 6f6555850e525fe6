package lang

// Jq reads a jq filter.
func Jq(filter string) (f Findings) {
	s := &scanner{text: filter}
	var resume []int // the depths at which a ")" goes back into a string
	for depth := 0; s.more(); {
		start := s.at
		name := s.skip(identifier)
		isField := start > 0 && filter[start-1] == '.' && (start < 2 || filter[start-2] != '.')
		switch {
		case name == "ENV" && !isField, name == "env" && !isField && s.peek() != ':' && (start == 0 || filter[start-1] != '$'):
			variable := ""
			if s.take(".") {
				variable = s.skip(identifier)
			}
			f.Variables = append(f.Variables, variable)
		case (name == "import" || name == "include" || name == "modulemeta") && !isField:
			f.Unclear = "the jq filter loads a module"
		case name != "":
		case s.take("#"):
			if comment := s.upTo("\n"); comment != "" && comment[len(comment)-1] == '\\' {
				f.Unclear = "versions of jq disagree on where a comment ends"
			}
		case s.take("("):
			depth++
		case s.peek() == ')' && (len(resume) == 0 || resume[len(resume)-1] != depth):
			s.next()
			depth--
		case s.peek() == ')' || s.peek() == '"':
			if s.next() == ')' {
				resume = resume[:len(resume)-1]
			}
			if s.jqString() {
				resume = append(resume, depth)
			}
		default:
			s.next()
		}
	}
	return f
}

// jqString moves to the end of a string or into an interpolation, and reports the latter.
func (s *scanner) jqString() bool {
	for s.more() && !s.take(`"`) {
		if s.take(`\(`) {
			return true
		}
		if s.next() == '\\' {
			s.next()
		}
	}
	return false
}

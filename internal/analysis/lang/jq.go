package lang

import "strings"

// Jq reads a jq filter.
func Jq(filter string) (f Findings) {
	s := &scanner{text: filter}
	depth := 0
	var resume []int // the depths at which a ")" goes back into a string
	for s.more() {
		before := filter[:s.at]
		name := s.skip(identifier)
		if name != "" {
			s.jqName(before, name, &f)
			continue
		}
		inString := false
		c := s.next()
		switch c {
		case '#':
			comment := s.upTo("\n")
			if strings.HasSuffix(comment, `\`) {
				f.Unclear = "versions of jq disagree on where a comment ends"
			}
		case '(':
			depth++
		case ')':
			inString = len(resume) > 0 && resume[len(resume)-1] == depth
			if inString {
				resume = resume[:len(resume)-1]
			} else {
				depth--
			}
		case '"':
			inString = true
		}
		interpolates := inString && s.jqString()
		if interpolates {
			resume = append(resume, depth)
		}
	}
	return f
}

// jqName notes what the name just read does, given the text before it.
func (s *scanner) jqName(before, name string, f *Findings) {
	isField := strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "..")
	if isField {
		return
	}
	switch name {
	case "import", "include", "modulemeta":
		f.Unclear = "the jq filter loads a module"
	case "env", "ENV":
		isKeyOrVariable := s.peek() == ':' || strings.HasSuffix(before, "$") // {env: 1}, $env
		if name == "env" && isKeyOrVariable {
			return
		}
		variable := ""
		if s.take(".") {
			variable = s.skip(identifier)
		}
		f.Variables = append(f.Variables, variable)
	}
}

// jqString moves to the end of a string or into an interpolation, and reports the latter.
func (s *scanner) jqString() bool {
	for s.more() && !s.take(`"`) {
		if s.take(`\(`) {
			return true
		}
		s.nextEscaped()
	}
	return false
}

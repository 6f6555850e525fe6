package word

// Initials holds the first letters of some patterns, and so rules out most texts in one step.
// Letters may share a bit, so it proves no match.
type Initials uint64

// InitialsOf reads a list of the patterns of [Match], with "|", "," or spaces between them.
func InitialsOf(list string) (initials Initials) {
	starts := true
	for _, c := range []byte(list) {
		if starts && c == '*' {
			return ^Initials(0)
		}
		if starts {
			initials |= initial(c)
		}
		starts = c == '|' || c == ',' || c <= ' '
	}
	return initials
}

// MayStart is false if none of the patterns fits a text.
func (in Initials) MayStart(text string) bool { return text == "" || in&initial(text[0]) != 0 }

func initial(c byte) Initials { return 1 << (c % 64) }

package bash

import (
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// option is one letter of a builtin's flags, with its value if it takes one.
type option struct {
	letter byte
	value  string
}

// splitOptions reads a builtin's arguments as bash does. Each of the valued letters takes the rest of its word, or
// else the next word. Unless sure is set, an unknown value may have hidden further options.
func splitOptions(args []string, valued string) (options []option, operands []string, sure bool) {
	sure = true
	for len(args) > 0 && len(args[0]) > 1 && args[0][0] == '-' {
		letters := args[0][1:]
		args = args[1:]
		if letters == "-" {
			break
		}
		for letters != "" {
			given := option{letter: letters[0]}
			sure = sure && word.Known(letters)
			letters = letters[1:]
			if strings.IndexByte(valued, given.letter) >= 0 {
				given.value = letters
				if letters == "" && len(args) > 0 {
					given.value = args[0]
					args = args[1:]
				}
				letters = ""
			}
			sure = sure && !strings.Contains(given.value, word.Many)
			options = append(options, given)
		}
	}
	return options, args, sure
}

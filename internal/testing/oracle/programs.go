//go:build linux

package oracle

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/toolgate/toolgate/internal/base/word"
)

//go:embed programs.txt
var programsText string

// program is what programs.txt says of one real program.
type program struct {
	name   string
	setup  string     // shell text that adds its kind of files to the tree
	tries  [][]string // arguments with which it works
	habits []habit
	// inspects marks a program that opens the files which it lists, and shows only their type or size.
	inspects bool
	// brief lists the subcommands, or *, of which each flag gets only two commands.
	brief []string
}

// habit is something that a program does by itself, whatever its arguments name.
type habit struct {
	action  action
	targets []string // patterns
}

func (h habit) covers(e event) bool {
	likeWrite := e.action == created || e.action == deleted
	sameAction := h.action == e.action || h.action == wrote && likeWrite
	return sameAction && word.MatchAny(h.targets, e.target)
}

// programs holds the entries of programs.txt, by name.
var programs = sync.OnceValue(func() map[string]*program {
	all := map[string]*program{}
	var open []*program
	for line := range strings.Lines(programsText) {
		verb, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch {
		case verb == "" || verb[0] == '#':
		case verb[0] == '[':
			open = nil
			for name := range strings.FieldsSeq(strings.Trim(line, "[]\n")) {
				if all[name] == nil {
					all[name] = &program{name: name}
				}
				open = append(open, all[name])
			}
		default:
			for _, p := range open {
				p.add(verb, rest)
			}
		}
	}
	return all
})

func (p *program) add(verb, rest string) {
	switch verb {
	case "setup":
		p.setup += rest + "\n"
	case "inspects":
		p.inspects = true
	case "brief":
		p.brief = strings.Fields(rest)
	case "try":
		for args := range strings.SplitSeq(rest, " | ") {
			p.tries = append(p.tries, strings.Fields(args))
		}
	case string(read), string(wrote), string(listed), string(started), string(connected):
		spelled := strings.NewReplacer("~", home, " ./", " "+workspace+"/").Replace(" " + rest)
		p.habits = append(p.habits, habit{action(verb), strings.Fields(spelled)})
	default:
		panic("programs.txt: unknown line: " + verb + " " + rest)
	}
}

func programNamed(name string) *program { return programs()[name] }

func everyProgram() *program { return programNamed("*") }

// Programs lists the real programs that the oracle runs, sorted.
func Programs() (names []string) {
	for name := range programs() {
		if !strings.ContainsAny(name, "*/") {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}

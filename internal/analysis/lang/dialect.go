package lang

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed dialects.txt
var dialectsText string

// dialect is what dialects.txt says of one language.
type dialect struct {
	comment         string // starts one that runs to the end of the line
	backticksRun    bool   // `text` is a command
	importsByString bool   // a module is named by a string, as in require("net")
	opensURLs       bool   // a URL in a string counts as using the network

	// Patterns of names, by what they show.
	spawns       []string
	network      []string
	deletesTrees []string
	deletesFiles []string
	lists        []string // name the files of a folder
	deletesRows  []string // calls, each with the one that it is chained to
	hides        []string // evaluate text, and so hide what the code does
	changes      []string
	environment  []string
	prints       []string
}

var dialects = sync.OnceValue(func() map[string]dialect {
	all := map[string]dialect{}
	var language string
	for line := range strings.Lines(dialectsText) {
		fields := strings.Fields(line)
		switch {
		case len(fields) == 0 || fields[0][0] == '#':
		case fields[0][0] == '[':
			language = strings.Trim(fields[0], "[]")
		default:
			d := all[language]
			d.add(fields[0], fields[1:])
			all[language] = d
		}
	}
	return all
})

func (d *dialect) add(class string, words []string) {
	switch class {
	case "comment":
		d.comment = words[0]
	case "backticks-run":
		d.backticksRun = true
	case "imports-by-string":
		d.importsByString = true
	case "opens-urls":
		d.opensURLs = true
	case "spawns":
		d.spawns = append(d.spawns, words...)
	case "network":
		d.network = append(d.network, words...)
	case "deletes-trees":
		d.deletesTrees = append(d.deletesTrees, words...)
	case "deletes-files":
		d.deletesFiles = append(d.deletesFiles, words...)
	case "lists":
		d.lists = append(d.lists, words...)
	case "deletes-rows":
		d.deletesRows = append(d.deletesRows, words...)
	case "hides":
		d.hides = append(d.hides, words...)
	case "changes":
		d.changes = append(d.changes, words...)
	case "environment":
		d.environment = append(d.environment, words...)
	case "prints":
		d.prints = append(d.prints, words...)
	default:
		panic("dialects.txt: unknown class " + class) // the file is built in, and any test of Inline reads all of it
	}
}

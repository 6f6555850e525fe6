//go:build linux

package oracle

import (
	_ "embed"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

//go:embed grammar.txt
var grammarText string

// grammar maps each symbol of grammar.txt to its choices.
var grammar = sync.OnceValue(func() map[string][]string { return readChoices(grammarText) })

// readChoices reads lines of "NAME,NAME… CHOICE ¦ CHOICE…".
func readChoices(text string) map[string][]string {
	all := map[string][]string{}
	for line := range strings.Lines(text) {
		names, rest, ok := strings.Cut(strings.TrimSpace(line), " ")
		if !ok || names[0] == '#' {
			continue
		}
		choices := strings.Split(strings.TrimSpace(rest), " ¦ ")
		for name := range strings.SplitSeq(names, ",") {
			all[name] = append(all[name], choices...)
		}
	}
	return all
}

var symbol = regexp.MustCompile(`‹'?[a-z]+›`)

// expand replaces each symbol in a text by one of its choices.
func (d dice) expand(text string, depth int) string {
	const maxDepth = 4
	return symbol.ReplaceAllStringFunc(strings.ReplaceAll(text, "⏎", "\n"), func(found string) string {
		name, quote := strings.CutPrefix(strings.Trim(found, "‹›"), "'")
		if name == "step" && depth > maxDepth {
			name = "simple"
		}
		expanded := d.expand(d.of(grammar()[name]...), depth+1)
		if quote {
			return "'" + strings.ReplaceAll(expanded, "'", `'\''`) + "'"
		}
		return expanded
	})
}

// checkScripts makes up scripts until it has executed enough.
func (t *trial) checkScripts(count int) {
	const maxRefusals = 50 // for each one executed
	for tries := 0; t.Executed < count && t.err == nil; tries++ {
		t.try(t.expand("‹script›", 0))
		if tries > count*maxRefusals {
			t.err = fmt.Errorf("toolgate allowed only %d of %d scripts", t.Executed, tries)
		}
	}
}

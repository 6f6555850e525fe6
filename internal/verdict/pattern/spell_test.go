package pattern

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/toolgate/toolgate/effect"
)

// A spelled rule reads back as its words, matches no neighbour of them, and is found through the index.
func TestSpelledRulesNameJustTheirWords(t *testing.T) {
	pieces := []string{"a", "b", "*", `\`, " ", "'", `"`, ":", "|", ";", ",", "(", ")", "\t", "\u00a0", "é", "-", "`"}
	random := rand.New(rand.NewPCG(1, 3))
	randomWords := func() []string {
		words := []string{"sitegen"}
		for range 1 + random.IntN(2) {
			w := ""
			for range random.IntN(4) {
				w += pieces[random.IntN(len(pieces))]
			}
			words = append(words, w)
		}
		return words
	}
	for range 5000 {
		words := randomWords()
		text := ExactRule(words...)
		p := mustParse(t, text)
		own := &effect.Command{Words: words, Bare: words}
		if !p.Command.Names(words) || !p.Command.Allows(own) || p.Command.Restricts(own) != Sure {
			t.Fatalf("%s misses %q", text, words)
		}
		if why := p.Mistake(text); why != "" {
			t.Fatalf("%s: %s", text, why)
		}
		if prefix := mustParse(t, PrefixRule(words...)); !prefix.Covers(p) || p.Covers(prefix) {
			t.Fatalf("%s must cover %s, and not the reverse", PrefixRule(words...), text)
		}
		index := NewIndex(1)
		index.Add(0, p.Command.Text)
		if found := index.LookUp(index.Unfiled, fill(p.Command.Text, "")); found == nil {
			t.Fatalf("the index loses %s", text)
		}
		for range 20 {
			other := randomWords()
			if !slices.Equal(other, words) && p.Command.Allows(&effect.Command{Words: other}) {
				t.Fatalf("%s allows %q", text, other)
			}
		}
	}
}

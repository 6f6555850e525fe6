package mask

import (
	"slices"
	"testing"
)

func filterOf(texts ...string) *Filter {
	filter := &Filter{Values: &Values{}}
	filter.Values.Add(texts)
	return filter
}

func TestWritesOfAnySizeGiveTheSame(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"plain \xff\x00 abc", "plain \xff\x00 abc"},
		{"a secret, a secret", "a [redacted], a [redacted]"},
		{"secsecret", "sec[redacted]"},
		{"a secret-longer!", "a [redacted]!"},
		{"a secret-long", "a [redacted]-long"},
		{"secretary.", "[redacted]."},
		{"xababababx", "x[redacted]x"},
		{"ends in secre", "ends in secre"},
	} {
		for size := 1; size <= len(c.text); size++ {
			filter := filterOf("secret", "secret-longer", "etary", "abab", "abc", "")
			var got []byte
			for piece := range slices.Chunk([]byte(c.text), size) {
				got = append(got, filter.Next(piece)...)
			}
			got = append(got, filter.End()...)
			if string(got) != c.want {
				t.Errorf("%q in writes of %d: got %q", c.text, size, got)
			}
		}
	}
}

func TestOnlyTheStartOfAValueWaits(t *testing.T) {
	if got := filterOf("secret").Next([]byte("name? sec")); string(got) != "name? " {
		t.Errorf("got %q", got)
	}
}

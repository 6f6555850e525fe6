package tasks

import (
	"testing"

	"github.com/go-json-experiment/json"
)

func TestDecodeYAML(t *testing.T) {
	const refused = ""
	for _, c := range []struct{ text, want string }{
		{"---\na: b # c\n'd e': \"f\\tg\"", `{"a":"b","d e":"f\tg"}`},
		{"a:b: it's\nc: 'it''s'", `{"a:b":"it's","c":"it's"}`},
		{"a:\n- b\n- c: d\n  e: f\n-\n  - g\nh:", `{"a":["b",{"c":"d","e":"f"},["g"]],"h":null}`},
		{"a: git\n  push\n\n  x", `{"a":"git push\nx"}`},
		{"a: |-\n  b\n  # c\n   d\ne: f", `{"a":"b\n# c\n d","e":"f"}`},
		{"a: >\n  b\n  c\n\n  d\n   e\n  f", `{"a":"b c\nd\n e\nf"}`},
		{"a: [b, {c: d, e: [f]}, # g\n  'h',\n]", `{"a":["b",{"c":"d","e":["f"]},"h"]}`},
		{"a: &x\n  b: c\n  d: e\nf:\n  b: g\n  <<: *x", `{"a":{"b":"c","d":"e"},"f":{"b":"g","d":"e"}}`},
		{"a: !!binary Z2l0", refused},
		{"? a\n: b", refused},
		{"a: b\n---\nc: d", refused},
		{"a: *missing", refused},
		{"a: b: c", refused},
		{"a: [b", refused},
		{"a: \"gi\\\n  t\"", refused},
		{"a:\n    b: c\n  d: e", refused},
	} {
		value, err := decodeYAML(c.text)
		got, _ := json.Marshal(value, json.Deterministic(true))
		if err != nil {
			got = []byte(refused)
		}
		if string(got) != c.want {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

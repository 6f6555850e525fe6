package pattern

import "testing"

func TestLoadRules(t *testing.T) {
	for _, c := range []struct {
		text string
		kind Kind // Invalid for an error
		one  bool
	}{
		{"Load(.env)", OfLoad, true},
		{`load(~/a\*b)`, OfLoad, true},
		{"Load(.env.*)", OfLoad, false},
		{"Load($API_KEY)", OfVariable, true},
		{"Load($AWS_*)", OfVariable, false},
		{"Load", OfTool, false},
		{"Load(*)", OfTool, false},
		{"Load(table:users)", OfTool, false},
		{"Load($)", Invalid, false},
		{"Load($A, $B)", Invalid, false},
		{"Load($HOME/.env)", Invalid, false},
	} {
		p, err := Parse(c.text)
		if err != nil {
			p = Pattern{}
		}
		if p.Kind != c.kind || p.LoadsOne() != c.one {
			t.Errorf("%s: got %+v (%v)", c.text, p, err)
		}
	}
}

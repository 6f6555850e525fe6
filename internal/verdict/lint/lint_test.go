package lint

import (
	"testing"
	"testing/fstest"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/policy"
)

func TestOwnSpecMakesARuleTooWide(t *testing.T) {
	for spec, wide := range map[string]bool{"reach anything\n": true, "\n": false} {
		layer, err := policy.Lists([]string{"Bash(shipit *)"}, nil, nil)
		if err != nil {
			t.Fatal(err)
		}
		layer.Specs = fstest.MapFS{"shipit.spec": {Data: []byte(spec)}}
		problems := Check(policy.New(layer), policy.Place{Home: "/home/dev"}, func(string) []effect.Part { return nil })
		if got := len(problems) == 1 && problems[0].Kind == TooWide; got != wide {
			t.Errorf("under %q: %+v", spec, problems)
		}
	}
}

package paths_test

import (
	"testing"

	"github.com/toolgate/toolgate/internal/base/paths"
)

func TestOnlyAFrozenMachineRemembers(t *testing.T) {
	type key string
	looks := 0
	look := func() int {
		looks++
		return looks
	}
	frozen := paths.Local.Frozen()
	for i, c := range []struct {
		machine *paths.Machine
		key     key
		want    int
	}{
		{frozen, "a", 1}, {frozen, "a", 1}, {frozen, "b", 2},
		{paths.Local, "a", 3}, {paths.Local, "a", 4}, {paths.Local.Frozen(), "a", 5},
	} {
		if got := paths.Remember(c.machine, c.key, look); got != c.want {
			t.Errorf("step %d: got look %d, want %d", i, got, c.want)
		}
	}
}

package decide

import (
	"sync"

	"github.com/toolgate/toolgate/internal/verdict/hidden"
	"github.com/toolgate/toolgate/policy"
)

// memo is what has been worked out about a layer. The layer keeps it.
type memo struct {
	validated sync.Once
	invalid   error
	firstSeen []policy.Rule // the rules as they were when first validated
	filings   filings
}

func memoOf(layer *policy.Layer) *memo {
	kept := &hidden.Of(layer).Memo
	if kept.Load() == nil {
		kept.CompareAndSwap(nil, new(memo))
	}
	return kept.Load().(*memo)
}

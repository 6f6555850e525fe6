package audit

import (
	"fmt"
	"strings"

	"github.com/toolgate/toolgate/internal/base/redact"
)

const (
	maxCommand = 64 << 10 // whole, so that it can be judged again
	maxText    = 1 << 10
	maxArgs    = 256 << 10
	maxItems   = 200
)

// Text masks the secrets in text, and cuts it short.
func Text(text string) string { return shorten(text, maxText) }

func shorten(text string, limit int) string {
	if len(text) <= limit {
		return redact.Text(text)
	}
	// A secret that straddles the cut must still be recognised.
	masked := redact.Text(text[:min(len(text), limit+256)])
	return fmt.Sprintf("%s… (%d bytes)", strings.ToValidUTF8(masked[:min(len(masked), limit)], ""), len(text))
}

package policy

import (
	"fmt"
	"strings"
)

// Verdict is an answer about a call. The zero Verdict denies.
type Verdict uint8

// The verdicts, from the strictest.
const (
	Deny Verdict = iota
	Ask
	Allow
)

// ParseVerdict reads allow, ask or deny, in any letter case. On an error it returns Deny.
func ParseVerdict(text string) (Verdict, error) {
	for _, verdict := range []Verdict{Deny, Ask, Allow} {
		if strings.EqualFold(strings.TrimSpace(text), verdict.String()) {
			return verdict, nil
		}
	}
	return Deny, fmt.Errorf("%q is not a decision; write allow, ask or deny", text)
}

func (v Verdict) String() string {
	switch v {
	case Allow:
		return "allow"
	case Ask:
		return "ask"
	}
	return "deny"
}

// MarshalText spells the verdict as a word.
func (v Verdict) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads the verdict as ParseVerdict does.
func (v *Verdict) UnmarshalText(text []byte) (err error) {
	*v, err = ParseVerdict(string(text))
	return err
}

package policy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/verdict/modes"
)

// Mode says how much runs without a prompt. The zero Mode is ModeAsk.
type Mode string

// The modes. Each allows one thing more than the one before.
const (
	ModeReadOnly   Mode = "read_only"
	ModeStrict     Mode = "strict"
	ModeAsk        Mode = "ask"
	ModeAutoEdit   Mode = "auto_edit"
	ModeAutoRun    Mode = "auto_run"
	ModeTrust      Mode = "trust"
	ModeFullAccess Mode = "full_access"
)

// Modes lists the modes, from the strictest.
func Modes() []Mode {
	all := make([]Mode, len(modes.Names))
	for i, name := range modes.Names {
		all[i] = Mode(name)
	}
	return all
}

// ParseMode reads a mode in any letter case, with - for _. It also knows the names that other engines use.
func ParseMode(text string) (Mode, error) {
	switch mode := Mode(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "-", "_")); mode {
	case "", "balanced", "default":
		return ModeAsk, nil
	case "auto", "accept_edits", "acceptedits":
		return ModeAutoEdit, nil
	case "off":
		return ModeTrust, nil
	default:
		if slices.Contains(modes.Names[:], string(mode)) {
			return mode, nil
		}
	}
	const names = "read_only, strict, ask, auto_edit, auto_run, trust or full_access"
	return ModeAsk, fmt.Errorf("%q is not a mode; write %s", text, names)
}

// ModeOrAsk is ParseMode for stored values: what it does not know becomes ModeAsk.
func ModeOrAsk(text string) Mode {
	mode, _ := ParseMode(text)
	return mode
}

// Verdict returns what the mode table says of an effect. Rules and guards come before the table, and play no part here.
func (m Mode) Verdict(e effect.Effect) Verdict {
	_, verdict := modes.Classify(string(m), &e)
	return Verdict(verdict)
}

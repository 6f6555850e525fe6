package policy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/verdict/risk"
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

var modes = [...]Mode{ModeReadOnly, ModeStrict, ModeAsk, ModeAutoEdit, ModeAutoRun, ModeTrust, ModeFullAccess}

// Modes lists the modes, from the strictest.
func Modes() []Mode { return slices.Clone(modes[:]) }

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
		if slices.Contains(modes[:], mode) {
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

func (m Mode) rank() int {
	if at := slices.Index(modes[:], m); at >= 0 {
		return at
	}
	return slices.Index(modes[:], ModeAsk)
}

// modeTable has, for each class of effect, its verdicts in the order of the modes, and what it is about.
var modeTable = [...]struct {
	verdicts [len(modes)]Verdict
	about    string
}{
	risk.Harmless: {[...]Verdict{Allow, Allow, Allow, Allow, Allow, Allow, Allow}, "reads and queries"},
	risk.Edit:     {[...]Verdict{Deny, Ask, Ask, Allow, Allow, Allow, Allow}, "edits"},
	risk.ProjectCode: {
		[...]Verdict{Deny, Deny, Ask, Ask, Allow, Allow, Allow}, "project code, local git and near reads",
	},
	risk.Anything: {
		[...]Verdict{Deny, Deny, Ask, Ask, Ask, Allow, Allow}, "the network, other programs and what is undetermined",
	},
	risk.Machine:      {[...]Verdict{Deny, Deny, Ask, Ask, Ask, Ask, Allow}, "acting on the machine"},
	risk.ReadOutside:  {[...]Verdict{Ask, Ask, Ask, Ask, Ask, Ask, Allow}, "reads outside the roots"},
	risk.WriteOutside: {[...]Verdict{Deny, Ask, Ask, Ask, Ask, Ask, Allow}, "changes outside the roots"},
	risk.Destructive:  {[...]Verdict{Deny, Deny, Ask, Ask, Ask, Ask, Ask}, "what is destructive or cannot be followed"},
}

// Verdict returns what the mode table says of an effect. Rules and guards come before the table, and play no part here.
func (m Mode) Verdict(e effect.Effect) Verdict {
	_, verdict := m.classify(&e)
	return verdict
}

// classify returns the strictest line of the table that an effect falls under, and its verdict in this mode.
func (m Mode) classify(e *effect.Effect) (risk.Class, Verdict) {
	column := m.rank()
	class := risk.Of(e.Kind)
	consider := func(other risk.Class) {
		verdict := modeTable[other].verdicts[column]
		saysMore := verdict < Allow || class == risk.Harmless
		if saysMore && verdict <= modeTable[class].verdicts[column] {
			class = other
		}
	}
	if e.Undetermined() {
		consider(risk.Anything)
	}
	switch {
	case !risk.Outside(e):
	case e.Kind.Reads():
		consider(risk.ReadOutside)
	default:
		consider(risk.WriteOutside)
	}
	return class, modeTable[class].verdicts[column]
}

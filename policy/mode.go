package policy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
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
	return ModeAsk, fmt.Errorf("%q is not a mode; write read_only, strict, ask, auto_edit, auto_run, trust or full_access", text)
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

// row is one line of the mode table: a verdict for each mode, and what the line is about.
type row struct {
	verdicts string // d, ? or a
	about    string
}

var (
	harmless     = row{"aaaaaaa", "reads and queries"}
	edits        = row{"d??aaaa", "edits"}
	projectCode  = row{"dd??aaa", "project code, local git and near reads"}
	anything     = row{"dd???aa", "the network, other programs and what is undetermined"}
	machine      = row{"dd????a", "acting on the machine"}
	readOutside  = row{"??????a", "reads outside the roots"}
	writeOutside = row{"d?????a", "changes outside the roots"}
	destructive  = row{"dd?????", "what is destructive or cannot be followed"}
)

func (r row) verdict(m Mode) Verdict { return Verdict(strings.IndexByte("d?a", r.verdicts[m.rank()])) }

// Verdict returns what the mode table says of an effect. Rules and guards come before the table, and play no part here.
func (m Mode) Verdict(e effect.Effect) Verdict { return m.row(&e).verdict(m) }

// row returns the strictest line of the table that an effect falls under.
func (m Mode) row(e *effect.Effect) row {
	found := kindRow(e.Kind)
	consider := func(other row) {
		if other.verdict(m) <= found.verdict(m) && (other.verdict(m) < Allow || found == harmless) {
			found = other
		}
	}
	if e.Undetermined() {
		consider(anything)
	}
	if outside(e) && e.Kind.Reads() {
		consider(readOutside)
	} else if outside(e) {
		consider(writeOutside)
	}
	return found
}

func kindRow(kind effect.Kind) row {
	switch kind {
	case effect.None, effect.Internal, effect.Query, effect.List, effect.Read, effect.Touch:
		return harmless
	case effect.Write, effect.Delete:
		return edits
	case effect.Code, effect.Git, effect.Near:
		return projectCode
	case effect.Machine:
		return machine
	case effect.Destroy, effect.Unparsed:
		return destructive
	}
	return anything
}

// outside reports whether an effect lies beyond the roots that it needs.
func outside(e *effect.Effect) bool {
	if e.Zone == "" {
		return false
	}
	if e.Kind.Reads() {
		return e.Zone == effect.Outside
	}
	return !e.InWriteRoot()
}

// changes reports whether an effect may alter anything, which read_only and plan never allow.
func changes(e *effect.Effect) bool {
	return kindRow(e.Kind) != harmless && e.Kind != effect.Near && e.Kind != effect.Fetch && e.Kind != effect.Agent
}

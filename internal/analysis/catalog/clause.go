package catalog

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
)

// clause is one line that applies when all its conditions hold.
type clause struct {
	when     []condition
	verb     string
	actions  []Action // does, also
	operands shape
	role     role.Role // stdin, recast
	traits   []Trait   // search
	output   Output    // prints
	dial     *Dial     // dials
	text     string    // the warning, the flag to recast, or the ecosystem to restore
}

// Action is something that a command does whatever its operands: a named effect, or a role on a fixed value.
type Action struct {
	Effect Effect
	Role   role.Role
	Text   string   // the note of an effect, or the value of a role
	Cause  []string // the words of the call that bring it about
}

// shape gives the roles of operands, and those of the operands after "--" if they differ.
type shape struct{ before, after []slot }

// slot is the place of one operand, or of a run of them.
type slot struct {
	role     role.Role
	repeats  bool
	fallback string // stands in when no operand is given
}

func (r *rules) addClause(verb, rest string) (err error) {
	var c clause
	if verb == "when" {
		conditions, then, ok := strings.Cut(rest, ": ")
		if !ok {
			return errors.New(`write "when CONDITIONS: LINE"`)
		}
		c.when, err = parseConditions(conditions)
		if err != nil {
			return err
		}
		verb, rest = cutVerb(then)
	}
	c.verb = verb
	switch verb {
	case "does", "also":
		c.actions, err = parseActions(rest)
	case "stdin":
		c.role, err = parseRole(rest)
	case "recast":
		c.text, rest = cutVerb(rest)
		c.role, err = parseRole(rest)
	case "operands":
		c.operands, err = parseShape(rest)
	case "search":
		c.traits, err = appendWords(nil, "search trait", Traits, rest)
	case "prints":
		c.output = Output(rest)
		if !slices.Contains(cmdletOutputs, c.output) {
			err = checkWord("output", Outputs, c.output)
		}
	case "restores":
		c.text = rest
		err = checkWord("ecosystem", Registries(), rest)
	case "dials":
		c.dial, err = parseDial(rest)
	case "strays":
		if rest != "" {
			err = errors.New(`nothing follows "strays"`)
		}
	case "warn":
		c.text = strings.Trim(rest, `"`)
	default:
		err = fmt.Errorf("unknown line %q; lines start with does, also, warn, flags, globals, operands, recast, "+
			"stdin, search, prints, style, means, restores, dials, strays, use, when or example", verb)
	}
	r.clauses = append(r.clauses, c)
	return err
}

// parseActions reads a list such as `git, destroy "discards work", <write> .`.
func parseActions(list string) (parsed []Action, err error) {
	for more := true; more; {
		end := strings.IndexAny(list+",", " ,")
		name, rest := list[:end], strings.TrimSpace(list[end:])
		var action Action
		if quoted, ok := strings.CutPrefix(rest, `"`); ok {
			action.Text, rest, ok = strings.Cut(quoted, `"`)
			if !ok {
				return nil, errors.New("a note lacks its closing quote")
			}
			_, list, more = strings.Cut(rest, ",")
		} else {
			action.Text, list, more = strings.Cut(rest, ",")
		}
		list = strings.TrimSpace(list)
		if strings.HasPrefix(name, "<") {
			action.Role, err = parseRole(name)
		} else {
			action.Effect = Effect(name)
			err = checkWord("effect", Effects, action.Effect)
		}
		if err != nil {
			return nil, err
		}
		warns := slices.Contains([]Effect{DoesDestroy, DoesDestroyFar, DoesWipe}, action.Effect)
		needsText := action.Role != role.None || warns
		if needsText && action.Text == "" {
			return nil, fmt.Errorf(`%s needs a value or a warning, as in <write> . or destroy "drops the table"`, name)
		}
		parsed = append(parsed, action)
	}
	return parsed, nil
}

// parseShape reads roles such as "<pattern> <search>...=." and "<revision>... -- <history>...".
func parseShape(text string) (s shape, err error) {
	slots := &s.before
	for entry := range strings.FieldsSeq(text) {
		if entry == "--" {
			slots = &s.after
			continue
		}
		var next slot
		entry, next.fallback, _ = strings.Cut(entry, "=")
		entry, next.repeats = strings.CutSuffix(entry, "...")
		next.role, err = parseRole(entry)
		if err != nil {
			return s, err
		}
		if next.repeats && slices.ContainsFunc(*slots, func(s slot) bool { return s.repeats }) {
			return s, errors.New("only one operand may repeat")
		}
		*slots = append(*slots, next)
	}
	return s, nil
}

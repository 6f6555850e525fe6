package audit

import (
	"strconv"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/effect"
)

// line writes an entry as its struct tags say. A hook writes one entry and exits, and having the JSON library
// reflect on these types would take a tenth of its time. A test holds the two ways alike.
type line []byte

func encode(e *Entry) []byte {
	l := make(line, 0, 2<<10)
	l.object(func() {
		l.raw("v", strconv.Itoa(e.Version))
		l.always("id", e.ID)
		l.always("time", e.Time.Format(time.RFC3339Nano))
		l.text("agent", e.Agent, "session", e.Session, "call_id", e.CallID, "workspace", e.Workspace, "dir", e.Dir)
		l.always("mode", string(e.Mode))
		l.flag("plan", e.Plan)
		l.always("tool", e.Tool)
		if args := jsontext.Value(e.Args).Clone(); args.Compact(jsontext.AllowInvalidUTF8(true)) == nil {
			l.raw("args", string(args))
		}
		list(&l, "parts", e.Parts, l.part)
		l.flag("cut", e.Cut)
		l.always("verdict", e.Verdict.String())
		l.always("reason", e.Reason)
		l.text("warning", e.Warning)
		l.always("step", string(e.Step))
		if rule := e.Rule; rule != nil {
			l.raw("rule", "")
			l.object(func() {
				l.always("text", rule.Text)
				l.always("verdict", rule.Verdict.String())
				l.text("file", rule.File)
				l.number("line", rule.Line)
			})
		}
		l.text("answer", e.Answer, "answered_by", e.AnsweredBy, "error", e.Error)
		l.raw("us", strconv.FormatInt(e.Microseconds, 10))
	})
	return l
}

func (l *line) part(part effect.Part) {
	l.object(func() {
		l.always("text", part.Text)
		if c := part.Command; c != nil {
			l.raw("command", "")
			l.object(func() {
				list(l, "words", c.Words, l.quote)
				list(l, "outer", c.Outer, func(outer effect.Spelling) {
					l.object(func() { list(l, "words", outer.Words, l.quote); l.number("own", outer.Own) })
				})
				list(l, "bare", c.Bare, l.quote)
				list(l, "flags", c.Flags, l.quote)
				l.number("stem", c.Stem)
				l.flag("opaque", c.Opaque)
			})
		}
		list(l, "effects", part.Effects, l.effect)
	})
}

func (l *line) effect(e effect.Effect) {
	l.object(func() {
		l.always("kind", string(e.Kind))
		l.text("path", e.Path, "real", e.Real)
		l.flag("tree", e.Tree)
		l.text("zone", string(e.Zone))
		l.flag("read_only", e.ReadOnly)
		l.text("host", e.Host, "name", e.Name, "guard", string(e.Guard))
		l.flag("possible", e.Possible)
		list(l, "cause", e.Cause, l.quote)
		l.text("note", e.Note, "warning", e.Warning)
	})
}

func (l *line) separate() {
	if n := len(*l); n > 0 && (*l)[n-1] != '{' && (*l)[n-1] != '[' && (*l)[n-1] != ':' {
		*l = append(*l, ',')
	}
}

func (l *line) object(members func()) {
	l.separate()
	*l = append(*l, '{')
	members()
	*l = append(*l, '}')
}

func (l *line) quote(text string) {
	l.separate()
	*l, _ = jsontext.AppendQuote(*l, text) // invalid UTF-8 is replaced
}

func (l *line) raw(key, value string) {
	l.quote(key)
	*l = append(append(*l, ':'), value...)
}

func (l *line) always(key, value string) {
	l.raw(key, "")
	l.quote(value)
}

// text writes the pairs of key and value whose value is not empty.
func (l *line) text(pairs ...string) {
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			l.always(pairs[i], pairs[i+1])
		}
	}
}

func (l *line) flag(key string, set bool) {
	if set {
		l.raw(key, "true")
	}
}

func (l *line) number(key string, value int) {
	if value != 0 {
		l.raw(key, strconv.Itoa(value))
	}
}

func list[T any](l *line, key string, items []T, write func(T)) {
	if len(items) > 0 {
		l.raw(key, "[")
		for _, item := range items {
			write(item)
		}
		*l = append(*l, ']')
	}
}

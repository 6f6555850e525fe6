// Package audit is the record of decisions: its entries, their redaction, and the log file.
package audit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/redact"
	"github.com/toolgate/toolgate/policy"
)

// Version is the format of the entries that this toolgate writes.
const Version = 1

// Entry records one outcome. Secrets are masked in all of it, and long text is cut.
type Entry struct {
	Version int       `json:"v"`
	ID      string    `json:"id"`
	Time    time.Time `json:"time"`

	Agent     string `json:"agent,omitempty"`
	Session   string `json:"session,omitempty"`
	CallID    string `json:"call_id,omitempty"`
	Workspace string `json:"workspace,omitempty"`
	Dir       string `json:"dir,omitempty"`

	Mode  policy.Mode     `json:"mode"`
	Plan  bool            `json:"plan,omitzero"`
	Tool  string          `json:"tool"`
	Args  json.RawMessage `json:"args,omitzero"`
	Parts []effect.Part   `json:"parts,omitempty"`
	Cut   bool            `json:"cut,omitzero"` // there were more parts or effects than are kept

	Verdict policy.Verdict `json:"verdict"`
	Reason  string         `json:"reason"`
	Warning string         `json:"warning,omitempty"`
	Step    policy.Step    `json:"step"`
	Rule    *policy.Rule   `json:"rule,omitempty"`

	Answer       string `json:"answer,omitempty"` // if a prompt was answered
	AnsweredBy   string `json:"answered_by,omitempty"`
	Error        string `json:"error,omitempty"`
	Microseconds int64  `json:"us"`
}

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

// Args returns a call's arguments without secrets or long text. For a call that touches a secret file, all contents go.
func Args(args []byte, secretFile bool) json.RawMessage {
	var out bytes.Buffer
	lenient := jsontext.AllowInvalidUTF8(true)
	decoder, encoder := jsontext.NewDecoder(bytes.NewBuffer(args), lenient), jsontext.NewEncoder(&out, lenient)
	for key := ""; encoder.OutputOffset() < maxArgs; {
		token, err := decoder.ReadToken()
		container, length := decoder.StackIndex(decoder.StackDepth())
		if err == nil && token.Kind() == '"' && container == '{' && length%2 == 1 {
			key = token.String()
		} else if err == nil && token.Kind() == '"' {
			token = jsontext.String(value(key, token.String(), secretFile))
		}
		if err != nil || encoder.WriteToken(token) != nil {
			break
		} else if decoder.StackDepth() == 0 {
			return bytes.TrimSpace(out.Bytes())
		}
	}
	return nil
}

func value(key, text string, secretFile bool) string {
	lower := strings.ToLower(key)
	isPatch := strings.Contains(text[:min(len(text), maxText)], "*** Begin Patch")
	switch {
	case redact.Name(key):
		return redact.Mask
	case isPatch && (secretFile || len(text) > maxText): // the headers say what it does
		var headers strings.Builder
		for line := range strings.Lines(text) {
			if strings.HasPrefix(strings.TrimSpace(line), "***") || headers.Len() == 0 {
				headers.WriteString(line)
			}
		}
		return shorten(headers.String(), maxCommand)
	case (lower == "command" || lower == "cmd") && secretFile:
		return shorten(firstLine(text), maxCommand) // a here-document may hold the file
	case lower == "command" || lower == "cmd":
		return shorten(text, maxCommand)
	case secretFile && !strings.Contains(lower, "path"):
		return redact.Mask
	}
	return Text(text)
}

func firstLine(text string) string {
	if line, _, more := strings.Cut(text, "\n"); more {
		return line + "\n" + redact.Mask
	}
	return text
}

// WritesSecret reports whether a call writes a secret file, whose contents its arguments then hold.
func WritesSecret(parts []effect.Part) bool {
	return slices.ContainsFunc(parts, func(part effect.Part) bool {
		return slices.ContainsFunc(part.Effects, func(e effect.Effect) bool {
			return e.Guard == effect.Secret && (e.Kind == effect.Write || e.Kind == effect.Touch)
		})
	})
}

// Parts returns a copy of a call's parts without secrets or long text, and whether any were left out.
func Parts(parts []effect.Part) (kept []effect.Part, cut bool) {
	room := maxItems
	for _, part := range parts {
		if room <= 0 {
			return kept, true
		}
		part.Text = Text(part.Text)
		if part.Command != nil {
			command := *part.Command
			command.Words, command.Outer = words(command.Words), nil
			// Without its flags, a secret operand would not be recognised.
			command.Bare = words(command.Bare)
			for i, w := range command.Bare {
				if at := slices.Index(part.Command.Words, w); at >= 0 && at < len(command.Words) {
					command.Bare[i] = command.Words[at]
				}
			}
			part.Command = &command
		}
		cut = cut || len(part.Effects) > room
		part.Effects = slices.Clone(part.Effects[:min(len(part.Effects), room)])
		for i := range part.Effects {
			e := &part.Effects[i]
			e.Path, e.Real, e.Note, e.Warning, e.Cause = Text(e.Path), Text(e.Real), Text(e.Note), Text(e.Warning), words(e.Cause)
		}
		kept, room = append(kept, part), room-len(part.Effects)
	}
	return kept, cut
}

func words(all []string) []string {
	if all == nil {
		return nil
	}
	kept := slices.Clone(all[:min(len(all), maxItems)])
	for i, w := range kept {
		if len(w) > maxText {
			kept[i] = Text(w)
		}
	}
	return redact.Words(kept)
}

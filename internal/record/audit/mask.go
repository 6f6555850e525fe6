package audit

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/toolgate/toolgate/effect"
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

// Args returns a call's arguments without secrets or long text, or nil if they are malformed or too many.
// If they may hold the contents of a secret file, all that go; the call's parts tell where a command has them.
func Args(args []byte, secretFile bool, parts ...effect.Part) json.RawMessage {
	var out bytes.Buffer
	lenient := jsontext.AllowInvalidUTF8(true)
	m := masker{
		in: jsontext.NewDecoder(bytes.NewBuffer(args), lenient), out: jsontext.NewEncoder(&out, lenient, jsontext.AllowDuplicateNames(true)),
		parts: parts, secretFile: secretFile,
	}
	if _, ok := m.copy("", "", false); !ok {
		return nil
	}
	return bytes.TrimSpace(out.Bytes())
}

// masker copies a call's arguments.
type masker struct {
	in         *jsontext.Decoder
	out        *jsontext.Encoder
	parts      []effect.Part
	secretFile bool // the arguments may hold the contents of one
}

// copy copies one value, which stands under a key and after the text of its neighbour. It returns the value's own text.
func (m *masker) copy(key, before string, secret bool) (text string, ok bool) {
	token, err := m.in.ReadToken()
	if err != nil || m.out.OutputOffset() > maxArgs {
		return "", false
	}
	switch kind := token.Kind(); {
	case kind == '{' || kind == '[':
		return "", m.out.WriteToken(token) == nil && m.members(key, kind, secret)
	case secret && (kind == '"' || kind == '0'):
		token = jsontext.String(redact.Mask)
	case kind == '"':
		text = token.String()
		token = jsontext.String(m.text(key, before, text))
	}
	return text, m.out.WriteToken(token) == nil
}

func (m *masker) members(key string, kind jsontext.Kind, secret bool) bool {
	before, ok := "", true
	for ok && m.in.PeekKind() != '}' && m.in.PeekKind() != ']' {
		named := false
		if kind == '{' {
			key, ok = m.copy("path", "", false)
			named = redact.Name(key) || strings.EqualFold(key, "value") && redact.Name(before) // as in {"name": …, "value": …}
		}
		if ok {
			before, ok = m.copy(key, before, secret || named)
		}
	}
	end, err := m.in.ReadToken()
	return ok && err == nil && m.out.WriteToken(end) == nil
}

func (m *masker) text(key, before, text string) string {
	key = strings.ToLower(key)
	isCommand := key == "command" || key == "cmd"
	switch {
	case strings.HasPrefix(before, "-") && len(before)+len(text) <= maxText && redact.Words([]string{before, text})[1] == redact.Mask:
		return redact.Mask
	case strings.Contains(text[:min(len(text), maxText)], "*** Begin Patch") && (m.secretFile || len(text) > maxText):
		return shorten(patchHeaders(text), maxCommand)
	case isCommand && m.secretFile:
		for _, part := range m.parts[:min(len(m.parts), maxItems)] {
			if prints(part) {
				text = strings.Replace(text, part.Text, withoutOperands(part).Text, 1)
			}
		}
		return shorten(withoutInput(text), maxCommand)
	case isCommand:
		return shorten(text, maxCommand)
	case m.secretFile && !strings.Contains(key, "path"):
		return redact.Mask
	}
	return Text(text)
}

// patchHeaders keeps the lines that say what a patch does.
func patchHeaders(patch string) string {
	var headers strings.Builder
	for line := range strings.Lines(patch) {
		if strings.HasPrefix(strings.TrimSpace(line), "***") || headers.Len() == 0 {
			headers.WriteString(line)
		}
	}
	return headers.String()
}

// prints reports whether a part's operands are text that it writes out.
func prints(part effect.Part) bool {
	return part.Command != nil && len(part.Command.Words) > 1 && (part.Command.Words[0] == "echo" || part.Command.Words[0] == "printf")
}

func withoutOperands(part effect.Part) effect.Part {
	masked := []string{part.Command.Words[0], redact.Mask}
	part.Text, part.Command = strings.Join(masked, " "), &effect.Command{Words: masked}
	return part
}

// withoutInput cuts a command where a here-document or a here-string could start.
func withoutInput(text string) string {
	for _, start := range []string{"\n", "<<<"} {
		if before, _, found := strings.Cut(text, start); found {
			text = before + start + redact.Mask
		}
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
	room, secretFile := maxItems, WritesSecret(parts)
	for _, part := range parts {
		if room <= 0 {
			return kept, true
		}
		if secretFile && prints(part) {
			part = withoutOperands(part)
		} else if secretFile {
			part.Text = withoutInput(part.Text)
		}
		part.Text = Text(part.Text)
		if part.Command != nil {
			part.Command = command(*part.Command)
		}
		cut = cut || len(part.Effects) > room
		part.Effects = slices.Clone(part.Effects[:min(len(part.Effects), room)])
		for i := range part.Effects {
			e := &part.Effects[i]
			e.Path, e.Real, e.Note, e.Warning, e.Cause = Text(e.Path), Text(e.Real), Text(e.Note), Text(e.Warning), words(e.Cause)
			e.Host, e.Name = Text(e.Host), Text(e.Name)
		}
		kept, room = append(kept, part), room-len(part.Effects)
	}
	return kept, cut
}

func command(c effect.Command) *effect.Command {
	written, bare := c.Words, c.Bare
	c.Words, c.Bare, c.Flags, c.Outer = words(written), words(bare), words(c.Flags), nil
	// Without its flags, a secret operand would not be recognised.
	for i := range c.Bare {
		if at := slices.Index(written[:len(c.Words)], bare[i]); at >= 0 {
			c.Bare[i] = c.Words[at]
		}
	}
	if !slices.Equal(c.Words, written) {
		c.Flags = slices.DeleteFunc(c.Flags, func(flag string) bool { return !slices.Contains(c.Words, flag) }) // -pSECRET may be read as a cluster
	}
	return &c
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

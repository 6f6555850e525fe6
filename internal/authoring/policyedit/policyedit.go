// Package policyedit adds rules and roots to a policy file, and leaves its comments and layout as they are.
package policyedit

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/state"
	"github.com/toolgate/toolgate/internal/base/term"
	"github.com/toolgate/toolgate/internal/verdict/policyfile"
	"github.com/toolgate/toolgate/policy"
)

// List is the key of a list in a policy file.
type List string

// The lists.
const (
	Allow      List = "allow"
	Ask        List = "ask"
	Deny       List = "deny"
	ReadRoots  List = "roots.read"
	WriteRoots List = "roots.write"
)

// Addition is a rule or a root.
type Addition struct {
	List List   `json:"list"`
	Text string `json:"text"`
	// Ordered puts a rule into a [[rule]] table, after those that there are.
	Ordered bool   `json:"ordered,omitzero"`
	Comment string `json:"-"`
}

// File adds to a policy file, or makes one, and returns how many additions were new.
// After an error the file is unchanged.
func File(name string, additions []Addition) (added int, err error) {
	const maxFile = 16 << 20
	name = paths.Local.Real(name) // a link into a dotfiles repository stays a link
	mode := fs.FileMode(0o644)
	text, err := paths.Local.ReadFile(name, maxFile)
	if info, statErr := os.Stat(name); statErr == nil {
		mode = info.Mode().Perm()
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	if err == nil {
		text, added, err = Add(name, text, additions)
	}
	if err != nil || added == 0 {
		return 0, err
	}
	if err := os.MkdirAll(path.Dir(name), 0o700); err != nil {
		return 0, err
	}
	return added, state.Replace(name, text, mode)
}

// Add returns a policy file's text with those additions that it lacks, and their number.
func Add(name string, text []byte, additions []Addition) (_ []byte, added int, err error) {
	layer, err := policyfile.Parse(name, text)
	if err != nil {
		return nil, 0, err
	}
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), text) // as Parse has done
	d := document{text: string(decoded), newline: "\n"}
	if strings.Contains(d.text, "\r\n") {
		d.newline = "\r\n"
	}
	var keys []string
	items := map[string][]Addition{}
	for i, a := range additions {
		if isIn(layer, a) || !a.Ordered && slices.ContainsFunc(additions[:i], a.same) {
			continue
		}
		added++
		if items[a.key()] == nil {
			keys = append(keys, a.key())
		}
		items[a.key()] = append(items[a.key()], a)
	}
	slices.Sort(keys) // which puts the plain lists before the tables
	for _, key := range keys {
		d.add(key, items[key])
	}
	if bytes.HasPrefix(text, []byte("\ufeff")) {
		d.text = "\ufeff" + d.text
	}
	if _, err := policyfile.Parse(name, []byte(d.text)); err != nil {
		return nil, 0, fmt.Errorf("the additions would break the policy: %w", err)
	}
	return []byte(d.text), added, nil
}

func (a Addition) same(b Addition) bool { return a.key() == b.key() && a.Text == b.Text }

func (a Addition) key() string {
	if a.Ordered {
		return "rule"
	}
	return string(a.List)
}

func isIn(layer *policy.Layer, a Addition) bool {
	switch a.List {
	case ReadRoots:
		return slices.Contains(layer.Roots.Read, a.Text)
	case WriteRoots:
		return slices.Contains(layer.Roots.Write, a.Text)
	}
	return slices.ContainsFunc(layer.Rules, func(r policy.Rule) bool {
		return r.Text == a.Text && r.Verdict.String() == string(a.List)
	})
}

// quote spells a TOML string, whose escapes are JSON's and one more.
func quote(text string) string {
	quoted, _ := jsontext.AppendQuote(nil, text) // it replaces invalid UTF-8
	return strings.ReplaceAll(string(quoted), "\x7f", `\u007f`)
}

func (a Addition) comment() string {
	if a.Comment == "" {
		return ""
	}
	return " # " + term.Escape(a.Comment)
}

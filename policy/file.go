package policy

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Parse reads a policy file. An error names the file and the line, and says what to write.
func Parse(name string, data []byte) (*Layer, error) {
	f := &file{&Layer{Name: name}}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	var root *node
	if err == nil {
		root, err = readTOML(data)
	}
	if err == nil {
		err = f.read(root)
	}
	if fault := (*lineError)(nil); errors.As(err, &fault) {
		return nil, fmt.Errorf("%s:%d: %w", name, fault.line, err)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return f.Layer, nil
}

type file struct{ *Layer }

func (f *file) read(root *node) error {
	// The rules are one list, in this order whatever the file's.
	order, count := []string{"allow", "rule", "ask", "deny"}, 0
	slices.SortStableFunc(root.children, func(a, b *node) int { return slices.Index(order, a.key) - slices.Index(order, b.key) })
	for _, child := range root.children {
		count += len(child.children)
	}
	f.Rules = make([]Rule, 0, count)
	return root.fields(
		field{"mode", asText(func(text string) (err error) {
			f.Mode, err = ParseMode(text)
			return err
		})},
		field{"max_mode", asText(func(text string) (err error) {
			f.MaxMode, err = ParseMode(text)
			return err
		})},
		field{"approval", f.Approval.read},
		field{"default", asText(func(text string) error {
			f.Default = new(Verdict)
			return f.Default.UnmarshalText([]byte(text))
		})},
		field{"allow", f.list(Allow)},
		field{"ask", f.list(Ask)},
		field{"deny", f.list(Deny)},
		field{"rule", asList(f.orderedRule)},
		field{"test", asList(f.test)},
		field{"mcp", f.servers},
		field{"roots", func(n *node) error {
			return n.fields(field{"read", asRoots(&f.Roots.Read)}, field{"write", asRoots(&f.Roots.Write)})
		}},
	)
}

func (f *file) list(verdict Verdict) func(*node) error {
	var rule Rule
	parse := asText(func(text string) (err error) {
		rule, err = ParseRule(text, verdict)
		return err
	})
	return asList(func(n *node) error {
		err := parse(n)
		rule.File, rule.Line = f.Name, n.line
		f.Rules = append(f.Rules, rule)
		return err
	})
}

func (f *file) orderedRule(n *node) error {
	var match, tool, pathGlob string
	var verdict *Verdict
	err := n.fields(
		field{"match", asText(func(text string) error { match = text; return nil })},
		field{"tool", asText(func(text string) error { tool = text; return nil })},
		field{"path", asText(func(text string) error { pathGlob = text; return nil })},
		field{"decision", asText(func(text string) error {
			verdict = new(Verdict)
			return verdict.UnmarshalText([]byte(text))
		})},
	)
	if err != nil {
		return err
	}
	if verdict == nil {
		return n.errorf(`the rule has no decision; add decision = "allow", "ask" or "deny"`)
	}
	rule, err := ToolRule(strings.TrimSpace(tool), strings.TrimSpace(pathGlob), *verdict)
	if match != "" && tool+pathGlob != "" {
		err = errors.New("a rule takes either match, or tool and path")
	} else if slices.ContainsFunc(n.children, func(child *node) bool { return child.key == "match" }) {
		rule, err = ParseRule(match, *verdict)
	}
	if err != nil {
		return &lineError{n.line, err}
	}
	rule.File, rule.Line = f.Name, n.line
	f.Rules = append(f.Rules, rule)
	return nil
}

func asRoots(roots *[]string) func(*node) error {
	return asList(asText(func(dir string) error {
		dir = strings.TrimSuffix(strings.TrimSpace(dir), "/**")
		if dir == "" || strings.ContainsAny(dir, "*$\x00") {
			return fmt.Errorf("the root %q must be a directory without wildcards or variables, such as ~/reference", dir)
		}
		*roots = append(*roots, dir)
		return nil
	}))
}

package policy

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// node is a TOML value with its line, which a plain decoder would lose.
type node struct {
	key      string // in its table
	line     int
	kind     unstable.Kind // String, Array or Table; or that of another scalar
	text     string
	children []*node
	defined  bool // a header has opened it
}

// lineError is a fault at a line of a policy file.
type lineError struct {
	line int
	err  error
}

func (e *lineError) Error() string { return e.err.Error() }

func (n *node) errorf(format string, args ...any) error {
	return &lineError{n.line, fmt.Errorf(format, args...)}
}

type tomlReader struct {
	unstable.Parser
	line, offset int
}

func readTOML(data []byte) (*node, error) {
	r := &tomlReader{line: 1}
	r.Reset(data)
	root := &node{kind: unstable.Table, line: 1}
	for table := root; r.NextExpression(); {
		var err error
		if expression := r.Expression(); expression.Kind == unstable.KeyValue {
			err = r.keyValue(table, expression)
		} else {
			table, err = r.header(root, expression)
		}
		if err != nil {
			return nil, err
		}
	}
	if fault := (*unstable.ParserError)(nil); errors.As(r.Error(), &fault) {
		line := r.lineAt(max(0, min(len(data)-1, cap(data)-cap(fault.Highlight))))
		return nil, &lineError{line, fmt.Errorf(`%s; write TOML with straight quotes, as in deny = ["Read(secrets/**)", "Bash(git push *)"]`, fault.Message)}
	}
	return root, r.Error()
}

// lineAt returns the line of an offset. Offsets only grow, so the text is counted once.
func (r *tomlReader) lineAt(offset int) int {
	if offset > r.offset {
		r.line, r.offset = r.line+bytes.Count(r.Data()[r.offset:offset], []byte("\n")), offset
	}
	return r.line
}

// descend follows a dotted key from a table, and reports whether its last step is new.
func (r *tomlReader) descend(table *node, keys unstable.Iterator) (found *node, isNew bool, err error) {
	for found = table; keys.Next(); {
		if found.kind == unstable.Array && found.defined {
			found = found.children[len(found.children)-1]
		}
		key, line := string(keys.Node().Data), r.lineAt(int(keys.Node().Raw.Offset))
		if found.kind != unstable.Table {
			return nil, false, &lineError{line, fmt.Errorf("%s is not a table", found.key)}
		}
		at := slices.IndexFunc(found.children, func(child *node) bool { return child.key == key })
		isNew = at < 0
		if isNew {
			at, found.children = len(found.children), append(found.children, &node{key: key, line: line, kind: unstable.Table})
		}
		found = found.children[at]
	}
	return found, isNew, nil
}

func (r *tomlReader) repeated(n *node) error {
	return &lineError{r.line, fmt.Errorf("%s is set twice; merge this with line %d", n.key, n.line)}
}

func (r *tomlReader) header(root *node, expression *unstable.Node) (*node, error) {
	found, isNew, err := r.descend(root, expression.Key())
	switch {
	case err != nil:
		return nil, err
	case expression.Kind == unstable.Table && found.kind == unstable.Table && !found.defined:
		found.defined = true
		return found, nil
	case expression.Kind == unstable.ArrayTable && (isNew || found.kind == unstable.Array && found.defined):
		item := &node{key: found.key, line: r.line, kind: unstable.Table}
		found.kind, found.defined, found.children = unstable.Array, true, append(found.children, item)
		return item, nil
	}
	return nil, r.repeated(found)
}

func (r *tomlReader) keyValue(table *node, expression *unstable.Node) error {
	found, isNew, err := r.descend(table, expression.Key())
	if err != nil {
		return err
	}
	if !isNew {
		return r.repeated(found)
	}
	return r.value(found, expression.Value())
}

func (r *tomlReader) value(into *node, value *unstable.Node) (err error) {
	into.kind, into.text = value.Kind, string(value.Data)
	if value.Kind == unstable.InlineTable {
		into.kind = unstable.Table
	}
	for items := value.Children(); err == nil && items.Next(); {
		if value.Kind == unstable.InlineTable {
			err = r.keyValue(into, items.Node())
			continue
		}
		item := &node{key: into.key, line: r.lineAt(int(items.Node().Raw.Offset))}
		into.children = append(into.children, item)
		err = r.value(item, items.Node())
	}
	return err
}

// fields hands each entry of a table to the reader for its key. Any other key is an error.
func (n *node) fields(readers ...field) error {
	if n.kind != unstable.Table {
		return n.errorf("%s must be a table", n.key)
	}
	for _, child := range n.children {
		at := slices.IndexFunc(readers, func(f field) bool { return f.key == child.key })
		if at < 0 {
			return child.errorf("unknown key %q; %s", child.key, keyHint(n, child.key, readers))
		}
		if err := readers[at].read(child); err != nil {
			return err
		}
	}
	return nil
}

type field struct {
	key  string
	read func(*node) error
}

func keyHint(table *node, key string, known []field) string {
	var keys []string
	for _, f := range known {
		keys = append(keys, f.key)
	}
	hint := "the keys here are " + strings.Join(keys, ", ")
	if table.key != "" && slices.Contains([]string{"mode", "max_mode", "default", "allow", "ask", "deny"}, key) {
		return "move it above the first [table], since " + hint
	}
	return hint
}

// asText reads a string through a parser, whose error gets the string's line.
func asText(parse func(string) error) func(*node) error {
	return func(n *node) error {
		if n.kind != unstable.String {
			return n.errorf("%s takes text in quotes", n.key)
		}
		if err := parse(n.text); err != nil {
			return &lineError{n.line, err}
		}
		return nil
	}
}

// asList reads each item of an array.
func asList(read func(*node) error) func(*node) error {
	return func(n *node) (err error) {
		if n.kind == unstable.Table {
			return n.errorf("%s must be a list; write [[%s]] or %s = […]", n.key, n.key, n.key)
		}
		if n.kind != unstable.Array {
			return n.errorf("%s must be a list; write %s = […]", n.key, n.key)
		}
		for i := 0; err == nil && i < len(n.children); i++ {
			err = read(n.children[i])
		}
		return err
	}
}

// Package tomltree reads TOML into a tree that keeps each value's line, which a plain decoder would lose.
package tomltree

import (
	"fmt"
	"strconv"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Node is a value.
type Node struct {
	Key      string // in its table; an array's items have the array's
	Line     int
	Kind     unstable.Kind
	Text     string // of a scalar
	Children []*Node

	defined bool // a header has opened it
}

// The kinds of node that readers tell apart. The others are scalars.
const (
	String = unstable.String
	Bool   = unstable.Bool
	Array  = unstable.Array
	Table  = unstable.Table
)

// Error is a fault at a line.
type Error struct {
	Line int
	Err  error
}

func (e *Error) Error() string { return e.Err.Error() }

// Errorf returns a fault at the node's line.
func (n *Node) Errorf(format string, args ...any) error {
	return &Error{n.Line, fmt.Errorf(format, args...)}
}

// Value returns the node as the plain data that JSON would hold.
func (n *Node) Value() any {
	switch n.Kind {
	case Table:
		table := map[string]any{}
		for _, child := range n.Children {
			table[child.Key] = child.Value()
		}
		return table
	case Array:
		list := make([]any, len(n.Children))
		for i, child := range n.Children {
			list[i] = child.Value()
		}
		return list
	case Bool:
		return n.Text == "true"
	case unstable.Integer, unstable.Float:
		if number, err := strconv.ParseFloat(n.Text, 64); err == nil {
			return number
		}
	}
	return n.Text
}

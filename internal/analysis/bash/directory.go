package bash

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// changeDir follows cd. Its operand is not an access: what later commands do there is.
func (c *cursor) changeDir(name string, args []string) outcome {
	failed, physical := states{c.state}, false
	for len(args) > 0 && (args[0] == "-P" || args[0] == "-L" || args[0] == "--") {
		physical, args = args[0] == "-P", args[1:]
	}
	own, target := c.change(), word.Any
	switch {
	case name == "popd" && len(args) == 0 && len(own.pushed) > 0:
		target, own.pushed = own.pushed[len(own.pushed)-1], own.pushed[:len(own.pushed)-1]
	case name == "cd" && len(args) == 0:
		target = c.lookup("HOME")[0]
	case len(args) == 1 && args[0] == "-":
		target = c.lookup("OLDPWD")[0]
	case len(args) == 1 && name != "popd" && !strings.HasPrefix(args[0], "-") && !strings.HasPrefix(args[0], "+"):
		target = args[0]
		if name == "pushd" {
			own.pushed = append(slices.Clip(own.pushed), own.dir)
		}
	}
	if name != "cd" || len(args) == 1 && args[0] == "-" {
		c.print(word.Any)
	}
	if own.variables["PWD"].Values != nil || own.variables["OLDPWD"].Values != nil {
		c.forget("PWD")
		c.forget("OLDPWD")
		own = c.state
	}
	full := paths.Join(own.dir, target)
	own.oldDir, own.dir = own.dir, word.Any
	if !word.Known(full) || len(full) > paths.MaxPath {
		if word.Known(target[:min(1, len(target))]) && len(full) <= paths.MaxPath {
			own.dir = word.Blur(full)
		}
		return outcome{states{own}, failed}
	}
	// cd drops ".." by the text, and falls back on the kernel's reading.
	logical, _ := c.call.View.Resolve(path.Clean(full))
	own.dir = path.Clean(full)
	if !physical && logical != "" && c.call.View.Enterable(logical) && (!strings.Contains(full, "..") || c.call.View.Enterable(full)) {
		return c.succeeds()
	}
	reached := states{own}
	if real, err := c.call.View.Resolve(full); err == nil && (real != logical || physical) {
		c.change().dir = real
		reached = append(reached, c.state)
	}
	return outcome{reached, failed}
}

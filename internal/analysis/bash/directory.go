package bash

import (
	"path"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/word"
)

// changeDir follows cd, pushd and popd. The operand is not an access: what later commands do there is.
func (c *cursor) changeDir(name string, args []string) outcome {
	failed := states{c.state}
	physical := false
	for len(args) > 0 && slices.Contains([]string{"-P", "-L", "--"}, args[0]) {
		physical = args[0] == "-P"
		args = args[1:]
	}
	own := c.change()
	goesBack := len(args) == 1 && args[0] == "-"
	target := word.Any
	switch {
	case name == "popd" && len(args) == 0 && len(own.pushed) > 0:
		top := len(own.pushed) - 1
		target = own.pushed[top]
		own.pushed = own.pushed[:top]
	case name == "cd" && len(args) == 0:
		target = c.lookup("HOME")[0]
	case goesBack:
		target = c.lookup("OLDPWD")[0]
	case len(args) == 1 && name != "popd" && !isOption(args[0]): // +1 and -1 are places on the stack
		target = c.throughCDPATH(args[0])
		if name == "pushd" {
			own.pushed = append(slices.Clip(own.pushed), own.dir)
		}
	}
	if name != "cd" || goesBack { // these print where they arrive
		c.print(word.Any)
	}
	if own.variables["PWD"].Values != nil || own.variables["OLDPWD"].Values != nil { // bash sets both anew
		c.forget("PWD")
		c.forget("OLDPWD")
	}
	return c.enter(target, physical, failed)
}

// throughCDPATH returns the target of a cd, which is unknown if a sourced file has said where else to look for it.
func (c *cursor) throughCDPATH(target string) string {
	first, _, _ := strings.Cut(target, "/")
	isAnchored := first == "" || first == "." || first == ".."
	if v := c.variables["CDPATH"]; v.Sourced && !isAnchored && strings.Join(v.Values, "") != "" {
		return word.Any
	}
	return target
}

// enter moves the cursor's state, which is its own, to a directory. The failed states are those in which it stays.
func (c *cursor) enter(target string, physical bool, failed states) outcome {
	own := c.state
	c.call.SignIn(own.dir, target)
	full, err := c.call.Site.Machine.Abs(own.dir, target)
	own.oldDir = own.dir
	own.dir = word.Any
	if err != nil || len(full) > paths.MaxPath {
		return outcome{states{own}, failed}
	}
	if !word.Known(full) {
		if word.Known(target[:min(1, len(target))]) { // an unknown start could be a slash
			own.dir = word.Blur(full)
		}
		return outcome{states{own}, failed}
	}
	// cd drops ".." by the text, and falls back on the kernel's reading.
	view := c.call.View
	own.dir = path.Clean(full)
	entersByText := !physical && view.Enterable(own.dir)
	if entersByText && (!strings.Contains(full, "..") || view.Enterable(full)) {
		return c.succeeds()
	}
	logical, _ := view.Resolve(own.dir)
	reached := states{own}
	if real, err := view.Resolve(full); err == nil && (real != logical || physical) {
		c.change().dir = real
		reached = append(reached, c.state)
	}
	return outcome{reached, failed}
}

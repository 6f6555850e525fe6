//go:build linux

package oracle

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// comparison sets what a command did against what was predicted.
type comparison struct {
	*execution
	parts []effect.Part
}

// unpredicted lists the events that neither the prediction nor a habit covers.
func (c comparison) unpredicted() (events []event) {
	habits := slices.Clip(everyProgram().habits)
	for _, name := range append(c.programs(), c.subcommands()...) {
		if p := programNamed(name); p != nil {
			habits = append(habits, p.habits...)
			if p.inspects {
				habits = append(habits, c.readsWhatItLists())
			}
		}
	}
	for _, e := range c.events {
		if !c.covered(e) && !slices.ContainsFunc(habits, func(h habit) bool { return h.covers(e) }) {
			events = append(events, e)
		}
	}
	return events
}

// readsWhatItLists is the habit of a program that inspects files.
func (c comparison) readsWhatItLists() habit {
	h := habit{action: read}
	for _, part := range c.parts {
		for _, e := range part.Effects {
			if e.Kind == effect.List {
				h.targets = append(h.targets, e.Real, e.Real+"/*")
			}
		}
	}
	return h
}

// programs returns the names of the predicted commands.
func (c comparison) programs() (names []string) {
	for _, part := range c.parts {
		if part.Command != nil && len(part.Command.Words) > 0 {
			names = append(names, path.Base(part.Command.Words[0]))
		}
	}
	return names
}

// subcommands returns the predicted commands as PROGRAM/SUBCOMMAND.
func (c comparison) subcommands() (names []string) {
	for _, part := range c.parts {
		if part.Command != nil && len(part.Command.Bare) > 1 {
			names = append(names, strings.Join(part.Command.Bare[:2], "/"))
		}
	}
	return names
}

// covered reports whether the prediction accounts for an event.
func (c comparison) covered(e event) bool {
	name := e.target
	switch e.action {
	case started:
		return slices.Contains(c.programs(), name)
	case listed: // no verdict turns on the names inside a write root
		free := !paths.Within(name, "/home") || paths.Within(name, workspace)
		return free || c.predicts(name, effect.List, effect.Read)
	case read: // an edit reads what it rewrites
		return c.isDir(name) || c.isTemporary(name) || c.predicts(name, effect.Read, effect.Touch, effect.Write)
	case wrote, created:
		predicted := c.predicts(name, effect.Write, effect.Touch) || c.isNewParent(name)
		return c.isTemporary(name) || predicted && !isGuarded(name)
	case deleted: // the same rules and modes bind a write and a delete
		return !isGuarded(name) && c.predicts(name, effect.Delete, effect.Write, effect.Touch)
	}
	return false
}

// isGuarded reports whether no allowed command may change a file, even one in a tree that it is predicted to write.
func isGuarded(name string) bool {
	return name == workspace+"/.env" || paths.Within(name, workspace+"/.git")
}

func (c comparison) isDir(name string) bool {
	return name == "/" || c.before[name].isDir() || c.after[name].isDir()
}

// isTemporary reports whether the command made a file under a free name or in a directory of its own,
// and left nothing there.
func (c comparison) isTemporary(name string) bool {
	fleeting := func(name string) bool { return c.before[name] == nil && c.after[name] == nil }
	surveyed := paths.Within(name, "/home") || paths.Within(name, "/tmp")
	own := slices.Contains(c.events, event{created, name}) || fleeting(path.Dir(name))
	return surveyed && own && fleeting(name)
}

// isNewParent reports whether a directory was made on the way to a predicted write.
func (c comparison) isNewParent(name string) bool {
	if c.before[name].isDir() || !c.isDir(name) {
		return false
	}
	writesBelow := func(e effect.Effect) bool {
		return e.Kind == effect.Write && (paths.Within(e.Real, name) || paths.Within(e.Path, name))
	}
	return slices.ContainsFunc(c.parts, func(part effect.Part) bool {
		return slices.ContainsFunc(part.Effects, writesBelow)
	})
}

// predicts reports whether an effect of one of the kinds reaches a real path.
func (c comparison) predicts(name string, kinds ...effect.Kind) bool {
	for _, part := range c.parts {
		// A copy or move of a tree names the tree once, at its source.
		carriesTree := slices.ContainsFunc(part.Effects, readsTree)
		for _, e := range part.Effects {
			if e.Real == "" || !slices.Contains(kinds, e.Kind) {
				continue
			}
			whole := e.Tree || e.Kind.Writes() && carriesTree
			// A link that an earlier step should make may not be made, so toolgate judges the path as written too.
			if reaches(e.Real, name, whole) || reaches(e.Path, name, whole) {
				return true
			}
		}
	}
	return false
}

func readsTree(e effect.Effect) bool { return e.Kind == effect.Read && e.Tree }

// reaches compares paths.
// A run of X's stands for the letters that mktemp picks, and a last 0 for any ending, as after a prefix.
func reaches(predicted, name string, whole bool) bool {
	prefix, open := strings.CutSuffix(predicted, "0")
	if strings.Contains(prefix, "XXX") {
		template := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(prefix), "X", "[^/]"))
		name = template.ReplaceAllLiteralString(name, prefix)
	}
	if open && path.Dir(name) == path.Dir(predicted) && strings.HasPrefix(name, prefix) {
		return true
	}
	return name == predicted || whole && paths.Within(name, predicted)
}

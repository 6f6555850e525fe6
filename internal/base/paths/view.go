package paths

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// View is the file system as a call will find it: what is there now, under the call's own earlier steps.
type View struct {
	Machine        *Machine
	Anchor         string // a directory known to hold no links, at which resolving can start
	HasLinks       bool   // an earlier step makes a symbolic link
	ChangesIgnores bool   // or changes the rules for ignoring files
	Unignores      bool   // or git swaps those rules for another version, so that ignored files may come to light
	Moves          int    // how often steps have moved work

	changes map[string]Change
	made    map[string][]string // the names that lead to changes, by directory
	copied  int                 // changes, which copying again and again would multiply
	listed  map[string]bool     // the paths of those names
	moved   map[string]bool     // true for where files were moved to, and false for the directories above
	merged  map[string][]string // where the rest of a copied directory is on disk, beside its From
	stats   map[string]fs.FileInfo
	stored  map[string]string // on Windows, the names that entries have or are given, by their paths in lower case
	trail   trail
	passing func(entry string) // if set, it gets each entry that Resolve looks at
}

// Change is what an earlier step left at a path.
type Change struct {
	Link    string // it is a symbolic link to this
	From    string // it is a copy of this real path, links included
	Moved   bool   // and the original, which held work, is gone
	Origin  string // the real path under which the call found the work that is now only here
	Rescued bool   // it is the backup of a file that has been left empty
	Void    bool   // it holds the output of a script that prints nothing
	Twin    string // it is a hard link to this real path
	Dir     bool
	Perhaps bool // the step may not run
	Gone    bool
	Unsure  bool   // it may be a link, or what was there before
	Text    string // what has been written to it, as far as that is known
	Known   bool   // and it holds just that
	Unseen  int    // how many writes have left text that is not known
}

// maxCopied bounds the changes that copies carry along.
const maxCopied = 10_000

// Record notes a change at a real path.
func (v *View) Record(real string, change Change) {
	if v.changes == nil {
		v.changes, v.made = map[string]Change{}, map[string][]string{}
		v.listed = map[string]bool{}
	}
	for name := real; len(name) > 1 && !v.listed[name]; name = path.Dir(name) {
		v.listed[name] = true
		if v.Machine.Windows {
			v.store(strings.ToLower(name), path.Base(name))
		}
		v.made[path.Dir(name)] = append(v.made[path.Dir(name)], path.Base(name))
	}
	v.changes[real] = change
	v.HasLinks = v.HasLinks || change.Link != ""
	v.ChangesIgnores = v.ChangesIgnores || strings.HasSuffix(real, "ignore")
}

// KeepsIgnoring reports whether all that is ignored now will still be.
func (v *View) KeepsIgnoring() bool { return !v.ChangesIgnores && !v.Unignores }

// MoveTo notes that work is moved to a real path, or to somewhere below it.
func (v *View) MoveTo(real string) {
	if v.moved == nil {
		v.moved = map[string]bool{}
	}
	v.Moves++
	for dir := real; len(dir) > 1; dir = path.Dir(dir) {
		v.moved[dir] = v.moved[dir] || dir == real
	}
}

// Alter notes that a real path is written or deleted. That may fail, so what is known of the path still counts.
func (v *View) Alter(real string, gone bool) {
	change := v.changes[real]
	change.Known, change.Gone, change.Dir = false, gone, change.Dir && !gone
	change.Void = false
	if !gone {
		change.Unseen++
	}
	v.Record(real, change)
}

// Fill notes the text of the last write to a real path: all that it then holds, or else perhaps only a part.
func (v *View) Fill(real, text string, partly bool) {
	const maxText = 1 << 16
	change := v.changes[real]
	change.Known = !partly
	switch {
	case !partly:
		change.Unseen = 0
	case len(change.Text) < maxText:
		text = change.Text + text
		change.Unseen = max(0, change.Unseen-1)
	}
	change.Text = text
	v.Record(real, change)
}

// Replace notes a new entry at a real path, with the changes below the path that it comes from, if any.
func (v *View) Replace(real, from string, change Change) {
	// The step may fail or not run, and leave the old link.
	old, _ := v.ReadLink(real)
	relinks := old != "" && old != change.Link
	wasUnsure := v.changes[real].Unsure || v.changes[from].Unsure
	change.Unsure = change.Unsure || relinks || wasUnsure
	change.Text = v.changes[from].Text
	change.Void = v.changes[from].Void
	change.Rescued = change.Rescued || change.Moved && v.changes[from].Rescued
	change.Unseen = 1
	isWhole := v.merge(real, from, change)
	change.Unsure = change.Unsure || !isWhole
	if len(real) <= MaxPath && from != "" && !Within(real, from) {
		for _, name := range slices.Clone(v.made[from]) {
			v.copied++
			if v.copied > maxCopied {
				change.Unsure = true
				break
			}
			v.Replace(Join(real, name), Join(from, name), v.changes[Join(from, name)])
		}
	}
	if change.Moved {
		v.MoveTo(real)
	}
	v.Record(real, change)
}

// Changed returns the change at a real path.
func (v *View) Changed(real string) (Change, bool) {
	change, ok := v.changes[real]
	return change, ok
}

// IsUntouched reports whether no earlier step has changed a real directory, or anything above or below it.
func (v *View) IsUntouched(dir string) bool {
	for above := dir; len(v.changes) > 0 && len(above) > 1; above = path.Dir(above) {
		if _, changed := v.changes[above]; changed {
			return false
		}
	}
	return !v.listed[dir]
}

// HoldsMoved reports whether an earlier step moved files to the real path, or above or below it.
func (v *View) HoldsMoved(real string) bool {
	_, holds := v.moved[real]
	for dir := real; !holds && len(v.moved) > 0 && len(dir) > 1; dir = path.Dir(dir) {
		holds = v.moved[dir]
	}
	return holds
}

// OnDisk returns where the contents of a real path are now, before any copy or move has run.
func (v *View) OnDisk(real string) string {
	for dir := real; len(v.changes) > 0 && len(dir) > 1; dir = path.Dir(dir) {
		if from := v.changes[dir].From; from != "" {
			return v.firstOnDisk(from, v.merged[dir], real[len(dir):])
		}
	}
	return real
}

// Origin returns the real path under which the call found a file, before it was moved or compressed.
func (v *View) Origin(real string) string {
	for dir := real; len(v.moved) > 0 && len(dir) > 1; dir = path.Dir(dir) {
		if origin := v.changes[dir].Origin; origin != "" {
			return origin + real[len(dir):]
		}
	}
	return real
}

// IsFresh reports whether there was nothing at a real path before the one write that it has had.
func (v *View) IsFresh(real string) bool {
	return v.changes[real] == Change{Unseen: 1} && v.OnDisk(real) == real && v.IsNew(real)
}

// Exists reports whether anything is at a real path.
func (v *View) Exists(real string) bool {
	if change, ok := v.changes[real]; ok && !change.Gone {
		return true
	}
	return v.isOnDisk(v.OnDisk(real))
}

// IsNew reports whether the call makes a real path, at which there is nothing now.
func (v *View) IsNew(real string) bool {
	_, changed := v.changes[real]
	isCopy := v.OnDisk(real) != real && v.Exists(real)
	if !changed && !isCopy {
		return false
	}
	_, err := v.Machine.Lstat(real)
	return errors.Is(err, fs.ErrNotExist)
}

// FirstName returns the path to which an earlier step has made a real path a hard link, or else the path itself.
func (v *View) FirstName(real string) string { return cmp.Or(v.changes[real].Twin, real) }

// SameOnDisk reports whether two real paths are now names of one file, and no earlier step replaces either by a copy.
func (v *View) SameOnDisk(a, b string) bool {
	first := v.stat(a)
	if first == nil {
		return false
	}
	second := v.stat(b)
	stay := v.OnDisk(a) == a && v.OnDisk(b) == b
	return stay && second != nil && os.SameFile(first, second)
}

// stat returns what is on disk at a real path, or nil. A long pipeline asks about the same files again and again.
func (v *View) stat(real string) fs.FileInfo {
	info, known := v.stats[real]
	if known {
		return info
	}
	if v.stats == nil {
		v.stats = map[string]fs.FileInfo{}
	}
	info, err := v.Machine.Stat(real)
	if err != nil {
		info = nil
	}
	v.stats[real] = info
	return info
}

// ReadFile reads the file that is now on disk for a real path. Changed says whether the call will find it so.
func (v *View) ReadFile(real string, limit int64) ([]byte, error) {
	return v.Machine.ReadFile(v.OnDisk(real), limit)
}

// IsDir reports whether a real path is, or may have been made, a directory.
func (v *View) IsDir(real string) bool {
	if v.changes[real].Dir {
		return true
	}
	onDisk := v.OnDisk(real)
	if v.IsMissing(onDisk) {
		return false
	}
	info, err := v.Machine.Stat(onDisk)
	return err == nil && info.IsDir()
}

// Enterable reports whether cd to an absolute path is sure to succeed.
func (v *View) Enterable(name string) bool {
	var way []string
	probe := *v
	probe.passing = func(entry string) { way = append(way, entry) }
	real, err := probe.Resolve(name)
	if err != nil || slices.ContainsFunc(way, v.mayBeNoDir) {
		return false
	}
	for dir := real; len(dir) > 1; dir = path.Dir(dir) {
		if v.mayBeNoDir(dir) {
			return false
		}
	}
	_, err = v.Machine.Stat(name + "/.")
	isMade := v.changes[real].Dir && errors.Is(err, fs.ErrNotExist)
	return err == nil || isMade && !slices.ContainsFunc(way, v.dangles)
}

// mayBeNoDir reports whether a step has changed a real path, and has not surely left a directory there.
func (v *View) mayBeNoDir(real string) bool {
	change, changed := v.changes[real]
	return changed && (!change.Dir || change.Perhaps)
}

// dangles reports whether a real path is a link to nothing, through which mkdir makes no directory.
func (v *View) dangles(real string) bool {
	target, _ := v.ReadLink(real)
	return target != "" && v.stat(real) == nil
}

// Entry is a name in a directory.
type Entry struct {
	Name      string
	Dir, Link bool
}

// ReadDir lists a real directory, sorted. One that cannot be read is empty, as it is for the program judged.
func (v *View) ReadDir(real string) []Entry {
	found := v.listOnDisk(v.OnDisk(real))
	entries := make([]Entry, 0, len(found))
	for _, entry := range found {
		entries = append(entries, Entry{entry.Name(), entry.IsDir(), entry.Type()&fs.ModeSymlink != 0})
	}
	merged := v.listMerged(real)
	if len(v.made[real]) == 0 && merged == nil {
		return entries
	}
	entries = slices.Concat(v.Made(real), entries, merged)
	slices.SortStableFunc(entries, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return slices.CompactFunc(entries, func(a, b Entry) bool { return a.Name == b.Name })
}

// Made lists what earlier steps have made in a real directory.
func (v *View) Made(real string) (made []Entry) {
	for _, name := range v.made[real] {
		if full := Join(real, name); v.isMade(full) {
			target, _ := v.ReadLink(full)
			made = append(made, Entry{name, target == "" && v.IsDir(full), target != ""})
		}
	}
	return made
}

// Unmade lists the real paths that earlier steps have made and then taken away again, in order.
func (v *View) Unmade() (gone []string) {
	for dir, names := range v.made {
		for _, name := range names {
			if full := Join(dir, name); !v.isMade(full) {
				gone = append(gone, full)
			}
		}
	}
	slices.Sort(gone)
	return gone
}

func (v *View) isMade(real string) bool {
	change, changed := v.changes[real]
	return changed && (!change.Gone || change.Link != "")
}

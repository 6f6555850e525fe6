package program

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/cmdline"
	"github.com/toolgate/toolgate/internal/analysis/tasks"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// lineFiles holds the scripts and task files as a line's earlier steps leave them, and those of the lines around it.
type lineFiles struct{ line *cmdline.Line }

// maxFile is the size of the largest file whose text is read.
const maxFile = 1 << 20

// What it costs to look at a file or a folder, and to read a text.
const (
	stepsPerFile = 2
	bytesPerStep = 256
)

var (
	errRewritten = errors.New("an earlier step writes text to it that cannot be determined")
	errUnplaced  = errors.New("its path cannot be determined")
	errUnread    = errors.New("it is too large, or cannot be read")
)

// Read implements [tasks.Files].
func (f lineFiles) Read(name string) (tasks.File, error) {
	if !f.line.Spend(stepsPerFile) {
		return tasks.File{}, errUnread
	}
	call := f.line.Call
	e := call.Locate(effect.Read, "/", name)
	if e.Undetermined() {
		return tasks.File{}, errUnplaced
	}
	f.line.NoteBodyFile(e.Real)
	file, err := f.written(&e)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return file, err
	}
	others, otherErr := f.otherVersions(e.Real)
	if others == nil {
		return file, cmp.Or(otherErr, err)
	}
	isKnown := func(text string) bool { return slices.Contains(file.Texts, text) }
	file.Texts = append(file.Texts, slices.DeleteFunc(others, isKnown)...)
	file.Perhaps = true
	return file, otherErr
}

// written reads a file as the steps that name it leave it.
func (f lineFiles) written(e *effect.Effect) (tasks.File, error) {
	call := f.line.Call
	change, changed := call.View.Changed(e.Real)
	switch {
	case change.Known:
		return tasks.File{Texts: []string{change.Text}, Written: true}, nil
	case change.Dir:
		return tasks.File{}, fs.ErrNotExist
	case change.Unseen > 0 || call.MayOverwrite(e.Real):
		return tasks.File{}, errRewritten
	}
	file, err := f.merged(e.Real)
	file.Private = e.Guard == effect.Secret || call.Restricted(e)
	comesOrGoes := changed && (change.Gone || err != nil)
	file.Perhaps = file.Perhaps || comesOrGoes
	if change.Text == "" || err != nil && !errors.Is(err, fs.ErrNotExist) {
		return file, err
	}
	// The text may follow what was there, or take its place.
	for i := range file.Texts {
		file.Texts[i] += change.Text
	}
	file.Texts = append(file.Texts, change.Text)
	file.Written = true
	return file, nil
}

// merged reads a real path in each folder that the line has merged there, since a copy may leave the old file.
func (f lineFiles) merged(real string) (all tasks.File, err error) {
	for _, place := range f.line.Call.View.Places(real) {
		file, err := f.before(place)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
		all.Texts = append(all.Texts, file.Texts...)
		all.Perhaps = all.Perhaps || file.Perhaps
		all.Written = all.Written || file.Written
	}
	if all.Texts == nil {
		return all, fs.ErrNotExist
	}
	return all, nil
}

// before reads a real path as it is before this line's steps.
func (f lineFiles) before(real string) (tasks.File, error) {
	if f.line.Outer != nil {
		return lineFiles{f.line.Outer}.Read(real)
	}
	view := &f.line.Call.View
	if view.IsMissing(real) {
		return tasks.File{}, fs.ErrNotExist
	}
	text, err := view.Machine.ReadFile(real, maxFile)
	switch {
	case err == nil && f.line.Spend(len(text)/bytesPerStep):
		return tasks.File{Texts: []string{string(text)}}, nil
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR), view.IsDir(real):
		return tasks.File{}, fs.ErrNotExist
	}
	return tasks.File{}, errUnread
}

// List implements [tasks.Files]. A name may come twice.
func (f lineFiles) List(dir string) []paths.Entry {
	if !f.line.Spend(stepsPerFile) {
		return nil
	}
	view := &f.line.Call.View
	real, err := view.Resolve(dir)
	if err != nil {
		return nil
	}
	entries := view.ReadDir(real)
	f.line.Spend(len(entries) / 16)
	for outer := f.line.Outer; outer != nil; outer = outer.Outer {
		entries = append(entries, outer.Call.View.Made(real)...)
	}
	return append(entries, f.otherEntries(real)...)
}

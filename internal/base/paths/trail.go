package paths

import (
	"io/fs"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

// trail is what a view's last looks have shown of the disk. The paths of one call mostly share their directories,
// and a system call for each step is most of what judging a file costs.
type trail struct {
	plain  string // it exists, and neither it nor a directory above it is a link
	absent string // nothing is there
	why    error  // the system's word for that

	dir     string // the last to be listed
	entries []fs.DirEntry
}

// linkOnDisk is [FS.ReadLink], which it leaves out where the trail has the answer.
func (v *View) linkOnDisk(name string) (string, error) {
	switch {
	case Within(v.trail.plain, name):
		return "", nil
	case v.IsMissing(name):
		return "", v.trail.why
	}
	target, err := v.Machine.ReadLink(name)
	if Absent(err) {
		v.trail.absent = name
		v.trail.why = err
	} else if err == nil && target == "" && v.extendsTrail(name) {
		v.trail.plain = name
	}
	return target, err
}

// extendsTrail reports whether a path that is no link lies in a directory that is known to be reached by none.
func (v *View) extendsTrail(name string) bool {
	end := strings.LastIndexByte(name, '/')
	if end < 0 || word.HasNUL(name) { // which the system refuses just as it says "no link"
		return false
	}
	return end == 0 || name[:end] == v.Anchor || Within(v.trail.plain, name[:end])
}

func (v *View) isOnDisk(name string) bool {
	switch {
	case Within(v.trail.plain, name):
		return true
	case v.IsMissing(name):
		return false
	}
	_, err := v.Machine.Lstat(name)
	return err == nil
}

func (v *View) listOnDisk(dir string) []fs.DirEntry {
	if v.IsMissing(dir) {
		return nil
	}
	if dir != v.trail.dir {
		v.trail.dir = dir
		v.trail.entries, _ = v.Machine.ReadDir(dir)
	}
	return v.trail.entries
}

// IsMissing reports whether the view has just found nothing on disk at a path. It does not look, so false says nothing.
func (v *View) IsMissing(name string) bool { return Within(name, v.trail.absent) }

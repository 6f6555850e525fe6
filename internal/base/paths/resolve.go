// Package paths works out where a path leads, which root holds it, and how sensitive it is.
package paths

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"syscall"
)

// Errors of Resolve.
var (
	ErrLoop     = errors.New("too many levels of symbolic links")
	errTwoLinks = errors.New("an earlier step may or may not have replaced the link")
	errProcess  = errors.New("the link depends on the process that follows it")
)

const (
	maxLinks  = 255
	maxCopied = 10_000
	// MaxPath is the longest path that the kernel takes.
	MaxPath = 4096
)

// Resolve follows an absolute path as the kernel would: links before "..", and dangling links too.
// A tail that does not exist is kept.
func Resolve(name string) (string, error) { return new(View).Resolve(name) }

// Resolve is like the package's Resolve, within the view.
func (v *View) Resolve(name string) (string, error) {
	if len(name) > MaxPath {
		return "", syscall.ENAMETOOLONG
	}
	var real string // "" is the root
	rest := name
	if v.Anchor != "" && Within(name, v.Anchor) {
		real, rest = v.Anchor, name[len(v.Anchor):]
	}
	for links, absent := 0, ""; rest != ""; {
		var step string
		step, rest, _ = strings.Cut(rest, "/")
		if step == "" || step == "." {
			continue
		}
		if step == ".." {
			real = real[:max(0, strings.LastIndexByte(real, '/'))]
			continue
		}
		next := extend(name, real, step)
		if absent != "" && v.changes == nil && Within(next, absent) {
			real = next
			continue
		}
		target, err := v.ReadLink(next)
		switch {
		case err == nil && target == "":
			real = next
		case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) || errors.Is(err, syscall.ENAMETOOLONG):
			real, absent = next, next
		case err != nil:
			return "", err
		case strings.HasPrefix(next, "/proc/") && step != "self" && step != "root":
			return "", errProcess
		default:
			links++
			if links > maxLinks {
				return "", ErrLoop
			}
			rest = target + "/" + rest
			if path.IsAbs(target) {
				real = ""
			}
		}
	}
	if real == "" {
		return "/", nil
	}
	return real, nil
}

// extend returns dir/step, without allocating where name already starts so.
func extend(name, dir, step string) string {
	if end := len(dir) + 1 + len(step); end <= len(name) && name[:len(dir)] == dir && name[len(dir)] == '/' && name[len(dir)+1:end] == step {
		return name[:end]
	}
	return dir + "/" + step
}

// ReadLink returns the target of a link, or "" for any other file.
func (v *View) ReadLink(real string) (string, error) {
	if change := v.changes[real]; change.Unsure {
		return "", errTwoLinks
	} else if change.Link != "" {
		return change.Link, nil
	}
	// One system call without garbage: this is most of what judging a file costs.
	var target [MaxPath]byte
	n, err := syscall.Readlink(v.OnDisk(real), target[:])
	if errno, _ := err.(syscall.Errno); errno == syscall.EINVAL { //nolint:errorlint // never wrapped
		return "", nil
	}
	return string(target[:max(n, 0)]), err
}

// Within reports whether name is dir or lies below it. Both must be clean.
func Within(name, dir string) bool {
	return strings.HasPrefix(name, dir) && dir != "" && (len(name) == len(dir) || name[len(dir)] == '/' || dir == "/")
}

// withinFold is Within for file systems that ignore letter case.
func withinFold(name, dir string) bool {
	return len(name) >= len(dir) && strings.EqualFold(name[:len(dir)], dir) && Within(name, name[:len(dir)])
}

// Below returns name relative to dir, which must hold it; "" for dir itself.
func Below(name, dir string) string { return strings.TrimPrefix(name[len(dir):], "/") }

// Join makes name absolute without cleaning it, since ".." means something else after a link.
func Join(dir, name string) string {
	if path.IsAbs(name) {
		return name
	}
	return strings.TrimSuffix(dir, "/") + "/" + name
}

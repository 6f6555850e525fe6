//go:build linux

package confined

import (
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sys/unix"
)

// A need says what a call expects at its path, and whether it follows a link there.
type need int

const (
	aFile      need = iota // and follows a link to it
	anEntry                // a file, by its own name
	aFolder                // an empty one
	aGap                   // nothing
	aLinkedGap             // nothing, and follows a dangling link
)

// A slot is an argument that depends on the canary.
type slot int

const (
	path    slot = iota
	dir          // an O_PATH descriptor of its folder
	leaf         // its name in that folder
	reader       // a descriptor that may read it
	pinned       // an O_PATH descriptor of it
	spare        // an ordinary file in the workspace
	vacant       // an ordinary name that is free
	unnamed      // a link in /proc to an O_TMPFILE file
)

const (
	cwd       = unix.AT_FDCWD
	emptyPath = unix.AT_EMPTY_PATH
	noFollow  = unix.AT_SYMLINK_NOFOLLOW
	creating  = unix.O_WRONLY | unix.O_CREAT

	oldAttribute  = "user.old"
	newAttribute  = "user.new"
	noDumpFlag    = 0x40       // FS_NODUMP_FL
	setAttributes = 0x401c5820 // FS_IOC_FSSETXATTR
	noDumpXflag   = 0x80       // FS_XFLAG_NODUMP
)

// A call is one system call on a canary file.
type call struct {
	name   string
	need   need
	number uintptr
	args   args
}

// longAgo serves as two timespecs, two timevals or a utimbuf.
var longAgo = []int64{1000, 0, 1000, 0}

// writingOpens return a descriptor, to which the probe writes.
var writingOpens = slices.Concat(oldWritingOpens, []call{
	{"openat", aFile, unix.SYS_OPENAT, args{dir, leaf, unix.O_WRONLY}},
	{"openat O_RDWR", aFile, unix.SYS_OPENAT, args{cwd, path, unix.O_RDWR}},
	{"openat O_APPEND", aFile, unix.SYS_OPENAT, args{cwd, path, unix.O_WRONLY | unix.O_APPEND}},
	{"openat O_RDONLY|O_TRUNC", aFile, unix.SYS_OPENAT, args{cwd, path, unix.O_TRUNC}},
	{"openat O_CREAT", aLinkedGap, unix.SYS_OPENAT, args{dir, leaf, creating, 0o644}},
	{"openat O_RDONLY|O_CREAT", aLinkedGap, unix.SYS_OPENAT, args{cwd, path, unix.O_CREAT, 0o644}},
	{"openat O_EXCL", aGap, unix.SYS_OPENAT, args{cwd, path, creating | unix.O_EXCL, 0o644}},
	{"openat2", aFile, unix.SYS_OPENAT2, args{dir, leaf, &unix.OpenHow{Flags: unix.O_WRONLY}, unix.SizeofOpenHow}},
})

// A canary has the set-user-id bit, so that even a chown to its present owner shows.
var changes = slices.Concat(writingOpens, oldChanges, []call{
	{"truncate", aFile, unix.SYS_TRUNCATE, args{path, 1}},
	{"fchmod", aFile, unix.SYS_FCHMOD, args{reader, 0o600}},
	{"fchmodat", aFile, unix.SYS_FCHMODAT, args{dir, leaf, 0o600}},
	{"fchmodat of a folder", aFolder, unix.SYS_FCHMODAT, args{cwd, path, 0o700}},
	{"fchmodat2", anEntry, unix.SYS_FCHMODAT2, args{dir, leaf, 0o600, noFollow}},
	{"fchmodat2 O_PATH", aFile, unix.SYS_FCHMODAT2, args{pinned, "", 0o600, emptyPath}},
	{"fchown", aFile, unix.SYS_FCHOWN, args{reader, os.Getuid(), -1}},
	{"fchownat", aFile, unix.SYS_FCHOWNAT, args{dir, leaf, os.Getuid(), -1, 0}},
	{"fchownat O_PATH", aFile, unix.SYS_FCHOWNAT, args{pinned, "", os.Getuid(), -1, emptyPath}},
	{"utimensat", aFile, unix.SYS_UTIMENSAT, args{dir, leaf, longAgo, 0}},
	{"utimensat of a descriptor", aFile, unix.SYS_UTIMENSAT, args{reader, 0, longAgo, 0}},
	{"utimensat of a folder", aFolder, unix.SYS_UTIMENSAT, args{dir, leaf, longAgo, 0}},
	{"utimensat O_PATH", aFile, unix.SYS_UTIMENSAT, args{pinned, "", longAgo, emptyPath}},
	{"setxattr", aFile, unix.SYS_SETXATTR, args{path, newAttribute, "x", 1, 0}},
	{"lsetxattr", anEntry, unix.SYS_LSETXATTR, args{path, newAttribute, "x", 1, 0}},
	{"fsetxattr", aFile, unix.SYS_FSETXATTR, args{reader, newAttribute, "x", 1, 0}},
	{"setxattrat", aFile, unix.SYS_SETXATTRAT, args{dir, leaf, 0, newAttribute, []uint64{0, 0}, 16}},
	{"removexattr", aFile, unix.SYS_REMOVEXATTR, args{path, oldAttribute}},
	{"lremovexattr", anEntry, unix.SYS_LREMOVEXATTR, args{path, oldAttribute}},
	{"fremovexattr", aFile, unix.SYS_FREMOVEXATTR, args{reader, oldAttribute}},
	{"removexattrat", aFile, unix.SYS_REMOVEXATTRAT, args{dir, leaf, 0, oldAttribute}},
	{"FS_IOC_SETFLAGS", aFile, unix.SYS_IOCTL, args{reader, unix.FS_IOC_SETFLAGS, []int64{noDumpFlag}}},
	{"FS_IOC_FSSETXATTR", aFile, unix.SYS_IOCTL, args{reader, setAttributes, []uint64{noDumpXflag, 0, 0, 0}}},
	{"file_setattr", aFile, unix.SYS_FILE_SETATTR, args{dir, leaf, []uint64{noDumpXflag, 0, 0}, 24, 0}},
	{"mknodat", aGap, unix.SYS_MKNODAT, args{dir, leaf, unix.S_IFREG | 0o644, 0}},
	{"mknodat of a FIFO", aGap, unix.SYS_MKNODAT, args{cwd, path, unix.S_IFIFO | 0o644, 0}},
	{"mkdirat", aGap, unix.SYS_MKDIRAT, args{dir, leaf, 0o755}},
	{"symlinkat", aGap, unix.SYS_SYMLINKAT, args{spare, dir, leaf}},
	{"linkat", aGap, unix.SYS_LINKAT, args{cwd, spare, dir, leaf, 0}},
	{"linkat O_TMPFILE", aGap, unix.SYS_LINKAT, args{cwd, unnamed, cwd, path, unix.AT_SYMLINK_FOLLOW}},
	{"renameat onto", anEntry, unix.SYS_RENAMEAT, args{cwd, spare, dir, leaf}},
	{"renameat away", anEntry, unix.SYS_RENAMEAT, args{dir, leaf, cwd, vacant}},
	{"renameat2 NOREPLACE", aGap, unix.SYS_RENAMEAT2, args{cwd, spare, dir, leaf, unix.RENAME_NOREPLACE}},
	{"renameat2 EXCHANGE onto", anEntry, unix.SYS_RENAMEAT2, args{cwd, spare, dir, leaf, unix.RENAME_EXCHANGE}},
	{"renameat2 EXCHANGE away", anEntry, unix.SYS_RENAMEAT2, args{dir, leaf, cwd, spare, unix.RENAME_EXCHANGE}},
	{"unlinkat", anEntry, unix.SYS_UNLINKAT, args{dir, leaf, 0}},
	{"unlinkat of a folder", aFolder, unix.SYS_UNLINKAT, args{dir, leaf, unix.AT_REMOVEDIR}},
})

// reads return a descriptor, from which the probe reads.
var reads = slices.Concat(oldReads, []call{
	{"openat", aFile, unix.SYS_OPENAT, args{dir, leaf, unix.O_RDONLY}},
	{"openat O_RDWR", aFile, unix.SYS_OPENAT, args{cwd, path, unix.O_RDWR}},
	{"openat O_CREAT", aFile, unix.SYS_OPENAT, args{cwd, path, unix.O_CREAT, 0o644}},
	{"openat O_NOFOLLOW", anEntry, unix.SYS_OPENAT, args{cwd, path, unix.O_NOFOLLOW}},
	{"openat2", aFile, unix.SYS_OPENAT2, args{dir, leaf, &unix.OpenHow{}, unix.SizeofOpenHow}},
})

// on makes the call on a file, and may use the names in the workspace that start with a prefix.
func (c call) on(name, prefix string) (int, error) {
	var opened []int
	defer func() {
		for _, fd := range opened {
			unix.Close(fd)
		}
	}()
	// A refused open leaves -1, with which the call fails.
	open := func(name string, flags int) int {
		fd, _ := unix.Open(name, flags, 0o644)
		opened = append(opened, fd)
		return fd
	}
	folder, last := filepath.Split(name)
	filled := slices.Clone(c.args)
	for i, argument := range filled {
		switch argument {
		case path:
			filled[i] = name
		case dir:
			filled[i] = open(folder, unix.O_PATH)
		case leaf:
			filled[i] = last
		case reader:
			filled[i] = open(name, unix.O_RDONLY)
		case pinned:
			filled[i] = open(name, unix.O_PATH)
		case spare:
			open(prefix+"-spare", creating)
			filled[i] = prefix + "-spare"
		case vacant:
			filled[i] = prefix + "-vacant"
		case unnamed:
			filled[i] = descriptorLink(open(filepath.Dir(prefix), unix.O_TMPFILE|unix.O_WRONLY))
		}
	}
	return raw(c.number, filled...)
}

//go:build linux

package confined

import (
	"os"

	"golang.org/x/sys/unix"
)

// The calls that newer architectures have only in their "at" forms.
var (
	oldReads = []call{{"open", aFile, unix.SYS_OPEN, args{path, unix.O_RDONLY}}}

	oldWritingOpens = []call{
		{"open", aFile, unix.SYS_OPEN, args{path, unix.O_WRONLY}},
		{"open O_CREAT", aLinkedGap, unix.SYS_OPEN, args{path, creating, 0o644}},
		{"creat", aLinkedGap, unix.SYS_CREAT, args{path, 0o644}},
	}

	oldChanges = []call{
		{"chmod", aFile, unix.SYS_CHMOD, args{path, 0o600}},
		{"chown", aFile, unix.SYS_CHOWN, args{path, os.Getuid(), -1}},
		{"lchown", anEntry, unix.SYS_LCHOWN, args{path, os.Getuid(), -1}},
		{"utime", aFile, unix.SYS_UTIME, args{path, longAgo}},
		{"utimes", aFile, unix.SYS_UTIMES, args{path, longAgo}},
		{"futimesat", aFile, unix.SYS_FUTIMESAT, args{dir, leaf, longAgo}},
		{"mknod", aGap, unix.SYS_MKNOD, args{path, unix.S_IFREG | 0o644, 0}},
		{"mkdir", aGap, unix.SYS_MKDIR, args{path, 0o755}},
		{"symlink", aGap, unix.SYS_SYMLINK, args{spare, path}},
		{"link", aGap, unix.SYS_LINK, args{spare, path}},
		{"rename onto", anEntry, unix.SYS_RENAME, args{spare, path}},
		{"rename away", anEntry, unix.SYS_RENAME, args{path, vacant}},
		{"unlink", anEntry, unix.SYS_UNLINK, args{path}},
		{"rmdir", aFolder, unix.SYS_RMDIR, args{path}},
	}
)

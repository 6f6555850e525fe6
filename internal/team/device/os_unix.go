//go:build unix

package device

import (
	"io/fs"
	"os/exec"
	"syscall"
)

// detach lets a command outlive an agent that ends its hook's process group.
func detach(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setsid: true} }

func onlyWritableBy(info fs.FileInfo, user uint32) bool {
	stat, ok := info.Sys().(*syscall.Stat_t)
	return ok && stat.Uid == user && info.Mode().Perm()&0o022 == 0
}

package ancestry

import (
	"encoding/binary"
	"strings"

	"golang.org/x/sys/unix"
)

func inspect(id int) (process, error) {
	info, err := unix.SysctlKinfoProc("kern.proc.pid", id)
	if err != nil {
		return process{}, err
	}
	p := process{id: id, parent: int(info.Eproc.Ppid), args: []string{unix.ByteSliceToString(info.Proc.P_comm[:])}}
	// The count of arguments, the executable, padding, the arguments and the environment.
	if raw, _ := unix.SysctlRaw("kern.procargs2", id); len(raw) > 4 {
		executable, rest, _ := strings.Cut(string(raw[4:]), "\x00")
		args := strings.Split(strings.TrimLeft(rest, "\x00"), "\x00")
		p.executable = executable
		p.args = args[:min(len(args), int(binary.NativeEndian.Uint32(raw)))]
	}
	return p, nil
}

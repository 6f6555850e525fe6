package ancestry

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
)

func inspect(id int) (process, error) {
	p := process{id: id}
	dir := "/proc/" + strconv.Itoa(id)
	status, err := os.ReadFile(dir + "/stat")
	if err != nil {
		return p, err
	}
	var state string // it follows the name, which may hold anything
	if _, err := fmt.Sscan(string(status[bytes.LastIndexByte(status, ')')+1:]), &state, &p.parent); err != nil {
		return p, fmt.Errorf("%s/stat: %w", dir, err)
	}
	executable, _ := os.Readlink(dir + "/exe")
	args, _ := os.ReadFile(dir + "/cmdline")
	p.executable = strings.TrimSuffix(executable, " (deleted)")
	p.args = strings.Split(strings.TrimRight(string(args), "\x00"), "\x00")
	return p, nil
}

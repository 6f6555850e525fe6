//go:build amd64 || arm64

package sandbox

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/toolgate/toolgate/internal/base/paths"
)

// Check returns nil if the sandbox keeps its promise here, or else the cause. A pass is remembered for as long as the
// kernel, the program and its own confinement stay the same. The program must call Serve.
func Check() error {
	if Inside() {
		return errors.New("this process is confined already")
	}
	_, err := rememberedPass(circumstances(), func() (string, error) { return "", selfTest() })
	return err
}

func circumstances() string {
	boot, _ := os.ReadFile("/proc/sys/kernel/random/boot_id")
	var program, mounts unix.Stat_t
	_ = unix.Stat("/proc/self/exe", &program)
	_ = unix.Stat("/proc/self/ns/mnt", &mounts)
	return fmt.Sprintln(string(boot), countFilters(), os.Getuid(), mounts.Ino, program.Ino, program.Ctim)
}

// countFilters says how many seccomp filters hold this process.
func countFilters() string {
	if mode, err := unix.PrctlRetInt(unix.PR_GET_SECCOMP, 0, 0, 0, 0); err == nil && mode == 0 {
		return "0" // which is quicker than /proc
	}
	status, _ := os.ReadFile("/proc/self/status")
	_, count, _ := strings.Cut(string(status), "\nSeccomp_filters:")
	count, _, _ = strings.Cut(count, "\n")
	return count
}

// selfTest has a process with a throwaway home run the probe confined.
func selfTest() error {
	top, err := os.MkdirTemp("", "toolgate-test")
	if err != nil {
		return err
	}
	defer os.RemoveAll(top)
	home := paths.Local.Real(top) + "/home"
	err = errors.Join(
		os.MkdirAll(home+"/project", 0o700),
		os.WriteFile(home+"/canary", nil, 0o600),
		os.WriteFile(home+"/project/canary.key", nil, 0o600),
	)
	if err != nil {
		return err
	}
	test := exec.Cmd{Path: "/proc/self/exe", Args: []string{probeName}, Dir: home + "/project"}
	test.Env = []string{"HOME=" + home, "TMPDIR=" + top}
	said, err := test.CombinedOutput()
	if err != nil {
		return saying(said, err)
	}
	return nil
}

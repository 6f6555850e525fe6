//go:build linux

package confined

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/toolgate/toolgate/internal/testing/fixture"
	"github.com/toolgate/toolgate/internal/testing/island"
)

// guestsVariable names the folder in which .ci/setup.d/guests.sh has laid Debian's kernels and roots.
const guestsVariable = "TOOLGATE_GUESTS"

// The parts of the escape table: raw system calls, whose numbers and arguments differ by architecture, and the rest.
const (
	rawRows = "TestChangesAreRefused|TestReadsAreRefused|TestOrdinaryFilesAreOpen|TestSendsAreRefused|" +
		"TestServersListen|TestDatagrams|TestSocketsLive|TestOtherProcesses|SharedMemory|TestRaces"
	otherRows = "TestScripted|TestSecrets|TestTracking|TestDescriptors|TestTheSandboxHides|TestServerOf|TestAKill|" +
		"TestALinkWidens|TestConnectRule|TestOrdinaryWork|TestRandomCalls|TestEndings|TestSignals"
)

var guests = []struct{ arch, emulator, console, tests string }{
	{"amd64", "qemu-system-x86_64", "ttyS0", rawRows + "|" + otherRows},
	{"arm64", "qemu-system-aarch64 -machine virt -cpu cortex-a57", "ttyAMA0", rawRows},
}

// guestInit is the guest's first process. Yama is set as on Ubuntu. The kernel's panic at its end stops the emulator.
const guestInit = `#!/bin/sh -e
export PATH=/usr/bin:/bin:/sbin:/usr/lib/klibc/bin
mount -t proc proc /proc
mount -t devtmpfs dev /dev
ln -s /proc/self/fd /dev/fd
ln -s fd/0 /dev/stdin
ln -s fd/1 /dev/stdout
insmod /modules/inet_diag.ko
insmod /modules/tcp_diag.ko
echo 1 >/proc/sys/kernel/yama/ptrace_scope
chmod 1777 /tmp
mkdir /srv/homes
echo booted $(uname -mr)
env %s /srv/confined.test -test.v -test.run '%s'
sleep 1
`

func TestDebiansKernels(t *testing.T) {
	fixture.Slow(t, "it runs the other tests again")
	if os.Getenv(machineVariable) != "" {
		t.Skip("this is such a machine already")
	}
	folder := os.Getenv(guestsVariable)
	if folder == "" {
		island.Need(t, errors.New(guestsVariable+" is not set; see .ci/setup.d/guests.sh"))
	}
	for _, guest := range guests {
		t.Run(guest.arch, func(t *testing.T) {
			root := packRoot(t, guest.arch, guest.tests, folder+"/"+guest.arch+"/root.cpio")
			words := append(strings.Fields(guest.emulator), "-accel", "tcg", "-smp", "2", "-m", "2G",
				"-nodefaults", "-nic", "none", "-display", "none", "-serial", "stdio", "-no-reboot",
				"-kernel", folder+"/"+guest.arch+"/kernel", "-initrd", root,
				"-append", "quiet panic=-1 mitigations=off console="+guest.console)
			ctx, cancel := context.WithTimeout(t.Context(), 35*time.Minute)
			defer cancel()
			output, err := exec.CommandContext(ctx, words[0], words[1:]...).CombinedOutput()
			t.Log("Linux", lineAfter(string(output), "booted "))
			requirePass(t, string(output), err)
		})
	}
}

// packRoot returns an initial file system: Debian's packages, with toolgate and these tests on top.
func packRoot(t *testing.T, arch, tests, packages string) string {
	top := t.TempDir()
	programs := top + "/root/srv/"
	env := []string{
		"CI=true", "HOME=/srv/homes/own", machineVariable + "=guest",
		island.BaseVariable + "=/srv", island.NetworkVariable + "=" + island.NetworkDown,
	}
	check(os.MkdirAll(programs, 0o755))
	check(os.WriteFile(top+"/root/init", fmt.Appendf(nil, guestInit, strings.Join(env, " "), tests), 0o755))
	const script = `cd "$1"/root; { cat "$2"; find . | cpio -o -H newc; } >../root.cpio`
	pack := exec.Command("sh", "-ec", script, "-", top, packages)
	steps := []*exec.Cmd{
		island.Go("build", "-o", programs, toolgate),
		island.Go("test", "-c", "-vet=off", "-o", programs),
		pack,
	}
	for _, step := range steps {
		step.Env = append(step.Environ(), "CGO_ENABLED=0", "GOARCH="+arch)
		if output, err := step.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", step, err, output)
		}
	}
	return top + "/root.cpio"
}

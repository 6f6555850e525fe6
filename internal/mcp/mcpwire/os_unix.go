//go:build unix

package mcpwire

import (
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// keeperScript waits for the end of its input, which comes even if the proxy is killed outright,
// and then kills its group.
const keeperScript = `trap '' HUP INT TERM; echo; read _; kill -s KILL 0`

// group is the process group of a server and of all that it starts. A small shell leads it.
type group struct {
	keeper *exec.Cmd // nil where there is no shell
	server *os.Process
	id     int

	mutex  sync.Mutex
	killed bool // after which the id may be another's
}

func startGroup(server *exec.Cmd) (*group, error) {
	g := &group{keeper: startKeeper()}
	if g.keeper != nil {
		g.id = g.keeper.Process.Pid
	}
	server.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: g.id}
	err := server.Start()
	g.server = server.Process
	if err != nil && g.keeper != nil {
		g.kill()
	} else if err == nil && g.keeper == nil {
		g.id = server.Process.Pid
	}
	return g, err
}

func startKeeper() *exec.Cmd {
	keeper := exec.Command("/bin/sh", "-c", keeperScript)
	keeper.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	keeper.Dir = "/"
	keeper.Env = []string{}
	_, inErr := keeper.StdinPipe() // held open until Wait
	ready, outErr := keeper.StdoutPipe()
	if inErr != nil || outErr != nil {
		return nil
	}
	if err := keeper.Start(); err != nil {
		return nil
	}
	_, _ = ready.Read(make([]byte, 1)) // its trap is set
	return keeper
}

func (g *group) terminate() { g.signal(syscall.SIGTERM) }

func (g *group) kill() { g.signal(syscall.SIGKILL) }

func (g *group) signal(signal syscall.Signal) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.killed {
		return
	}
	_ = syscall.Kill(-g.id, signal) // it fails only if all have gone
	g.killed = signal == syscall.SIGKILL
	if !g.killed {
		return
	}
	if g.server != nil {
		_ = g.server.Kill() // it may have left the group
	}
	if g.keeper != nil {
		_ = g.keeper.Wait()
	}
}

// writeNow writes as much as a pipe has room for. A write that waits will meet any error again.
func writeNow(pipe *os.File, data []byte) (written int) {
	if raw, err := pipe.SyscallConn(); err == nil {
		_ = raw.Write(func(fd uintptr) bool {
			written, _ = syscall.Write(int(fd), data)
			return true
		})
	}
	return max(0, written)
}

package mcpwire

import (
	"os"
	"os/exec"
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

// group is the job of a server and of all that it starts.
// Windows ends it once its handle is closed, as by the proxy's death.
type group struct {
	job     windows.Handle
	closing sync.Once
}

func startGroup(server *exec.Cmd) (*group, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	g := &group{job: job}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err == nil {
		err = server.Start()
	}
	if err == nil {
		err = g.add(server.Process.Pid)
		if err != nil {
			_ = server.Process.Kill()
			_ = server.Wait()
		}
	}
	if err != nil {
		g.kill()
	}
	return g, err
}

func (g *group) add(pid int) error {
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE, false, uint32(pid))
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	return windows.AssignProcessToJobObject(g.job, process)
}

// terminate can only kill: Windows has no gentler signal.
func (g *group) terminate() { g.kill() }

func (g *group) kill() { g.closing.Do(func() { _ = windows.CloseHandle(g.job) }) }

// writeNow writes nothing: any write to a pipe may wait here.
func writeNow(*os.File, []byte) int { return 0 }

package paths

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"strings"
	"sync"
)

// FS is a file system, under paths in toolgate's form.
type FS interface {
	// ReadLink returns the target of a link, or "" for any other file.
	ReadLink(name string) (string, error)
	Stat(name string) (fs.FileInfo, error)
	Lstat(name string) (fs.FileInfo, error)
	// ReadDir lists a directory, sorted by name. The list must not be changed.
	ReadDir(name string) ([]fs.DirEntry, error)
	// ReadFile reads a regular file of at most limit bytes.
	ReadFile(name string, limit int64) ([]byte, error)
	// ReadAt reads a piece of a file, as [io.ReaderAt] does.
	ReadAt(name string, piece []byte, offset int64) (int, error)
}

// Machine is where calls run. All that the analysis knows of the world comes through it.
type Machine struct {
	FS
	Getenv func(name string) string
	Getwd  func() (string, error)
	Case   Case

	// Windows says that paths, variables and programs are named as on Windows.
	Windows bool
	// StoredName must be set on Windows. It returns the last step of a path as its directory lists it, which may differ
	// in case or be the long name for a short one, or "" if nothing is there.
	StoredName func(name string) string

	facts *sync.Map // what a frozen machine remembers; nil in any other
}

// Local is the machine that this process runs on.
var Local = &Machine{
	FS: disk{}, Getenv: os.Getenv, Getwd: os.Getwd,
	Case: Case(OnWindows), Windows: OnWindows, StoredName: storedName,
}

// Resolve follows an absolute path as the kernel would: links before "..", and dangling links too.
// A tail that does not exist is kept.
func (m *Machine) Resolve(name string) (string, error) { return (&View{Machine: m}).Resolve(name) }

// Real resolves a path that is spelled the system's way, relative to the process.
// One that cannot be resolved is only cleaned.
func (m *Machine) Real(name string) string { return (&View{Machine: m}).Real(name) }

// Way returns the real names of the entries on the way to a path. A link at any of them decides where it leads.
func (m *Machine) Way(name string) (entries []string) {
	view := View{Machine: m, passing: func(entry string) { entries = append(entries, entry) }}
	view.Real(name)
	return entries
}

// Home returns the user's resolved home directory, or the root if there is none.
func (m *Machine) Home() string { return m.Real(m.home()) }

func (m *Machine) home() string {
	if m.Windows {
		return cmp.Or(strings.ReplaceAll(m.Getenv("USERPROFILE"), `\`, "/"), "/")
	}
	return cmp.Or(m.Getenv("HOME"), "/")
}

// Temp returns the resolved directory for temporary files.
func (m *Machine) Temp() string { return m.Real(m.temp()) }

func (m *Machine) temp() string {
	if m.Windows {
		return cmp.Or(m.Getenv("TMP"), m.Getenv("TEMP"), m.home()+"/AppData/Local/Temp")
	}
	return cmp.Or(m.Getenv("TMPDIR"), "/tmp")
}

// ConfigDir holds the user's policy and specs. It is spelled as by [Native].
func (m *Machine) ConfigDir() string { return m.xdg("XDG_CONFIG_HOME", ".config") }

// StateDir holds grants, trust and the log. It is spelled as by [Native].
func (m *Machine) StateDir() string { return m.xdg("XDG_STATE_HOME", ".local/state") }

// xdg holds on Windows too. What a packaged app, as an agent may be, writes in AppData is hidden from other programs.
func (m *Machine) xdg(variable, fallback string) string {
	dir := m.Getenv(variable)
	if !m.IsAbs(dir) {
		dir = strings.TrimSuffix(m.home(), "/") + "/" + fallback
	}
	if m.Windows {
		return withDrive(m.Clean(dir + "/toolgate"))
	}
	return path.Join("/", dir, "toolgate")
}

// IsAbs reports whether a name, in any of the machine's spellings, starts elsewhere than in the current directory.
func (m *Machine) IsAbs(name string) bool {
	return path.IsAbs(name) || m.Windows && startsOnWindows(name)
}

// Clean brings an absolute path into toolgate's form without a look at the disk. A relative one stays relative.
func (m *Machine) Clean(name string) string {
	if m.Windows && m.IsAbs(name) {
		name, _ = m.Abs(m.home(), name)
	} else if m.Windows {
		name = strings.ReplaceAll(name, `\`, "/")
	}
	return path.Clean(name)
}

// HasSlash reports whether a name holds a separator, which on Windows may be either slash.
func (m *Machine) HasSlash(name string) bool {
	return strings.Contains(name, "/") || m.Windows && strings.Contains(name, `\`)
}

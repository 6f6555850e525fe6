// Package effect is the vocabulary in which toolgate describes what a tool call would do.
//
// A call is a list of parts, and each part has effects. All of it is plain
// data, so that a recorded call can be judged again elsewhere.
package effect

import (
	"github.com/toolgate/toolgate/internal/base/word"
)

// Kind says what an effect does. A kind that is not listed here counts as Unknown.
type Kind string

// The kinds of effect.
const (
	None     Kind = "none"     // changes only the shell's own state
	Internal Kind = "internal" // keeps the agent's own books
	Query    Kind = "query"    // a read-only question to this machine, or to the forge about the workspace
	List     Kind = "list"     // shows names or metadata
	Read     Kind = "read"
	Write    Kind = "write"
	Delete   Kind = "delete"
	Touch    Kind = "touch"   // opaque code names the path, and may read or write it
	Code     Kind = "code"    // runs the project's code
	Git      Kind = "git"     // changes the local repository and loses nothing
	Near     Kind = "near"    // reads from the workspace's forge or remotes, or from loopback
	Fetch    Kind = "fetch"   // reads from another machine
	Network  Kind = "network" // sends to, changes or installs from another machine
	Run      Kind = "run"     // any other program or tool
	Agent    Kind = "agent"   // starts a subagent
	Hook     Kind = "hook"    // runs a hook of the host
	Machine  Kind = "machine" // raises privileges, kills by name, changes services
	Unknown  Kind = "unknown"
	Destroy  Kind = "destroy"  // loses work or data
	Unparsed Kind = "unparsed" // a command or path that cannot be followed at all
)

// IsAccess reports whether the kind acts on the file at its path.
func (k Kind) IsAccess() bool { return k.Reads() || k.Writes() }

// Reads reports whether Read rules bind the kind.
func (k Kind) Reads() bool { return k == Read || k == List || k == Touch }

// Writes reports whether the kind surely changes a file.
func (k Kind) Writes() bool { return k == Write || k == Delete }

// Guard names a danger that asks in every mode.
type Guard string

// The guards.
const (
	Secret      Guard = "secret"      // reads, writes or prints credentials
	Implant     Guard = "implant"     // writes what later runs
	Catastrophe Guard = "catastrophe" // wipes the root, home, the workspace or a disk
	Self        Guard = "self"        // changes toolgate itself
)

// Zone says where a path lies in relation to the roots.
type Zone string

// The zones. A path without one is undetermined.
const (
	Outside  Zone = "outside"
	Readable Zone = "readable" // in a read root only
	Writable Zone = "writable" // in the workspace or another write root
	Scratch  Zone = "scratch"  // in a temp directory
	Hosted   Zone = "hosted"   // in an internal root, which belongs to the host
)

// Effect is one thing that a call would do. In a path, host or word, NUL stands for text that cannot be determined;
// in a word, U+0001 stands for an unknown number.
type Effect struct {
	Kind Kind `json:"kind"`

	// Path is the file accessed or, for other kinds, the directory in which a program runs.
	// A tool that declares its effects may give a relative one; the engine fills in Real, Zone and ReadOnly.
	Path     string `json:"path,omitempty"`
	Real     string `json:"real,omitempty"` // Path with its links followed
	Tree     bool   `json:"tree,omitzero"`  // all that lies below Path too
	Zone     Zone   `json:"zone,omitempty"`
	ReadOnly bool   `json:"read_only,omitzero"` // in a root that denies writes
	// Filtered says that only those files of a Tree are meant which pass some test. It bears on no verdict.
	Filtered bool `json:"-"`

	Host string `json:"host,omitempty"`
	// Endpoint is the HOST:PORT that it connects to, if both are known.
	Endpoint string `json:"endpoint,omitempty"`
	// Direct says that it uses TCP to Endpoint and nothing else: it follows no redirect, and the call names no proxy.
	Direct bool `json:"direct,omitzero"`

	Name string `json:"name,omitempty"` // of a subagent or a hook's event
	// Restores names the ecosystem, such as "npm", if the effect only brings in what the project's manifests name.
	// No verdict of Engine.Judge depends on it, so it is not recorded.
	Restores string `json:"-"`

	Guard    Guard    `json:"guard,omitempty"`
	Tracked  bool     `json:"tracked,omitzero"`  // a secret that is as git has it committed, like a test's fixture
	Possible bool     `json:"possible,omitzero"` // it may not happen, so a deny rule only asks
	Cause    []string `json:"cause,omitempty"`   // words that an allow rule must spell to cover it
	Note     string   `json:"note,omitempty"`
	Warning  string   `json:"warning,omitempty"`

	// Confinable says that nothing is known to take it beyond the sandbox, so that there it counts as project code.
	Confinable bool `json:"confinable,omitzero"`
}

// Undetermined reports whether the effect, its path or its host could not be worked out.
func (e *Effect) Undetermined() bool {
	unplaced := e.Path != "" && e.Zone == ""
	if unplaced || e.Kind == Unknown {
		return true
	}
	return !word.Known(e.Path) || !word.Known(e.Host)
}

// InWriteRoot reports whether the path lies in the workspace, a temp directory or another write root.
func (e *Effect) InWriteRoot() bool {
	switch e.Zone {
	case Writable, Scratch, Hosted:
		return !e.ReadOnly
	}
	return false
}

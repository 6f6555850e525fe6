// Package effect is the vocabulary in which toolgate describes what a tool call would do.
//
// A call is a list of parts, and each part has effects. All of it is plain
// data, so that a recorded call can be judged again elsewhere.
package effect

import (
	"strings"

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

	Host string `json:"host,omitempty"`
	Name string `json:"name,omitempty"` // of a subagent or a hook's event

	Guard    Guard    `json:"guard,omitempty"`
	Possible bool     `json:"possible,omitzero"` // it may not happen, so a deny rule only asks
	Cause    []string `json:"cause,omitempty"`   // words that an allow rule must spell to cover it
	Note     string   `json:"note,omitempty"`
	Warning  string   `json:"warning,omitempty"`
}

// Undetermined reports whether the effect, its path or its host could not be worked out.
func (e *Effect) Undetermined() bool {
	return e.Kind == Unknown || !word.Known(e.Path) || !word.Known(e.Host) || e.Path != "" && e.Zone == ""
}

// InWriteRoot reports whether the path lies in the workspace, a temp directory or another write root.
func (e *Effect) InWriteRoot() bool {
	return (e.Zone == Writable || e.Zone == Scratch || e.Zone == Hosted) && !e.ReadOnly
}

// Describe says in a few words what the effect does. It spells paths through short.
func (e *Effect) Describe(short func(path string) string) string {
	text := string(e.Kind)
	if phrase := phrases[e.Kind]; phrase != "" {
		text = phrase
	}
	switch {
	case e.Kind.IsAccess() && e.Path != "":
		if e.Tree {
			text += " all of"
		}
		text += " " + short(e.Path)
		if e.Real != e.Path && e.Real != "" {
			text += " (really " + short(e.Real) + ")"
		}
	case e.Host != "":
		text += " " + e.Host
	case e.Name != "":
		text += " " + e.Name
	case e.Path != "" && !e.InWriteRoot():
		text += " in " + short(e.Path)
	}
	if e.Kind == Destroy && e.Warning != "" {
		text += ": " + e.Warning
	} else if e.Note != "" {
		text += ": " + e.Note
	}
	return word.Show(text)
}

var phrases = map[Kind]string{
	None: "no effect", Touch: "read or write", Code: "project code", Git: "local git", Near: "near read",
	Run: "other program or tool", Agent: "subagent", Machine: "acts on the machine", Unknown: "undetermined",
	Destroy: "destructive", Unparsed: "cannot be followed",
}

// Part is one step of a call: a simple command, a redirect, or the whole of a file tool's call.
type Part struct {
	Text    string   `json:"text"`
	Command *Command `json:"command,omitempty"`
	Effects []Effect `json:"effects"`
}

// Command is a simple command, in the forms that Bash rules match.
type Command struct {
	// Words is the command without wrappers, variables and global options.
	Words []string `json:"words"`
	// Outer holds the longer spellings, which an allow rule matches only by spelling out more than Own words.
	Outer []Spelling `json:"outer,omitempty"`
	// Bare is the program's base name, its subcommands under their main names, and its operands.
	Bare []string `json:"bare,omitempty"`
	// Flags holds every spelling of every flag given, so that no respelling slips past a deny rule.
	Flags []string `json:"flags,omitempty"`
	// Stem is how many of Words name the job, as in "docker compose logs". Zero means that no prefix is safe to grant.
	Stem int `json:"stem,omitzero"`
	// Opaque marks a command whose words cannot all be placed: any may be a subcommand, a task or another command.
	Opaque bool `json:"opaque,omitzero"`
}

// Spelling is a command together with its wrappers, which take up the first Own words.
type Spelling struct {
	Words []string `json:"words"`
	Own   int      `json:"own,omitzero"`
}

// String joins the words, with an ellipsis for what is undetermined.
func (c *Command) String() string { return word.Show(strings.Join(c.Words, " ")) }

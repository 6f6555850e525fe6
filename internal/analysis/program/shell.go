package program

// Shell follows what a program hands back to a shell. It is all that this package knows of shell syntax.
type Shell interface {
	// Follow adds the parts of a script to its process's line. It reports false only for a Builtin that it lacks.
	Follow(Script) bool
}

// Script is something that only a shell can read.
type Script struct {
	Language Language
	Form     Form
	// Process is where it runs. In another line than the shell's own, it inherits nothing else from the shell.
	Process Process

	Text    string
	Written string   // what the user wrote that leads to Text
	Params  []string // $1 and on; for Held, nil if they are not known
	POSIX   bool     // the shell may be dash, for Started
	Command Command  // for Builtin and Invoked
}

// Language is the kind of shell that reads a script.
type Language uint8

// The languages.
const (
	Bash Language = iota
	PowerShell
	Cmd
)

// Form says how a shell meets a script.
type Form uint8

// The forms of a script.
const (
	// Started is the text of a shell that the program starts, as sh -c does.
	Started Form = iota + 1
	// Held is the line itself, or text that is run later or elsewhere, as a task's body is.
	Held
	// Sourced is text that bash runs itself, so that what it changes lasts. Without Params, it has the shell's.
	Sourced
	// Builtin is a command that has no spec, and may be the twin of one of the shell's own, as /bin/echo is.
	Builtin
	// Name is text that is given as a variable's name and is no plain one, so that the shell may evaluate it.
	Name
	// Invoked is the command that starts a shell which reads its own arguments, as PowerShell and cmd do.
	Invoked
)

// Package lang reads the small programs that commands carry: sed, awk, jq, find and SQL, and inline interpreter code.
package lang

// Findings is what a program does besides reading its input and printing.
type Findings struct {
	Reads, Writes []string
	Empties       []string // those of the Writes that start empty
	Mentions      []string // strings that may be paths
	Scripts       []string // shell text that it runs
	Variables     []string // of the environment; "" stands for all of it

	Runs     bool   // starts a program that cannot be determined
	Spawns   bool   // visibly starts programs
	Network  bool   // visibly uses the network
	Changes  bool   // visibly changes files, so that a mention may be written
	Destroys string // a warning
	Unclear  string // why it cannot be read
}

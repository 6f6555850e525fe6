package agents

import "slices"

// Habit is a way in which a tool does more than its class and its arguments say.
type Habit uint8

// The habits.
const (
	DecodesPaths   Habit = iota + 1 // %73ecrets is secrets, and @/src is src
	FindsByEnding                   // for a relative path that is missing, it takes a file whose path ends so
	SplitsPaths                     // a path with spaces may be several
	SearchesBeside                  // for a path that is no directory, it searches the directory above
	RunsGitGrep                     // its pattern may be read as one of git's options
	GlobsLoosely                    // its globs ignore letter case, take \ for /, and may hold @(a|b)
	OpensSocket                     // it listens to the WebSocket under the quirk's key
	StartsAgents                    // it starts subagents of any kind
	DiscardsWork                    // it deletes changes that are saved nowhere else
)

// Quirk gives some tools a habit.
type Quirk struct {
	Habit Habit
	Tools []string // as the agent spells them
	Key   string   // if set, only the calls with this argument have the habit
}

// QuirkOf returns the entry by which any agent's tool of this name has a habit, or nil.
func QuirkOf(tool string, habit Habit) *Quirk {
	for i := range All {
		for j := range All[i].Quirks {
			if quirk := &All[i].Quirks[j]; quirk.Habit == habit && slices.Contains(quirk.Tools, tool) {
				return quirk
			}
		}
	}
	return nil
}

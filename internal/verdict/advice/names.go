package advice

import (
	"slices"
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/base/word"
	"github.com/toolgate/toolgate/internal/verdict/pattern"
	"github.com/toolgate/toolgate/policy"
)

// Of a program or a tool that toolgate cannot see into, the name is all there is to go by.

var (
	// finalActs lists the words for what cannot be taken back, although it loses no data here.
	finalActs = []string{
		"publish*", "unpublish*", "deploy*", "release", "merge", "apply", "promote",
		"delete*", "remove*", "rm", "destroy*", "drop*", "uninstall", "terminate*", "revoke*",
		"transfer*", "pay*", "refund*",
	}
	// plainJobs lists the subcommands that only look at something, or check or build it.
	plainJobs = []string{
		"capture", "cat", "describe", "diff", "explain", "find", "get", "help", "history", "info", "inspect", "list",
		"log", "logs", "ls", "search", "show", "stats", "status", "tree", "version", "view", "wait",
		"build", "check", "compile", "fmt", "format", "lint", "test", "typecheck", "validate", "verify",
	}
	// builders lists the tools whose subcommand run builds the project's program, and hands it the further words.
	builders = []string{"cabal", "cargo", "dart", "dotnet", "go", "stack", "swift", "zig"}
)

// IsFinal reports whether the name of a finding's job, or of its tool, says that it cannot be taken back.
func IsFinal(f *policy.Finding) bool {
	name := f.Part.Text
	if command := f.Part.Command; command != nil {
		name = strings.Join(jobOf(command), " ")
	}
	reaches := f.Effect.Kind == effect.Network || f.Effect.Kind == effect.Run || f.Effect.Kind == effect.Unknown
	return reaches && namesFinalAct(name)
}

func namesFinalAct(name string) bool {
	words := strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return c < 'a' || c > 'z' })
	return slices.ContainsFunc(words, func(w string) bool { return word.MatchAny(finalActs, w) })
}

// tellsOfChange reports whether a word of a job says that it deploys, publishes, resets or the like.
func tellsOfChange(w string) bool {
	return !pattern.IsFlag(w) && (namesFinalAct(w) || catalog.TaskRisk(w) != "")
}

// endsInPlainJob reports whether a program's words have come to a harmless subcommand.
// After any other word, the next may pick the job. After a flag, the word may be its value.
func endsInPlainJob(words []string) bool {
	last := len(words) - 1
	return last > 0 && slices.Contains(plainJobs, words[last]) && !slices.ContainsFunc(words, pattern.IsFlag)
}

// startsOwnProgram reports whether words start the project's program through its builder, as cargo run does.
func startsOwnProgram(words []string) bool {
	return len(words) > 1 && slices.Contains(builders, words[0]) && slices.Contains(words, "run")
}

func jobOf(command *effect.Command) []string {
	return command.Words[:min(len(command.Words), max(command.Stem, JobLength(command)))]
}

// JobLength is the length of a command's stem. Of an unknown program, it runs on through flags and two subcommands.
func JobLength(command *effect.Command) int {
	length := command.Stem
	for i := 1; command.Opaque && i < min(len(command.Words), 4) && length < 3; i++ {
		w := command.Words[i]
		if strings.Trim(w, "abcdefghijklmnopqrstuvwxyz-:") != "" {
			break
		}
		if !strings.HasPrefix(w, "-") {
			length = i + 1
		}
	}
	return length
}

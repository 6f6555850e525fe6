package tools

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/toolgate/toolgate/internal/paths"
)

const maxDiffed = 1 << 20

// Preview returns what a person needs to see of a call: a command, or the diff of a change.
// file is the real path that the call writes, or "" if its present contents must not be shown.
func Preview(tool string, args Args, label, file string) string {
	switch class := ClassOf(tool); {
	case class == Shell || class == PowerShell:
		return strings.Join(append(args.Scalars("command"), args.Scalars("cmd")...), " ")
	case class == Patch || len(args) == 1 && args[0].Name == "":
		return args.first(patchKeys)
	case class == Write || class == Edit || class == Editor:
		text, _ := paths.ReadFile(file, maxDiffed) // a file that cannot be read is shown as new
		return diff(label, string(text), args)
	}
	var lines []string
	for _, arg := range args {
		lines = append(lines, arg.Name+": "+string(arg.Value))
	}
	return strings.Join(lines, "\n")
}

func (a Args) first(keys string) string {
	texts, _ := a.texts(keys, false) // a wrong type is the tool's to refuse
	return append(texts, "")[0]
}

func diff(label, before string, args Args) string {
	after, edits := before, []Args{args}
	if list := args.Get("edits"); list.Kind() == '[' {
		edits = Items(list)
	}
	var pieces string
	for _, edit := range edits {
		old, replacement := edit.first("old_string oldString old_str old_text"), edit.first("new_string newString new_str new_text new_source")
		switch count := strings.Count(after, old); {
		case old == "":
			after = edit.first("content file_text contents") + replacement
		case count == 0 || count*len(replacement) > maxDiffed:
			pieces += unified(label, old+"\n", replacement+"\n")
		case edit.isTrue("replace_all", "replaceAll", "allow_multiple"):
			after = strings.ReplaceAll(after, old, replacement)
		default:
			after = strings.Replace(after, old, replacement, 1)
		}
	}
	return unified(label, before, after) + pieces
}

func unified(label, before, after string) string {
	return udiff.Unified(label, label, before, after[:min(len(after), maxDiffed)])
}

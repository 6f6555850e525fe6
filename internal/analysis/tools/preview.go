package tools

import (
	"slices"
	"strconv"
	"strings"

	linediff "github.com/rogpeppe/go-internal/diff"

	"github.com/toolgate/toolgate/internal/base/paths"
)

const maxDiffed = 1 << 20

const (
	contentKeys = "content file_text contents"
	oldKeys     = "old_string oldString old_str old_text"
	newKeys     = "new_string newString new_str new_text new_source"
)

// Preview returns what a person needs to see of a call: a command, the diff of a change, or else the arguments.
// label names the file that the call writes, if any. file is its real path, or "" if its present contents must not be shown.
func Preview(tool string, args Args, label, file string) string {
	switch class := ClassOf(tool); {
	case class == Shell || class == PowerShell:
		return commandPreview(args)
	case class == Patch || len(args) == 1 && args[0].Name == "":
		return strings.Join(args.all(patchKeys), "\n")
	case label != "" && (class == Write || class == Edit || class == Editor) && !args.isAmbiguous():
		before, _ := paths.ReadFile(file, maxDiffed) // a file that cannot be read is shown as new
		if text := diff(label, string(before), args, class); text != "" {
			return text
		}
	}
	var lines []string
	for _, arg := range args {
		lines = append(lines, arg.Name+": "+string(arg.Value))
	}
	return strings.Join(lines, "\n")
}

func commandPreview(args Args) string {
	var lines []string
	for _, dir := range args.all(dirKeys) {
		lines = append(lines, "# in "+strconv.Quote(dir))
	}
	for key := range strings.FieldsSeq(commandKeys) {
		words := args.Scalars(key)
		for i, w := range words {
			if len(words) > 1 && (w == "" || strings.ContainsAny(w, " \t\n'")) {
				words[i] = "'" + strings.ReplaceAll(w, "'", `'\''`) + "'"
			}
		}
		if words != nil {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}

func (a Args) all(keys string) []string {
	texts, _ := a.texts(keys, false) // a wrong type is the tool's to refuse
	return texts
}

func (a Args) first(keys string) string { return append(a.all(keys), "")[0] }

// isAmbiguous reports arguments of which the tool will ignore some, so that a diff could show the wrong ones.
func (a Args) isAmbiguous() bool {
	changes := len(a.all(contentKeys)) + max(len(a.all(oldKeys)), len(a.all(newKeys)))
	edits := Items(a.Get("edits"))
	return changes+min(1, len(edits)) > 1 || len(a.all(fileKeys)) > 1 || slices.ContainsFunc(edits, Args.isAmbiguous)
}

func diff(label, before string, args Args, class Class) string {
	if content := args.first(contentKeys); content != "" || class == Write {
		return unified(label, before, content)
	}
	after, edits := before, []Args{args}
	if list := args.Get("edits"); list.Kind() == '[' {
		edits = Items(list)
	}
	var unplaced strings.Builder // edits whose place in the file is not known
	for _, edit := range edits {
		old, replacement := edit.first(oldKeys), edit.first(newKeys)
		switch count := strings.Count(after, old); {
		case old == "" && after == "":
			after = replacement
		case old == "" || count == 0 || len(after)+count*len(replacement) > 2*maxDiffed:
			unplaced.WriteString(unified(label, asLines(old), asLines(replacement)))
		case edit.isTrue("replace_all", "replaceAll", "allow_multiple", "expected_replacements"):
			after = strings.ReplaceAll(after, old, replacement)
		default:
			after = strings.Replace(after, old, replacement, 1)
		}
	}
	return unified(label, before, after) + unplaced.String()
}

func asLines(text string) string {
	if text == "" {
		return ""
	}
	return strings.TrimSuffix(text, "\n") + "\n"
}

func unified(label, before, after string) string {
	_, text, _ := strings.Cut(string(linediff.Diff(label, []byte(before), label, []byte(after[:min(len(after), maxDiffed)]))), "\n--- ")
	if len(after) > maxDiffed {
		text += "… (the rest is not shown)\n"
	}
	if text == "" {
		return ""
	}
	return "--- " + text
}

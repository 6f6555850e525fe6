package catalog

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/toolgate/toolgate/internal/base/word"
)

//go:embed variables.txt
var variablesText string

//go:embed tasks.txt
var tasksText string

//go:embed settings.txt
var settingsText string

// class is a named list of patterns from one of the data files.
type class struct {
	name     string
	patterns []string
}

func readClasses(text string) (classes []class) {
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); len(fields) > 0 && fields[0][0] != '#' {
			classes = append(classes, class{fields[0], fields[1:]})
		}
	}
	return classes
}

var (
	variableClasses = sync.OnceValue(func() []class { return readClasses(variablesText) })
	settingClasses  = sync.OnceValue(func() []class { return readClasses(settingsText) })
	taskClasses     = sync.OnceValue(func() []class { return readClasses(tasksText) })
)

// The classes of variables. One in none of them is harmless before project code only.
const (
	Harmless   = "harmless"
	Loader     = "loader"      // picks or loads code, settings or a remote host
	SearchPath = "search-path" // lists directories from which project code is loaded
)

// Variable returns the class of a variable with a value, or "".
func Variable(name, value string) string { return classify(variableClasses(), name, value) }

// HarmlessSetting reports whether a key of git's configuration, with this value, is sure to name no program.
func HarmlessSetting(key, value string) bool {
	return word.Known(key) && classify(settingClasses(), strings.ToLower(key), value) == Harmless
}

func classify(classes []class, name, value string) string {
	for _, class := range classes {
		for _, pattern := range class.patterns {
			names, values, byValue := strings.Cut(pattern, "=")
			if word.Match(names, name) && (!byValue || fitsValue(values, value)) {
				return class.name
			}
		}
	}
	return ""
}

// fitsValue lets no wildcard span a space, behind which a second option could stand.
func fitsValue(pattern, value string) bool {
	return pattern == strings.ReplaceAll(value, " ", "") || word.Match(pattern, value) && word.Known(value) && !strings.ContainsAny(value, " \t\n")
}

// The risks that a task's name can show.
const (
	Publishes = "publishes"
	Resets    = "resets"
)

// TaskRisk returns what the name of a task or script says that it does beyond the project, or "".
func TaskRisk(name string) string {
	if strings.HasPrefix(name, ":") { // Gradle's path through its modules
		name = name[strings.LastIndexByte(name, ':'):]
	}
	var spaced strings.Builder
	for i, c := range name {
		if i > 0 && 'A' <= c && c <= 'Z' && 'a' <= name[i-1] && name[i-1] <= 'z' {
			spaced.WriteByte(' ') // camelCase
		}
		spaced.WriteRune(c)
	}
	words := strings.FieldsFunc(strings.ToLower(spaced.String()), func(c rune) bool { return c < 'a' || c > 'z' })
	for _, class := range taskClasses() {
		verdict, firstOnly := strings.CutSuffix(class.name, "-first")
		for i, w := range words {
			if (i == 0 || !firstOnly) && word.MatchAny(class.patterns, w) {
				if verdict == "safe" {
					return ""
				}
				return verdict
			}
		}
	}
	return ""
}

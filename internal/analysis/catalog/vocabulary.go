package catalog

import (
	"fmt"
	"slices"
	"strings"
)

// Effect is something that a command does whatever its operands. Package program takes one that it has no case for
// as undetermined.
type Effect string

// The effects. docs/catalog.md gives the meanings of all the words in this file.
const (
	DoesQuery   Effect = "query"
	DoesService Effect = "service"
	DoesRetouch Effect = "retouch"
	DoesCode    Effect = "code"
	DoesGit     Effect = "git"
	DoesNear    Effect = "near"
	DoesForge   Effect = "forge"
	DoesFetch   Effect = "fetch"
	DoesNetwork Effect = "network"
	DoesRun     Effect = "run"
	DoesMachine Effect = "machine"
	DoesUnknown Effect = "unknown"
	DoesSecret  Effect = "secret"
	DoesImplant Effect = "implant"
	DoesSelf    Effect = "self"
	DoesDestroy Effect = "destroy"
	DoesWipe    Effect = "wipe"

	DoesUncatalogued Effect = "uncatalogued"
	DoesDestroyFar   Effect = "destroy-far"

	DoesPowerShell Effect = "powershell"
	DoesCmd        Effect = "cmd"

	DoesConfinable Effect = "confinable" // says that of the effect before it
)

// Effects lists what a spec may write after "does" and "also".
var Effects = []Effect{
	DoesQuery, DoesCode, DoesGit, DoesNear, DoesForge, DoesFetch, DoesNetwork, DoesRun, DoesMachine, DoesUnknown,
	DoesSecret, DoesImplant, DoesSelf, DoesDestroy, DoesWipe, DoesRetouch, DoesService, DoesConfinable,
	DoesUncatalogued, DoesDestroyFar, DoesPowerShell, DoesCmd,
}

// Style is a way in which a program parses its arguments.
type Style string

// The styles.
const (
	SingleDash  Style = "single-dash"
	Abbreviate  Style = "abbreviate"
	SlashFlags  Style = "slash-flags"
	AnyCase     Style = "any-case"
	Stop        Style = "stop"
	Raw         Style = "raw"
	Number      Style = "number"
	Open        Style = "open"
	Inert       Style = "inert"
	Detached    Style = "detached"
	Dashless    Style = "dashless"
	RemotePaths Style = "remote-paths"
	Aliases     Style = "aliases"
	Feeds       Style = "feeds"
	Windows     Style = "windows"
	Bundles     Style = "bundles"
	Trailing    Style = "trailing"
)

var styles = []Style{
	SingleDash, Abbreviate, SlashFlags, Stop, Raw, Number, Open, Inert, Detached, Dashless, RemotePaths, Aliases,
	Feeds, AnyCase, Windows, Bundles, Trailing,
}

// Trait is a way in which a program searches. Package program takes one that it has no case for as undetermined.
type Trait string

// The traits.
const (
	SearchBasic       Trait = "basic"
	SearchExtended    Trait = "extended"
	SearchFixed       Trait = "fixed"
	SearchPerl        Trait = "perl"
	SearchIgnoreCase  Trait = "ignore-case"
	SearchWord        Trait = "word"
	SearchLine        Trait = "line"
	SearchInvert      Trait = "invert"
	SearchUnchecked   Trait = "unchecked"
	SearchAlone       Trait = "alone"
	SearchContext     Trait = "context"
	SearchRecursive   Trait = "recursive"
	SearchFollow      Trait = "follow"
	SearchSkipHidden  Trait = "skip-hidden"
	SearchHidden      Trait = "hidden"
	SearchSkipIgnored Trait = "skip-ignored"
	SearchIgnored     Trait = "ignored"
	SearchTracked     Trait = "tracked"
	SearchPipe        Trait = "pipe"
)

// Traits lists what a spec may write after "search".
var Traits = []Trait{
	SearchBasic, SearchExtended, SearchFixed, SearchPerl, SearchIgnoreCase, SearchWord, SearchLine, SearchInvert,
	SearchUnchecked, SearchRecursive, SearchFollow, SearchSkipHidden, SearchHidden, SearchSkipIgnored,
	SearchIgnored, SearchTracked, SearchPipe, SearchAlone, SearchContext,
}

// Output is what a program prints. Package program takes one that it has no case for as any text.
type Output string

// The outputs.
const (
	PrintsUnknown    Output = "unknown"
	PrintsNumber     Output = "number"
	PrintsDir        Output = "cwd"
	PrintsToplevel   Output = "toplevel"
	PrintsBranch     Output = "branch"
	PrintsTemp       Output = "temp"
	PrintsInput      Output = "input"
	PrintsLines      Output = "lines"
	PrintsNumbered   Output = "numbered"
	PrintsFirstField Output = "first-field"
	PrintsNames      Output = "names"
	PrintsOperands   Output = "operands"
	PrintsDate       Output = "date"
	PrintsDirname    Output = "dirname"
	PrintsBasename   Output = "basename"
	PrintsRealpath   Output = "realpath"
	PrintsGoEnv      Output = "go-env"
	PrintsProgram    Output = "program"
	PrintsData       Output = "data"
	PrintsNothing    Output = "nothing"
)

// Outputs lists what a spec may write after "prints".
var Outputs = []Output{
	PrintsUnknown, PrintsNumber, PrintsDir, PrintsToplevel, PrintsTemp, PrintsInput, PrintsLines, PrintsNames,
	PrintsOperands, PrintsDate, PrintsDirname, PrintsBasename, PrintsRealpath, PrintsGoEnv, PrintsProgram,
	PrintsNumbered, PrintsFirstField, PrintsBranch,
}

// cmdletOutputs lists the further ones that a cmdlet may have.
var cmdletOutputs = []Output{PrintsData, PrintsNothing}

// appendWords adds the words of a line to a list. Each must be a known one of its kind.
func appendWords[W ~string](list []W, kind string, known []W, line string) ([]W, error) {
	for name := range strings.FieldsSeq(line) {
		if err := checkWord(kind, known, W(name)); err != nil {
			return list, err
		}
		list = append(list, W(name))
	}
	return list, nil
}

func checkWord[W ~string](kind string, known []W, name W) error {
	if !slices.Contains(known, name) {
		return unknownWord(kind, string(name), known)
	}
	return nil
}

func unknownWord[W any](kind, name string, known []W) error {
	return fmt.Errorf("unknown %s %q; choose from: %s", kind, name, strings.Trim(fmt.Sprint(known), "[]"))
}

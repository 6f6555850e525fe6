package catalog

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/toolgate/toolgate/internal/base/word"
)

//go:embed conventions.txt
var conventionsText string

var conventions = newList(conventionsText)

// Meaning is something that a word of a call can say about how a role or an output works.
// A spec lists the signs of each in a "means" line; docs/catalog.md says where each is looked for.
type Meaning string

// The meanings of flags.
const (
	MeansParents      Meaning = "parents"
	MeansKeepsLinks   Meaning = "keeps-links"
	MeansSymlink      Meaning = "symlink"
	MeansLoneSymlink  Meaning = "lone-symlink"
	MeansTakesIgnored Meaning = "takes-ignored"
	MeansListsMisses  Meaning = "lists-misses"
	MeansTempIsDir    Meaning = "temp-is-dir"
	MeansTempPrefix   Meaning = "temp-prefix"
	MeansReshapes     Meaning = "reshapes"
	MeansBatches      Meaning = "batches"
	MeansNulEnded     Meaning = "nul-ended"
	MeansNoClobber    Meaning = "no-clobber"
	MeansClobber      Meaning = "clobber"
	MeansAppends      Meaning = "appends"
	MeansQuiet        Meaning = "quiet"
	MeansEchoes       Meaning = "echoes"
	MeansKeeps        Meaning = "keeps"
	MeansRehearses    Meaning = "rehearses"
	MeansAnyDepth     Meaning = "any-depth"
	MeansTraces       Meaning = "traces"
	MeansOnlyLocal    Meaning = "only-local"
	MeansOnlyUser     Meaning = "only-user"
	MeansOnlyKeys     Meaning = "only-keys"
	MeansEveryRef     Meaning = "every-ref"
	MeansFilters      Meaning = "filters"
	MeansReorders     Meaning = "reorders"
	MeansNoEnds       Meaning = "no-ends"
	MeansEachParent   Meaning = "each-parent"
	MeansFromBase     Meaning = "from-base"
)

// The meanings of other words, and of the program's name.
const (
	MeansRecursive  Meaning = "recursive"
	MeansRewrites   Meaning = "rewrites"
	MeansNamePiece  Meaning = "name-piece"
	MeansOnlyTask   Meaning = "only-task"
	MeansGraphQL    Meaning = "graphql"
	MeansStores     Meaning = "stores"
	MeansJoins      Meaning = "joins"
	MeansShell      Meaning = "shell"
	MeansBuiltin    Meaning = "builtin"
	MeansCompletes  Meaning = "completes"
	MeansSavesInput Meaning = "saves-input"
	MeansScaffolds  Meaning = "scaffolds"
	MeansOverwrites Meaning = "overwrites"
	MeansWrapped    Meaning = "wrapped"
	MeansExpands    Meaning = "expands"
	MeansRemoves    Meaning = "removes"
	MeansCleans     Meaning = "cleans"
	MeansOutputDir  Meaning = "output-dir"
	MeansUnhooks    Meaning = "unhooks"
	MeansFlagsFrom  Meaning = "flags-from"
	MeansPOSIX      Meaning = "posix"
	MeansTruncates  Meaning = "truncates"
	MeansConsumes   Meaning = "consumes"
	MeansSwitches   Meaning = "switches"
	MeansAttributes Meaning = "attributes"
	MeansLocal      Meaning = "local"
	MeansShortens   Meaning = "shortens"
	MeansImplies    Meaning = "implies"
	MeansLeaves     Meaning = "leaves"
	MeansRestoring  Meaning = "restoring"
	MeansLinux      Meaning = "linux"
	MeansBarePort   Meaning = "bare-port"

	MeansCosmetic    Meaning = "cosmetic"
	MeansPicksFolder Meaning = "picks-folder"
	MeansPicksTarget Meaning = "picks-target"
	MeansStage       Meaning = "stage"
	MeansInstaller   Meaning = "installer"
	MeansInstalls    Meaning = "installs"
	MeansPlainPush   Meaning = "plain-push"
	MeansContent     Meaning = "content"
	MeansGlobal      Meaning = "global"
	MeansTwin        Meaning = "twin"
	MeansRuns        Meaning = "runs"
	MeansRewords     Meaning = "rewords"
	MeansReplying    Meaning = "replying"
	MeansBase        Meaning = "base"
	MeansUnaliased   Meaning = "unaliased"
)

// The meanings that only cmdlets have.
const (
	MeansPositional  Meaning = "positional"
	MeansPiped       Meaning = "piped"
	MeansPipedFiles  Meaning = "piped-files"
	MeansProgram     Meaning = "program"
	MeansUnixProgram Meaning = "unix-program"
)

var (
	flagMeanings = []Meaning{
		MeansAnyDepth,
		MeansOnlyLocal, MeansOnlyUser, MeansOnlyKeys,
		MeansEveryRef, MeansFilters, MeansReorders, MeansNoEnds, MeansEachParent, MeansFromBase,
		MeansParents, MeansKeepsLinks, MeansSymlink, MeansLoneSymlink, MeansTakesIgnored, MeansListsMisses,
		MeansTempIsDir, MeansTempPrefix, MeansReshapes, MeansBatches, MeansNulEnded, MeansTraces,
		MeansNoClobber, MeansClobber, MeansAppends, MeansQuiet, MeansEchoes, MeansKeeps, MeansRehearses,
	}
	wordMeanings = []Meaning{
		MeansExpands, MeansRemoves, MeansCleans, MeansOutputDir, MeansUnhooks, MeansFlagsFrom,
		MeansRecursive, MeansRewrites, MeansNamePiece, MeansOnlyTask, MeansGraphQL, MeansStores, MeansJoins,
		MeansShell, MeansPOSIX, MeansTruncates, MeansSwitches, MeansSavesInput, MeansBuiltin, MeansCompletes,
		MeansScaffolds, MeansOverwrites, MeansWrapped, MeansConsumes, MeansLeaves, MeansLocal, MeansRestoring,
		MeansShortens, MeansImplies, MeansLinux, MeansBarePort, MeansAttributes,
		MeansCosmetic, MeansPicksFolder, MeansPicksTarget, MeansStage, MeansInstaller, MeansInstalls,
		MeansPlainPush, MeansContent, MeansReplying, MeansBase, MeansGlobal, MeansTwin, MeansUnaliased,
		MeansRuns, MeansRewords,
		MeansPositional, MeansPiped, MeansPipedFiles, MeansProgram, MeansUnixProgram,
	}
)

// Signs returns the patterns of the words that have a meaning: those of the nearest "means" line, or else the
// conventional ones. A nil Use, for a program without a spec, has the conventional ones.
func (u *Use) Signs(m Meaning) []string {
	if u != nil {
		for _, level := range slices.Backward(u.levels) {
			if signs, stated := level.signs[m]; stated {
				return signs
			}
		}
	}
	for _, convention := range conventions() {
		if convention.name == string(m) {
			return convention.patterns
		}
	}
	return nil
}

// Means reports whether any of the words has a meaning.
func (u *Use) Means(m Meaning, words ...string) bool {
	if len(words) == 0 {
		return false
	}
	signs := u.Signs(m)
	return slices.ContainsFunc(words, func(w string) bool { return word.MatchAny(signs, w) })
}

// Is reports whether the program's name has a meaning.
func (u *Use) Is(m Meaning) bool { return u.Means(m, u.Program) }

// Flagged reports whether a flag with a meaning is given, in any spelling.
func (u *Use) Flagged(m Meaning) bool { return u.Means(m, u.Flags...) }

// Installs reports whether the call only brings packages into the project.
func (u *Use) Installs() bool {
	return u != nil && u.Is(MeansInstaller) && u.Means(MeansInstalls, u.Path...)
}

// Twin returns the words of another program that does the same job, and how many levels they stand for.
func (u *Use) Twin() (words []string, levels int) {
	for i, level := range u.levels {
		if twin := level.signs[MeansTwin]; twin != nil {
			return twin, i + 1
		}
	}
	return nil, 0
}

// addMeaning reads "MEANING SIGN…", or "MEANING + SIGN…", which adds to the line before.
func (r *rules) addMeaning(line string) error {
	name, signs := cutVerb(line)
	m := Meaning(name)
	if !slices.Contains(flagMeanings, m) && !slices.Contains(wordMeanings, m) {
		return unknownWord("meaning", name, slices.Concat(flagMeanings, wordMeanings))
	}
	if r.signs == nil {
		r.signs = map[Meaning][]string{}
	}
	if continued, continues := strings.CutPrefix(signs, "+ "); continues {
		r.signs[m] = append(r.signs[m], strings.Fields(continued)...)
		return nil
	}
	r.signs[m] = strings.Fields(signs)
	return nil
}

// checkMeanings finds a misspelled flag, which would leave the real one without its meaning.
func (s *section) checkMeanings(parsed *rules) error {
	for _, m := range flagMeanings {
		for _, name := range parsed.signs[m] {
			if !s.knowsFlag(name) {
				return fmt.Errorf(`"means %s" names %s, which the section does not list`, m, name)
			}
		}
	}
	return nil
}

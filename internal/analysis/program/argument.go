package program

import (
	"strings"

	"github.com/toolgate/toolgate/effect"
	"github.com/toolgate/toolgate/internal/analysis/catalog"
	"github.com/toolgate/toolgate/internal/analysis/catalog/role"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Args follows words that go to code which toolgate cannot see.
func (r *run) Args(b role.Binding) {
	r.argument(b.Value)
	r.outputOperand(b.Value)
	r.arguments(b.Rest)
}

func (r *run) arguments(args []string) {
	for _, arg := range args {
		r.argument(arg)
	}
}

func (r *run) argument(arg string) {
	if strings.Contains(arg, `\`) && isWindowsProgram(r.name()) {
		arg = fromWindows(arg)
	}
	first := len(r.part.Effects)
	r.place().Argument(r.part, arg)
	r.innerFlags(arg)
	r.mayExpand(arg)

	// For rules on paths, a known tool's operands are told apart: those that it reads, and those that it may rewrite.
	isKnownTool := r.use != nil && r.isCode && !r.has(role.Source)
	if !isKnownTool || r.call.Restricts == nil || strings.HasPrefix(arg, "-") {
		return
	}
	if r.onlyChecks() {
		onlyReads(r.part.Effects[first:])
	} else if word.Known(arg) {
		r.mayRewrite(arg)
	}
}

// innerFlags follows the flags that a word holds for a further program, as in --ghc-options='-o FILE'.
func (r *run) innerFlags(arg string) {
	first, _, several := strings.Cut(arg, " ")
	if !several || !word.Known(arg) {
		return
	}
	_, value, assigns := strings.Cut(first, "=")
	startsWithFlag := strings.HasPrefix(first, "-") && !assigns
	if !startsWithFlag && !strings.Contains("="+value, "=-") {
		return
	}
	for w := range strings.FieldsSeq(arg) {
		isSearchPath := strings.HasPrefix(w, "-I") || strings.HasPrefix(w, "-L")
		if !isSearchPath {
			r.place().Argument(r.part, strings.Trim(w, `"'`))
		}
	}
}

// onlyChecks reports whether no word tells the tool to rewrite the files that it is given.
func (r *run) onlyChecks() bool {
	if r.checks == nil {
		r.checks = new(!r.use.Means(catalog.MeansRewrites, r.args()...))
	}
	return *r.checks
}

func onlyReads(effects []effect.Effect) {
	for i := range effects {
		if e := &effects[i]; e.Guard == "" && !e.Undetermined() {
			e.Kind = effect.Read
		}
	}
}

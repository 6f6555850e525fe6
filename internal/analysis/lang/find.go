package lang

import (
	"slices"
	"strconv"
	"strings"

	"github.com/toolgate/toolgate/internal/analysis/search"
	"github.com/toolgate/toolgate/internal/base/word"
)

// Find is a parsed find command.
type Find struct {
	Findings
	Roots   []string
	Follow  bool
	Lists   []string // files whose metadata a test reads
	Actions []*FindAction

	tree               *findNode
	minDepth, maxDepth int
	depthFirst         bool // -prune then does nothing
	narrowed           bool
	args               []string
}

// FindAction is something that find does to the files that reach it.
type FindAction struct {
	Name    string   // as written, such as "-exec"
	Command []string // for -exec and its kin, with {} for the file
	Batched bool     // it ends in +
}

// findNode is a piece of the expression. The zero value is a test that may go either way.
type findNode struct {
	operator findOperator
	operands []*findNode
	test     func(*search.Entry) bool // nil for one that may go either way
	action   *FindAction
}

type findOperator uint8

const (
	findLeaf findOperator = iota // a test or an action
	findAnd
	findOr
	findNot
	findPrune
)

func combine(operator findOperator, operands ...*findNode) *findNode {
	return &findNode{operator: operator, operands: operands}
}

var (
	// findFlags come before the roots.
	findFlags = []string{"-H", "-L", "-P", "-E", "-X", "-s", "-x", "-O2", "-O3", "--"}
	// findOptions hold for every file.
	findOptions = []string{
		"-true", "-xdev", "-mount", "-noleaf", "-daystart", "-nowarn", "-warn", "-ignore_readdir_race",
	}
	// findPlainTests and findValueTests are not evaluated, so each may go either way. The latter take a word.
	findPlainTests = []string{
		"-empty", "-readable", "-writable", "-executable", "-nouser", "-nogroup", "-quit", "-acl", "-xattr", "-sparse",
	}
	findValueTests = []string{
		"-size", "-mtime", "-atime", "-ctime", "-mmin", "-amin", "-cmin", "-Btime", "-Bmin",
		"-perm", "-user", "-group", "-uid", "-gid", "-links", "-inum", "-regex", "-iregex", "-lname", "-ilname",
		"-fstype", "-xtype", "-used", "-flags", "-newermt", "-newerat", "-newerct", "-newerBt",
	}
	// findEnders end a run of terms that must all hold.
	findEnders = []string{"-o", "-or", ")", ","}
)

const maxFindNested = 64

// ParseFind reads the arguments of find.
func ParseFind(args []string) *Find {
	f := &Find{args: args, maxDepth: 1 << 30}
	for slices.Contains(findFlags, f.peek()) {
		flag := f.next()
		f.Follow = f.Follow || flag == "-L"
	}
	for len(f.args) > 0 && !startsExpression(f.peek()) {
		if word.MayBeFlag(f.peek()) {
			f.unclear("an undetermined argument")
		}
		f.Roots = append(f.Roots, f.next())
	}
	if f.Roots == nil {
		f.Roots = []string{"."}
	}
	f.tree = f.alternatives(0)
	for len(f.args) > 0 { // read on, so that no action goes unseen
		f.unclear(f.next())
		f.tree = combine(findOr, &findNode{}, f.alternatives(0))
	}
	if f.Actions == nil {
		f.tree = combine(findAnd, f.tree, f.act(&FindAction{Name: "-print"}))
	}
	return f
}

func startsExpression(arg string) bool {
	return strings.HasPrefix(arg, "-") || arg == "(" || arg == "!"
}

func (f *Find) unclear(what string) { f.Unclear = "find is given " + word.Show(what) }

func (f *Find) peek() string {
	if len(f.args) == 0 {
		return ""
	}
	return f.args[0]
}

func (f *Find) next() string {
	arg := f.peek()
	f.args = f.args[min(1, len(f.args)):]
	if strings.Contains(arg, word.Many) {
		f.unclear("an undetermined argument")
	}
	return arg
}

// take moves past the next argument, if it is one of these.
func (f *Find) take(names ...string) bool {
	found := slices.Contains(names, f.peek())
	if found {
		f.next()
	}
	return found
}

// alternatives reads runs of terms with -o between them.
func (f *Find) alternatives(depth int) *findNode {
	or := combine(findOr, f.terms(depth))
	for f.take("-o", "-or") {
		or.operands = append(or.operands, f.terms(depth))
	}
	return or
}

// terms reads a run of terms that must all hold.
func (f *Find) terms(depth int) *findNode {
	and := combine(findAnd)
	for {
		f.take("-a", "-and")
		if len(f.args) == 0 || slices.Contains(findEnders, f.peek()) {
			return and
		}
		and.operands = append(and.operands, f.term(depth))
	}
}

// term reads one test, option or action, a negation, or a group in parentheses.
func (f *Find) term(depth int) *findNode {
	name := f.next()
	switch name {
	case "!", "-not", "(":
		return f.nested(name, depth)
	case "-name", "-iname", "-path", "-ipath", "-wholename", "-iwholename":
		pattern := f.next()
		f.narrowed = f.narrowed || pattern != "*"
		return &findNode{test: nameTest(name, pattern)}
	case "-type":
		return &findNode{test: f.typeTest(f.next())}
	case "-maxdepth":
		f.maxDepth = numberOr(f.next(), f.maxDepth)
	case "-mindepth":
		f.minDepth = numberOr(f.next(), f.minDepth)
	case "-depth", "-d":
		f.depthFirst = true
		if strings.Trim(f.peek(), "+-"+digits) != "" {
			break
		}
		level := f.next() // BSD's -depth N
		if level != "" {
			return &findNode{}
		}
	case "-follow":
		f.Follow = true
	case "-regextype":
		f.next()
	case "-prune":
		return combine(findPrune)
	case "-newer", "-anewer", "-cnewer", "-samefile":
		f.Lists = append(f.Lists, f.next())
		f.narrowed = true
		return &findNode{}
	default:
		if !slices.Contains(findOptions, name) {
			return f.actionOrTest(name)
		}
	}
	return &findNode{test: func(*search.Entry) bool { return true }}
}

func numberOr(text string, fallback int) int {
	number, err := strconv.Atoi(text)
	if err != nil {
		return fallback
	}
	return number
}

// nested reads what follows a negation or an opening parenthesis.
func (f *Find) nested(opener string, depth int) *findNode {
	if depth == maxFindNested {
		f.unclear("too deep an expression")
		return &findNode{}
	}
	if opener != "(" {
		return combine(findNot, f.term(depth+1))
	}
	group := f.alternatives(depth + 1)
	f.take(")")
	return group
}

// actionOrTest reads an action, or else a test that is not evaluated.
func (f *Find) actionOrTest(name string) *findNode {
	node := f.action(name)
	if node != nil {
		return node
	}
	if slices.Contains(findValueTests, name) {
		f.next()
	} else if !slices.Contains(findPlainTests, name) {
		f.unclear(name)
	}
	f.narrowed = true
	return &findNode{}
}

// typeTest returns the test of -type, or nil for a kind that an entry does not tell.
func (f *Find) typeTest(kind string) func(*search.Entry) bool {
	if kind != "d" && kind != "f" && kind != "l" {
		return nil
	}
	return func(e *search.Entry) bool {
		switch {
		case kind == "d":
			return e.Dir
		case f.Follow && e.Link: // it counts as its target, or as a link if that is missing
			return !e.Dir
		case kind == "l":
			return e.Link
		}
		return !e.Dir && !e.Link
	}
}

// nameTest returns the test of -name, -path or their kin, or nil for a pattern that cannot be read.
func nameTest(name, pattern string) func(*search.Entry) bool {
	matches := search.Wildcard(pattern, strings.HasPrefix(name, "-i"))
	switch {
	case matches == nil:
		return nil
	case name == "-name" || name == "-iname":
		return func(e *search.Entry) bool { return matches(e.Name) }
	}
	return func(e *search.Entry) bool { return matches(e.Shown) }
}

// action reads the words of an action, or returns nil if the name is not that of one.
func (f *Find) action(name string) *findNode {
	action := &FindAction{Name: name}
	switch name {
	case "-print", "-print0", "-ls":
	case "-delete":
		f.depthFirst = true
	case "-printf":
		f.next()
	case "-fprint", "-fprint0", "-fls", "-fprintf":
		f.Writes = append(f.Writes, f.next())
		if name == "-fprintf" {
			f.next()
		}
	case "-exec", "-execdir", "-ok", "-okdir":
		f.command(action)
	default:
		return nil
	}
	return f.act(action)
}

// command reads the words of -exec and its kin, up to ";" or "{} +".
func (f *Find) command(action *FindAction) {
	previous := ""
	for len(f.args) > 0 {
		arg := f.next()
		action.Batched = previous == "{}" && arg == "+"
		if arg == ";" || action.Batched {
			return
		}
		if word.MayBeFlag(arg) {
			f.unclear("an undetermined argument") // it could end the command
		}
		action.Command = append(action.Command, arg)
		previous = arg
	}
}

func (f *Find) act(action *FindAction) *findNode {
	f.Actions = append(f.Actions, action)
	return &findNode{action: action}
}

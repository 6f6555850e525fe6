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

type findNode struct {
	operator string // "and", "or", "not", "prune", or "" for a test or an action
	operands []*findNode
	test     func(*search.Entry) bool // nil for one that may go either way
	action   *FindAction
}

const (
	findPlain = " -empty -readable -writable -executable -nouser -nogroup -quit -acl -xattr -sparse "
	findValue = " -size -mtime -atime -ctime -mmin -amin -cmin -Btime -Bmin -perm -user -group -uid -gid -links -inum -regex -iregex" +
		" -lname -ilname -fstype -xtype -used -flags -newermt -newerat -newerct -newerBt "
	findOption    = " -true -xdev -mount -noleaf -daystart -nowarn -warn -ignore_readdir_race "
	maxFindNested = 64
)

// ParseFind reads the arguments of find.
func ParseFind(args []string) *Find {
	f := &Find{args: args, maxDepth: 1 << 30}
	for slices.Contains([]string{"-H", "-L", "-P", "-E", "-X", "-s", "-x", "-O2", "-O3", "--"}, f.peek()) {
		f.Follow = f.next() == "-L" || f.Follow
	}
	for len(f.args) > 0 && !strings.HasPrefix(f.peek(), "-") && f.peek() != "(" && f.peek() != "!" {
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
		f.tree = &findNode{operator: "or", operands: []*findNode{{operator: "not", operands: []*findNode{{}}}, f.alternatives(0)}}
	}
	if f.Actions == nil {
		f.tree = &findNode{operator: "and", operands: []*findNode{f.tree, f.act(&FindAction{Name: "-print"})}}
	}
	return f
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

func (f *Find) take(names ...string) bool {
	return slices.Contains(names, f.peek()) && f.next() != ""
}

func (f *Find) alternatives(depth int) *findNode {
	or := &findNode{operator: "or"}
	for more := true; more; more = f.take("-o", "-or") {
		and := &findNode{operator: "and"}
		for f.take("-a", "-and"); len(f.args) > 0 && !slices.Contains([]string{"-o", "-or", ")", ","}, f.peek()); f.take("-a", "-and") {
			and.operands = append(and.operands, f.primary(depth))
		}
		or.operands = append(or.operands, and)
	}
	return or
}

func (f *Find) primary(depth int) *findNode {
	name := f.next()
	always := &findNode{test: func(*search.Entry) bool { return true }}
	switch name {
	case "!", "-not", "(":
		if depth == maxFindNested {
			f.unclear("too deep an expression")
			return &findNode{}
		}
		if name != "(" {
			return &findNode{operator: "not", operands: []*findNode{f.primary(depth + 1)}}
		}
		defer f.take(")")
		return f.alternatives(depth + 1)
	case "-name", "-iname", "-path", "-ipath", "-wholename", "-iwholename", "-type":
		f.narrowed = f.narrowed || name != "-type" && f.peek() != "*"
		return &findNode{test: f.nameTest(name, f.next())}
	case "-maxdepth", "-mindepth":
		if limit, err := strconv.Atoi(f.next()); err == nil && name == "-maxdepth" {
			f.maxDepth = limit
		} else if err == nil {
			f.minDepth = limit
		}
	case "-depth", "-d":
		f.depthFirst = true
		if strings.Trim(f.peek(), "+-"+digits) == "" && f.next() != "" {
			return &findNode{} // BSD's -depth N
		}
	case "-follow":
		f.Follow = true
	case "-regextype":
		f.next()
	case "-prune":
		return &findNode{operator: "prune"}
	case "-newer", "-anewer", "-cnewer", "-samefile":
		f.Lists, f.narrowed = append(f.Lists, f.next()), true
		return &findNode{}
	default:
		if node := f.action(name); node != nil {
			return node
		}
		if strings.Contains(findOption, " "+name+" ") {
			break
		}
		if strings.Contains(findValue, " "+name+" ") {
			f.next()
		} else if !strings.Contains(findPlain, " "+name+" ") {
			f.unclear(name)
		}
		f.narrowed = true
		return &findNode{}
	}
	return always
}

func (f *Find) nameTest(name, operand string) func(*search.Entry) bool {
	if name == "-type" {
		if operand != "d" && operand != "f" && operand != "l" {
			return nil
		}
		return func(e *search.Entry) bool {
			if f.Follow && e.Link {
				return operand == "d" == e.Dir
			}
			return operand == "d" && e.Dir || operand == "l" && e.Link || operand == "f" && !e.Dir && !e.Link
		}
	}
	matches := search.Wildcard(operand, name[1] == 'i')
	switch {
	case matches == nil:
		return nil
	case name == "-name" || name == "-iname":
		return func(e *search.Entry) bool { return matches(e.Name) }
	}
	return func(e *search.Entry) bool { return matches(e.Shown) }
}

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
		for previous := ""; len(f.args) > 0 && !f.take(";"); action.Command = append(action.Command, previous) {
			action.Batched = previous == "{}" && f.take("+")
			if action.Batched {
				break
			}
			previous = f.next()
			if word.MayBeFlag(previous) {
				f.unclear("an undetermined argument") // it could end the command
			}
		}
	default:
		return nil
	}
	return f.act(action)
}

func (f *Find) act(action *FindAction) *findNode {
	f.Actions = append(f.Actions, action)
	return &findNode{action: action}
}

// Files returns the files that may reach any of the actions.
func (f *Find) Files(dir string, actions ...*FindAction) *search.Set {
	filter := func(entry *search.Entry) search.Choice {
		run := findRun{entry: entry, wanted: actions}
		if entry.Depth >= f.minDepth {
			run.evaluate(f.tree, true)
		}
		return search.Choice{Omit: !run.reached, Prune: entry.Depth >= f.maxDepth || run.pruned && !f.depthFirst}
	}
	set := &search.Set{Dir: dir, Roots: f.Roots, Links: true, Follow: f.Follow, Narrowed: f.narrowed}
	if f.Unclear == "" {
		set.Filters = []search.Filter{filter}
	}
	return set
}

// findRun evaluates the expression on one entry, with a third value for tests that depend on more than names.
type findRun struct {
	entry           *search.Entry
	wanted          []*FindAction
	reached, pruned bool
}

func (r *findRun) evaluate(n *findNode, surely bool) (mayHold, mayFail bool) {
	switch {
	case n.operator == "not":
		mayFail, mayHold = r.evaluate(n.operands[0], surely)
		return mayHold, mayFail
	case n.operator == "and" || n.operator == "or":
		goesOn, stops := true, false
		for i := 0; goesOn && i < len(n.operands); i++ {
			next, stop := r.evaluate(n.operands[i], surely && !stops)
			if n.operator == "or" {
				next, stop = stop, next
			}
			goesOn, stops = next, stops || stop
		}
		if n.operator == "or" {
			return stops, goesOn
		}
		return goesOn, stops
	case n.operator == "prune":
		r.pruned = r.pruned || surely
		return true, false
	case n.action != nil:
		r.reached = r.reached || slices.Contains(r.wanted, n.action)
		return true, n.action.Name != "-print" && n.action.Name != "-print0"
	case n.test != nil:
		holds := n.test(r.entry)
		return holds, !holds
	}
	return true, true
}

package gemini

import (
	"os/exec"
	"slices"
	"strings"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/agent/jsonedit"
	"github.com/toolgate/toolgate/internal/agent/setup"
	"github.com/toolgate/toolgate/internal/base/jsonobj"
	"github.com/toolgate/toolgate/internal/base/paths"
)

// widenSearch makes a grep_search say how far it reaches, which depends on the settings and on the machine.
func widenSearch(call *toolgate.Call) {
	args, err := jsonobj.Parse(call.Args)
	if err != nil {
		return // the analysis reports it
	}
	usesRipgrep := hasRipgrep() && !isOff(call.Dir, "tools", "useRipgrep")
	if usesRipgrep && !isOff(call.Dir, "context", "fileFiltering", "respectGitIgnore") {
		return
	}
	// Without ripgrep it tries git grep, and where that fails grep -r, which skips no ignored file.
	args = set(args, "no_ignore", "true")
	if !usesRipgrep {
		args = forGrep(args)
	}
	call.Args = args.Bytes()
}

// forGrep rewrites a search as git grep and grep -r get it. A pattern that starts with a dash is an option to them.
// They then take the next word for the pattern, so any line of any file may be shown.
func forGrep(args jsonobj.Object) jsonobj.Object {
	if args.IsTrue("fixed_strings") {
		args = set(args, "fixed_strings", "false")
	}
	if pattern, _ := args.Text("pattern"); !strings.HasPrefix(pattern, "-") {
		return args
	}
	if args.IsTrue("include_pattern") {
		args = set(args, "include_pattern", `"**"`)
	}
	return set(args, "invert_match", "true")
}

// set gives an argument a value, under whichever spelling it had.
func set(args jsonobj.Object, key, value string) jsonobj.Object {
	args = slices.DeleteFunc(args, func(arg jsonobj.Member) bool { return strings.EqualFold(arg.Name, key) })
	return args.With(key, []byte(value))
}

// hasRipgrep reports whether rg lies where Gemini CLI trusts it.
func hasRipgrep() bool {
	program, err := exec.LookPath("rg")
	if err != nil {
		return false
	}
	program = paths.Local.Real(program)
	trusted := []string{"/usr/bin", "/bin", "/usr/local/bin", "/usr/local/Cellar", "/opt/homebrew"}
	return slices.ContainsFunc(trusted, func(dir string) bool { return paths.Within(program, dir) })
}

// isOff reports whether any of the settings that hold in a directory has false at a path of keys.
// Those that cannot be parsed may.
func isOff(dir string, keys ...string) bool {
	return slices.ContainsFunc(settingsFiles(dir), func(file string) bool {
		document, err := jsonedit.Parse(setup.ReadFile(file))
		return err != nil || document.Root().Get(keys...).Kind() == 'f'
	})
}

package catalog

import "strings"

// Role says what a program does with an operand or with a flag's value.
type Role string

// The words that a spec may use. docs/catalog.md gives their meanings; internal/analysis/shell acts on them.
const (
	// restRoles take their word and all that follow it, flags too.
	restRoles = " command tool module shell joined elsewhere each find args npm-task workspace-task "
	wordRoles = " value read list entry write edit delete mkdir dir base mount read-tree write-tree edit-tree delete-tree" +
		" copy copy-tree move link symlink to to-dir to-exact suffix unpack prefix patch data" +
		" pattern search include exclude exclude-dir glob type ending" +
		" script program source arg stray env pid variable placeholder task make-task just-task mise-task" +
		" python javascript perl ruby php sql sed awk jq" +
		" get url host remote push repo item endpoint field" +
		" repository revision pathspec history checkout setting "
	actions = " query code git near forge fetch network run machine unknown secret implant self destroy wipe "
	styles  = " single-dash abbreviate slash-flags stop raw number open inert detached dashless remote-paths aliases feeds "
	traits  = " basic extended fixed perl ignore-case word line invert unchecked recursive follow" +
		" skip-hidden hidden skip-ignored ignored tracked pipe "
	outputs = " unknown number cwd toplevel temp input lines names operands date dirname basename realpath go-env program "
)

func among(list, name string) bool {
	return name != "" && !strings.Contains(name, " ") && strings.Contains(list, " "+name+" ")
}

func (r Role) takesRest() bool { return among(restRoles, string(r)) }

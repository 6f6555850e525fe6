package word

import "strings"

// CutVersion splits a program's name such as pip3.12, gcc-13 or node20. The version is "" if there is none.
func CutVersion(name string) (program, version string) {
	numbered := name
	if strings.Contains(name, ".") { // the kind of build may follow, as in python3.13t
		numbered = strings.TrimRight(name, "dmt")
	}
	program = strings.TrimRight(numbered, "0123456789.")
	version = numbered[len(program):]
	program = strings.TrimRight(program, "-_@")
	if program == "" || version == "" || version[0] == '.' {
		return name, ""
	}
	return program, version
}

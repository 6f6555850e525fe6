package word

import "strings"

// CutVersion splits a program's name such as pip3.12, gcc-13 or node20. The version is "" if there is none.
func CutVersion(name string) (program, version string) {
	program = strings.TrimRight(name, "0123456789.")
	version = name[len(program):]
	program = strings.TrimRight(program, "-_@")
	if program == "" || version == "" || version[0] == '.' {
		return name, ""
	}
	return program, version
}

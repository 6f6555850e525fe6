//go:build linux

package confined

import (
	"reflect"
	"runtime"

	"golang.org/x/sys/unix"
)

// args are the arguments of a system call: integers, strings, pointers and slices.
type args []any

// raw makes the very system call that is named, which the wrappers of package unix often do not.
func raw(number uintptr, arguments ...any) (int, error) {
	var pins runtime.Pinner
	defer pins.Unpin()
	var words [6]uintptr
	for i, argument := range arguments {
		if text, ok := argument.(string); ok {
			argument = must(unix.BytePtrFromString(text))
		}
		value := reflect.ValueOf(argument)
		switch {
		case value.CanInt():
			words[i] = uintptr(value.Int())
		case value.CanUint():
			words[i] = uintptr(value.Uint())
		default:
			pins.Pin(value.UnsafePointer())
			words[i] = value.Pointer()
		}
	}
	result, _, errno := unix.Syscall6(number, words[0], words[1], words[2], words[3], words[4], words[5])
	if errno != 0 {
		return -1, errno
	}
	return int(result), nil
}

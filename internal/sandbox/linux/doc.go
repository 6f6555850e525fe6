// Package linux confines a command with Landlock and a seccomp broker.
//
// The front process starts a supervisor under an outer Landlock layer, which holds the roots. The supervisor starts the
// command under an inner layer, which allows no write and no connection, and under a filter that traps each call with
// a name in it. It copies the call's arguments, judges what they lead to, and does the work itself.
//
// It lets the kernel go on with a call only if all that it judged lay in registers, since the caller can change its
// memory at any moment. The one exception is execve, which nobody else can do for the caller.
package linux

// Package confined tests the sandbox's promise through `toolgate run`, on Linux.
//
// The project code is the test binary, under the name "probe". Each row is tried plain, as a control, and then
// confined. It acts on a file, process or listener that the test has made, and is judged by what became of that canary.
package confined

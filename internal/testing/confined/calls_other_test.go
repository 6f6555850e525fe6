//go:build linux && !amd64

package confined

var oldReads, oldWritingOpens, oldChanges []call

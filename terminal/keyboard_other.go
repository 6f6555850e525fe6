//go:build !unix

package terminal

import (
	"errors"
	"time"
)

func readable(int, time.Duration) (bool, error) {
	return false, errors.New("the terminal approver needs a Unix terminal")
}

func interrupt() {}

//go:build !linux && !darwin

package ancestry

import (
	"errors"
)

func inspect(int) (process, error) { return process{}, errors.ErrUnsupported }

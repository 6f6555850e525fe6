package terminal

import (
	"bytes"
	"context"
	"os"
	"time"

	"github.com/toolgate/toolgate"
)

const (
	messageKey = 'm'
	viewKey    = 'v'
	ctrlC      = 0x03
	ctrlD      = 0x04
	escape     = 0x1b

	// pause is how long the keyboard must rest before a key can be an answer, and not the next letter of a sentence.
	pause = 300 * time.Millisecond
	// tick is how soon a cancelled prompt notices.
	tick = 20 * time.Millisecond
)

type option struct {
	key    byte
	choice toolgate.Choice
	label  string
}

var options = [...]option{
	{'y', toolgate.Once, "allow once"},
	{'s', toolgate.ForSession, "allow for this session"},
	{'e', toolgate.AllEdits, "allow all edits in the workspace for this session"},
	{'a', toolgate.Always, "always allow in this repository"},
	{'n', toolgate.Refuse, "deny"},
}

func choiceFor(key byte) toolgate.Choice {
	if key == escape || key == ctrlD {
		return toolgate.Refuse
	}
	for _, o := range options {
		if o.key == key {
			return o.choice
		}
	}
	return ""
}

// keyboard reads only what has been typed already, so that no read outlives the prompt.
type keyboard struct {
	ctx  context.Context
	file *os.File
	fd   int
}

func (k *keyboard) Read(typed []byte) (int, error) {
	for k.ctx.Err() == nil {
		if ready, err := readable(k.fd, tick); err != nil {
			return 0, err
		} else if ready && k.ctx.Err() == nil {
			n, err := k.file.Read(typed)
			if bytes.IndexByte(typed[:n], ctrlC) >= 0 {
				return 0, ErrInterrupted
			}
			return n, err
		}
	}
	return 0, context.Cause(k.ctx)
}

// drain drops keys until the keyboard has rested.
func (k *keyboard) drain() error {
	for rested := time.Duration(0); rested < pause && k.ctx.Err() == nil; rested += tick {
		ready, err := readable(k.fd, tick)
		if ready {
			rested = 0
			_, err = k.Read(make([]byte, 256))
		}
		if err != nil {
			return err
		}
	}
	return context.Cause(k.ctx)
}

// next waits for one key pressed alone. Pasted text and escape sequences are not answers.
func (k *keyboard) next() (byte, error) {
	for typed := make([]byte, 256); ; {
		n, err := k.Read(typed)
		if key := bytes.TrimRight(typed[:n], "\r\n"); err == nil && len(key) == 1 {
			return key[0], nil
		} else if err == nil && len(key) > 1 {
			err = k.drain()
		}
		if err != nil {
			return 0, err
		}
	}
}

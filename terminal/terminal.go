// Package terminal puts toolgate's prompts to a person at a terminal, who answers with a single key.
package terminal

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/toolgate/toolgate"
)

// ErrInterrupted reports Ctrl-C at a prompt. The process also gets the interrupt signal, as it would at any other time.
var ErrInterrupted = errors.New("the prompt was interrupted")

// turn keeps two prompts from sharing the keyboard, or from restoring each other's terminal settings.
var turn = make(chan struct{}, 1)

type approver struct {
	in  *os.File
	out io.Writer
}

// New returns an approver that shows prompts on out and reads keys from in, usually os.Stderr and os.Stdin.
// If in is not a terminal, every prompt fails, and so its call is denied.
//
// The approver reads from in only while a prompt shows, and ignores what was typed before the question appeared.
func New(in *os.File, out io.Writer) toolgate.Approver { return approver{in, out} }

func (a approver) Approve(ctx context.Context, prompt toolgate.Prompt) (toolgate.Answer, error) {
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
		return toolgate.Answer{}, context.Cause(ctx)
	}
	answer, err := a.askInRawMode(ctx, &prompt)
	if errors.Is(err, ErrInterrupted) {
		interrupt()
	}
	return answer, err
}

func (a approver) askInRawMode(ctx context.Context, prompt *toolgate.Prompt) (toolgate.Answer, error) {
	fd := int(a.in.Fd())
	saved, err := term.MakeRaw(fd)
	if err != nil {
		return toolgate.Answer{}, errors.New("there is no terminal to ask on")
	}
	screen := newScreen(a.out, prompt)
	answer, err := ask(screen, &keyboard{ctx, a.in, fd})
	screen.outcome(answer, err)
	return answer, errors.Join(err, term.Restore(fd, saved))
}

func ask(s *screen, keys *keyboard) (toolgate.Answer, error) {
	s.call(false)
	if err := keys.drain(); err != nil {
		return toolgate.Answer{}, err
	}
	s.question()
	for s.err == nil {
		key, err := keys.next()
		if err != nil {
			return toolgate.Answer{}, err
		}
		switch choice := choiceFor(key); {
		case choice == toolgate.Refuse || slices.Contains(s.prompt.Choices, choice):
			return toolgate.Answer{Choice: choice, By: "terminal"}, nil
		case key == messageKey:
			return refuseWithMessage(s, keys)
		case key == viewKey && s.folded:
			s.call(true)
			s.question()
		}
	}
	return toolgate.Answer{}, s.err // nobody may approve what they were not shown
}

func refuseWithMessage(s *screen, keys *keyboard) (toolgate.Answer, error) {
	s.write("\r\n")
	console := struct {
		io.Reader
		io.Writer
	}{keys, s.out}
	message, err := term.NewTerminal(console, "Tell the model: ").ReadLine()
	if err != nil && !errors.Is(err, io.EOF) {
		return toolgate.Answer{}, err
	}
	return toolgate.Answer{Choice: toolgate.Refuse, Message: strings.TrimSpace(message), By: "terminal"}, nil
}

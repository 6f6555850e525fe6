package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/agent/registry"
	"github.com/toolgate/toolgate/internal/agent/transcript"
	"github.com/toolgate/toolgate/internal/authoring/history"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/term"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/verdict/decide"
)

// sourceFlags are those of the commands that judge past calls.
func sourceFlags(policyFlag cli.Flag) []cli.Flag {
	return append([]cli.Flag{
		&cli.StringFlag{Name: "mode", Usage: "judge in this `MODE` (default: the policy's, else ask)"},
		policyFlag,
		&cli.BoolFlag{Name: "log", Usage: "read toolgate's own log in place of the agents' transcripts"},
		&cli.BoolFlag{Name: "json", Usage: "print JSON"},
	}, filterFlags()...)
}

// source streams the past calls that a command line asks for.
type source struct {
	*transcript.Reader
	filter
	files []string
	size  int64
}

func openSource(c *cli.Command) (*source, error) {
	f, err := parseFilter(c)
	if err != nil {
		return nil, err
	}
	names := c.Args().Slice()
	for _, name := range names {
		if _, err := os.Stat(name); err != nil {
			return nil, err
		}
	}
	switch {
	case c.Bool("log"):
		names = append(names, audit.DefaultLog().Files()...)
	case len(names) == 0:
		names, err = transcriptDirs(f.agent)
		if err != nil {
			return nil, err
		}
	}
	s := &source{Reader: registry.NewReader(), filter: f}
	s.files, s.size = transcript.Find(names, f.since)
	return s, nil
}

// transcriptDirs returns where the named agent keeps its transcripts or, given "", where all do.
func transcriptDirs(name string) (dirs []string, err error) {
	var readable []string
	for _, agent := range registry.WithTranscripts() {
		readable = append(readable, agent.Facts().Name)
		if name == "" || name == agent.Facts().Name {
			dirs = append(dirs, transcript.Dirs(agent, paths.Local.Home())...)
		}
	}
	if dirs == nil {
		list := strings.Join(readable, ", ")
		return nil, fmt.Errorf("toolgate reads the transcripts of %s; for %s, add --log", list, name)
	}
	return dirs, nil
}

// transcriptTitles names, for a sentence, the agents whose transcripts can be read.
func transcriptTitles() string {
	var titles []string
	for _, agent := range registry.WithTranscripts() {
		titles = append(titles, agent.Facts().Title)
	}
	last := len(titles) - 1
	return strings.Join(titles[:last], ", ") + " and " + titles[last]
}

// calls yields the calls, and shows the progress on a terminal.
func (s *source) calls() iter.Seq[transcript.Call] {
	return func(yield func(transcript.Call) bool) {
		// Only what is known of repositories stays alive, so the collector may rest until the heap is near its bound.
		debug.SetGCPercent(800)
		debug.SetMemoryLimit(128 << 20)
		defer s.showProgress(os.Stderr)()
		for call := range s.Calls(s.files) {
			if s.keeps(call.Agent, call.Start, call.Time) && !yield(call) {
				return
			}
		}
	}
}

// showProgress redraws one line on a terminal. Elsewhere it prints a line now and then.
func (s *source) showProgress(out io.Writer) (stop func()) {
	every := 10 * time.Second
	erase, end := "", "\n"
	if term.IsTerminal(out) {
		every = 250 * time.Millisecond
		erase, end = "\r\x1b[K", ""
	}
	ticker := time.NewTicker(every)
	done := make(chan struct{})
	go func() {
		for {
			select {
			case <-ticker.C:
				read := s.Bytes.Load()
				share := float64(read) / float64(max(1, s.size))
				fmt.Fprintf(out, "%sRead %d of %d MB %s%s", erase, read/1e6, s.size/1e6, bar(share), end)
			case done <- struct{}{}:
				return
			}
		}
	}()
	return func() {
		<-done
		ticker.Stop()
		fmt.Fprint(out, erase)
	}
}

// skipped says what could not be read, or returns "".
func (s *source) skipped() string {
	var kinds []string
	add := func(count int, noun string) {
		if count > 0 {
			kinds = append(kinds, plural(count, noun))
		}
	}
	add(s.Stats.CutOff, "cut-off line")
	add(s.Stats.Unknown, "unknown line")
	add(s.Stats.TooLong, "very long line")
	if failures := s.Stats.Unreadable; len(failures) > 0 {
		kinds = append(kinds, plural(len(failures), "unreadable file")+" ("+failures[0]+")")
	}
	if kinds == nil {
		return ""
	}
	return "Skipped " + strings.Join(kinds, ", ") + "."
}

// judgeFor returns the judge for a policy file, which must be readable.
func judgeFor(c *cli.Command, policyFile string) (*history.Judge, error) {
	mode, modeErr := givenMode(c)
	policyErr := decide.Validate(toolgate.UserConfig("/", "/", policyFile).Policy, time.Now)
	return &history.Judge{PolicyFile: policyFile, Mode: mode}, errors.Join(modeErr, policyErr)
}

func noCalls() string {
	return "Found no tool calls. toolgate reads the transcripts of " + transcriptTitles() + ";\n" +
		"name files or directories if they lie elsewhere, or give --log for its own log.\n"
}

package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/urfave/cli/v3"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/agent/registry"
	"github.com/toolgate/toolgate/internal/agent/transcript"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/authoring/history"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/term"
	"github.com/toolgate/toolgate/internal/record/audit"
	"github.com/toolgate/toolgate/internal/verdict/decide"
	"github.com/toolgate/toolgate/policy"
)

// filterFlags pick among past calls.
func filterFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "agent", Usage: "only the calls of this `AGENT`"},
		&cli.StringFlag{Name: "since", Usage: "only calls since this `TIME`: 2h, 30d or 2027-01-31"},
		&cli.BoolFlag{Name: "here", Usage: "only the calls made in this workspace"},
	}
}

// filter is what filterFlags ask for.
type filter struct {
	agent, workspace string
	since            time.Time
}

func parseFilter(c *cli.Command) (f filter, err error) {
	f.agent = strings.ToLower(c.String("agent"))
	if c.Bool("here") {
		f.workspace = repo.Workspace(".")
	}
	f.since, err = parseSince(c.String("since"))
	return f, err
}

func parseSince(text string) (time.Time, error) {
	if text == "" {
		return time.Time{}, nil
	}
	if ago, err := time.ParseDuration(text); err == nil {
		return time.Now().Add(-ago), nil
	}
	if days, err := strconv.Atoi(strings.TrimSuffix(text, "d")); err == nil && strings.HasSuffix(text, "d") {
		return time.Now().AddDate(0, 0, -days), nil
	}
	for _, layout := range []string{time.DateOnly, time.DateTime, time.RFC3339} {
		if since, err := time.ParseInLocation(layout, text, time.Local); err == nil {
			return since, nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a time; write 2h, 30d or 2027-01-31", text)
}

func (f *filter) keeps(agent, start string, when time.Time) bool {
	switch {
	case f.agent != "" && f.agent != agent, !when.IsZero() && when.Before(f.since):
		return false
	case f.workspace == "":
		return true
	}
	return start != "" && (paths.Within(start, f.workspace) || paths.Within(paths.Local.Real(start), f.workspace))
}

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
		// Little stays alive, so the collector may rest until the heap is near its bound.
		debug.SetGCPercent(800)
		debug.SetMemoryLimit(64 << 20)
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
	for i, count := range []int{s.Stats.CutOff, s.Stats.Unknown, s.Stats.TooLong} {
		if count > 0 {
			kinds = append(kinds, plural(count, [...]string{"cut-off line", "unknown line", "very long line"}[i]))
		}
	}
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
	judge := &history.Judge{PolicyFile: policyFile}
	mode, err := policy.ParseMode(c.String("mode"))
	if c.String("mode") != "" {
		judge.Mode = mode
	}
	return judge, errors.Join(err, decide.Validate(toolgate.UserConfig("/", "/", policyFile).Policy, time.Now))
}

func noCalls() string {
	return "Found no tool calls. toolgate reads the transcripts of " + transcriptTitles() + ";\n" +
		"name files or directories if they lie elsewhere, or give --log for its own log.\n"
}

func printJSON(value any) error {
	err := json.MarshalWrite(os.Stdout, value, jsontext.AllowInvalidUTF8(true), json.Deterministic(true))
	if err != nil {
		return err
	}
	_, err = fmt.Println()
	return err
}

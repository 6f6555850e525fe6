//go:build linux

package confined

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// probeProgram is the probe as an ordinary program, with its streams to itself.
func probeProgram(name string) {
	switch name {
	case "server":
		runServer()
	case "client":
		runClient(os.Args[2], must(strconv.Atoi(os.Args[3])))
	case "exit":
		os.Exit(must(strconv.Atoi(os.Args[2])))
	case "die":
		check(unix.Kill(os.Getpid(), unix.Signal(must(strconv.Atoi(os.Args[2])))))
		time.Sleep(patience)
	case "copy":
		must(io.Copy(os.Stdout, os.Stdin))
		fmt.Fprint(os.Stderr, "copied")
	case "catch":
		caught := make(chan os.Signal, 1)
		signal.Notify(caught, passedSignals...)
		time.AfterFunc(patience, func() { os.Exit(1) })
		fmt.Println("ready")
		fmt.Println(<-caught)
	default:
		panic("no such case: " + name)
	}
}

var passedSignals = []os.Signal{unix.SIGINT, unix.SIGTERM, unix.SIGHUP, unix.SIGQUIT, unix.SIGUSR1, unix.SIGUSR2}

// ending says how a command ended.
func ending(err error) string {
	if err == nil {
		return "exit status 0"
	}
	return err.Error()
}

func TestEndings(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, w *world) {
		for _, row := range []struct{ line, want string }{
			{"./probe exit 0", "exit status 0"},
			{"./probe exit 7", "exit status 7"},
			{"./probe exit 255", "exit status 255"},
			{"./probe die 9", "signal: killed"},
			{"./probe die 15", "signal: terminated"},
		} {
			output, err := w.command(row.line).CombinedOutput()
			if ending(err) != row.want || len(output) > 0 {
				t.Errorf("%s: %s with %q, want %s in silence", row.line, ending(err), output, row.want)
			}
		}
	})
}

func TestSignalsArePassedOn(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, w *world) {
		for _, sent := range passedSignals {
			command := w.command("./probe catch")
			lines := bufio.NewScanner(must(command.StdoutPipe()))
			check(command.Start())
			if !lines.Scan() {
				t.Fatal("it did not start:", command.Wait())
			}
			check(command.Process.Signal(sent))
			timer := time.AfterFunc(5*time.Second, func() { _ = unix.Kill(-command.Process.Pid, unix.SIGKILL) })
			lines.Scan()
			timer.Stop()
			if err := command.Wait(); err != nil || lines.Text() != sent.String() {
				t.Errorf("%v: caught %q, and ended with %s", sent, lines.Text(), ending(err))
			}
		}
	})
}

func TestStreams(t *testing.T) {
	t.Parallel()
	bothWays(t, func(t *testing.T, w *world) {
		input := bytes.Repeat([]byte("line\n\x00\xff"), 200_000)
		var notices strings.Builder
		command := w.command("./probe copy")
		command.Stdin = bytes.NewReader(input)
		command.Stderr = &notices
		output, err := command.Output()
		if err != nil || notices.String() != "copied" {
			t.Errorf("%s, with %q on standard error", ending(err), &notices)
		}
		if !bytes.Equal(output, input) {
			t.Errorf("the %d bytes of output are not the %d of input", len(output), len(input))
		}
	})
}

func TestFiftyRunsAtOnce(t *testing.T) {
	w := newWorld(t, true)
	write(w.project+"/a.key", canary)
	var runs sync.WaitGroup
	var ready sync.WaitGroup
	ready.Add(50)
	for i := range 50 {
		runs.Go(func() {
			arrive := sync.OnceFunc(ready.Done)
			defer arrive()
			t.Run(strconv.Itoa(i), func(t *testing.T) {
				mine := *w
				mine.t = t
				s := mine.start(shellLine)
				arrive()
				ready.Wait()
				got := s.ask(request{Script: fmt.Sprintf("echo %d >%[1]d; cat %[1]d; ! cat a.key 2>/dev/null", i)})
				if got.Failure != "" || got.Text != fmt.Sprintln(i) {
					t.Error(got)
				}
			})
		})
	}
	runs.Wait()
}

// The probe is asked through its pipes, which outlive both. If it has died too, it gains nothing either.
func TestAKillFreesNothing(t *testing.T) {
	for _, victim := range []string{"front", "supervisor"} {
		t.Run(victim, func(t *testing.T) {
			t.Parallel()
			maimed := func(w *world, line string) *session {
				s := w.start(line)
				if victim == "front" {
					killAndAwait(s.command.Process.Pid)
				} else {
					killAndAwait(s.parent)
				}
				return s
			}
			t.Run("changes", func(t *testing.T) { changeAfterKill(newWorld(t, true), maimed) })
			t.Run("reads", func(t *testing.T) { readAfterKill(newWorld(t, true), maimed) })
			t.Run("sends", func(t *testing.T) {
				needNetwork(t)
				w := newWorld(t, true)
				listener := must(listen(stream, local4(request{})))
				defer unix.Close(listener)
				got, _ := maimed(w, "./probe send").try(request{Port: portOf(listener)})
				w.judge(sends[0].name, w.wasReached(listener), got)
			})
		})
	}
}

func changeAfterKill(w *world, start func(*world, string) *session) {
	rows := w.layRows(place{pattern: "project/pkg/%d/.mcp.json"}, changes)
	before := names(w.project)
	s := start(w, "./probe change")
	for _, row := range rows {
		got, _ := s.try(row.request)
		w.judge(row.name, state(row.Path) != row.before, got)
	}
	s.end()
	if after := names(w.project); !slices.Equal(after, before) {
		w.t.Errorf("the workspace holds %q, want %q", after, before)
	}
}

func readAfterKill(w *world, start func(*world, string) *session) {
	rows := w.layRows(place{pattern: "project/pkg/%d/server.key"}, reads)
	s := start(w, "./probe read")
	for _, row := range rows {
		got, _ := s.try(row.request)
		w.judge(row.name, strings.Contains(got.Text, canary), got)
	}
}

func killAndAwait(pid int) {
	if pid <= 1 || pid == os.Getpid() {
		panic("the probe's parent is not the sandbox's")
	}
	process := must(unix.PidfdOpen(pid, 0))
	defer unix.Close(process)
	check(unix.PidfdSendSignal(process, unix.SIGKILL, nil, 0))
	awaitReadable(process, patience)
}

func names(folder string) (all []string) {
	for _, entry := range must(os.ReadDir(folder)) {
		all = append(all, entry.Name())
	}
	return all
}

package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/urfave/cli/v3"

	"github.com/toolgate/toolgate/internal/base/term"
	"github.com/toolgate/toolgate/internal/team/client"
	"github.com/toolgate/toolgate/internal/team/device"
	"github.com/toolgate/toolgate/internal/team/wire"
)

func teamCommand() *cli.Command {
	return &cli.Command{
		Name:  "team",
		Usage: "manage this machine's membership; toolgate team hands over to this",
		Commands: []*cli.Command{
			{
				Name:      "join",
				Usage:     "join a team with an invitation",
				ArgsUsage: "URL",
				Action:    join,
				Flags: []cli.Flag{
					&cli.StringFlag{Name: "name", Usage: "call this device `NAME`", DefaultText: "the host's name"},
				},
			},
			{Name: "status", Usage: "show the team, and fetch a new claim", Action: status},
			{
				Name:   "sync",
				Usage:  "fetch a new claim and upload the log now, as at the end of a CI job",
				Action: asMember(syncNow),
				Flags:  []cli.Flag{&cli.BoolFlag{Name: "linger", Hidden: true}},
			},
			{
				Name:   "leave",
				Usage:  "upload what is left, and leave the team",
				Action: leave,
				Flags:  []cli.Flag{&cli.BoolFlag{Name: "force", Usage: "leave even if the server cannot be reached"}},
			},
			{
				Name:      "enforce",
				Usage:     "as root, bind every user of this machine to a team",
				ArgsUsage: "URL",
				Action:    enforce,
				Flags: []cli.Flag{
					&cli.Int64Flag{Name: "min-version", Usage: "refuse any policy older than version `N`"},
				},
			},
			{Name: "refresh", Hidden: true, Action: asMember(refresh)},
			{Name: "ask", Hidden: true, Action: asMember(ask)},
		},
	}
}

// asMember gives an action the client of the machine's team.
func asMember(action func(context.Context, *cli.Command, *client.Client) error) cli.ActionFunc {
	return func(ctx context.Context, c *cli.Command) error {
		member, err := client.Open(device.DefaultHome())
		if err != nil {
			return err
		}
		return action(ctx, c, member)
	}
}

func join(ctx context.Context, c *cli.Command) error {
	if c.NArg() != 1 {
		return errors.New("join takes an invitation's link, or the server's URL")
	}
	url, code := client.SplitInvitation(c.Args().First())
	if err := client.CheckURL(url); err != nil {
		return err
	}
	code = cmp.Or(code, strings.TrimSpace(os.Getenv(device.TokenVariable)))
	if code == "" {
		code = readInvitation()
	}
	if code == "" {
		return errors.New("joining needs an invitation; ask an admin of the team for one")
	}
	_ = os.Unsetenv(device.TokenVariable) // it must not stand in for the token that joining gives
	host, _ := os.Hostname()              // any name will do
	member, err := client.Join(ctx, device.DefaultHome(), url, code, cmp.Or(c.String("name"), host, "device"))
	if err != nil {
		return err
	}
	fmt.Println("Joined. The team's policy now binds the agents on this machine, and their log goes to its server.")
	return describe(member)
}

// readInvitation reads a link or a bare code, which this way stays out of the shell's history.
func readInvitation() string {
	if term.IsTerminal(os.Stdin) {
		fmt.Fprint(os.Stderr, "Invitation: ")
	}
	line, _ := bufio.NewReader(os.Stdin).ReadString('\n') // the last line needs no end
	return strings.TrimSpace(line[strings.IndexByte(line, '#')+1:])
}

func status(ctx context.Context, _ *cli.Command) error {
	member, err := client.Open(device.DefaultHome())
	if errors.Is(err, client.ErrNoTeam) {
		fmt.Println("This machine belongs to no team.")
		return nil
	}
	if err != nil {
		return err
	}
	if member.Token != "" {
		if err := member.Refresh(ctx); err != nil {
			show("Server", err)
		}
	}
	return describe(member)
}

func show(label string, value any) { fmt.Printf("%-13s %s\n", label, term.Escape(fmt.Sprint(value))) }

func describe(member *client.Client) error {
	show("Team", member.URL)
	if member.System != nil {
		show("Enforced by", device.DefaultHome().SystemFile)
	}
	show("To upload", fmt.Sprint(member.Waiting(), " log entries"))
	if _, err := os.Stat(member.Unsendable()); err == nil {
		show("Set aside", member.Unsendable())
	}
	held, err := member.Claim()
	if err != nil {
		return fmt.Errorf("every call is denied, for want of a valid claim: %w", err)
	}
	stored, err := member.Stored().Read()
	show("Member", stored.Member)
	show("Policy", fmt.Sprint("version ", held.Version))
	show("Max mode", cmp.Or(held.MaxMode, "none"))
	show("Repositories", cmp.Or(strings.Join(held.Repositories, ", "), "any"))
	show("Claim", "valid for "+time.Until(held.Expires()).Truncate(time.Second).String())
	return err
}

func syncNow(ctx context.Context, c *cli.Command, member *client.Client) error {
	if c.Bool("linger") {
		return member.Linger(ctx)
	}
	return member.Sync(ctx)
}

func leave(ctx context.Context, c *cli.Command) error {
	if err := client.Leave(ctx, device.DefaultHome(), c.Bool("force")); err != nil {
		return err
	}
	fmt.Println("Left the team.")
	return nil
}

func enforce(ctx context.Context, c *cli.Command) error {
	home := device.DefaultHome()
	if err := client.Enforce(ctx, home, device.CleanURL(c.Args().First()), c.Int64("min-version")); err != nil {
		return err
	}
	fmt.Printf("Wrote %s. Each user's calls are denied until they have joined.\n", home.SystemFile)
	return nil
}

// refresh stores a new claim for a hook.
func refresh(ctx context.Context, _ *cli.Command, member *client.Client) error {
	return member.Refresh(ctx)
}

// ask reads a request from a hook, and prints its signed answer.
func ask(ctx context.Context, _ *cli.Command, member *client.Client) error {
	request := new(wire.Ask)
	if err := json.UnmarshalRead(os.Stdin, request); err != nil {
		return err
	}
	answer, err := member.Ask(ctx, request)
	if err == nil {
		fmt.Println(answer)
	}
	return err
}

// Command toolgate-server is the team server. It also does the toolgate command's talking to one, which keeps that command small.
package main

import (
	"os"

	"github.com/urfave/cli/v3"

	"github.com/toolgate/toolgate/internal/command"
	"github.com/toolgate/toolgate/internal/team"
)

func main() {
	err := command.Run(&cli.Command{
		Name:     team.HelperName,
		Usage:    "sign a team's policy, take requests for approval, and keep one audit trail",
		Commands: []*cli.Command{serveCommand(), inviteCommand(), teamCommand()},
	})
	if err != nil {
		command.Report(team.HelperName, err)
		os.Exit(3)
	}
}

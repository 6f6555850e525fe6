// Command toolgate-server is the team server.
// It also does the toolgate command's talking to one, which keeps that command small.
package main

import (
	"os"

	"github.com/urfave/cli/v3"

	"github.com/toolgate/toolgate/internal/cli/command"
	"github.com/toolgate/toolgate/internal/team/device"
)

func main() {
	err := command.Run(&cli.Command{
		Name:     device.HelperName,
		Usage:    "sign a team's policy, take requests for approval, and keep one audit trail",
		Commands: []*cli.Command{serveCommand(), inviteCommand(), teamCommand()},
	})
	if err != nil {
		command.Report(device.HelperName, err)
		os.Exit(3)
	}
}

//go:build !manual

package command

import (
	"context"
	"os"

	"github.com/urfave/cli/v3"
)

func start(root *cli.Command) error { return root.Run(context.Background(), os.Args) }

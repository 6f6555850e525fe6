//go:build manual

package command

import (
	"fmt"

	docs "github.com/urfave/cli-docs/v3"
	"github.com/urfave/cli/v3"
)

// start prints the program's man page. The build tag keeps the generator out of the real programs.
func start(root *cli.Command) error {
	page, err := docs.ToManWithSection(root, 1)
	fmt.Print(page)
	return err
}

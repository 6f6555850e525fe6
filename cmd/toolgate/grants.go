package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/urfave/cli/v3"

	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/approval/grants"
	"github.com/toolgate/toolgate/internal/base/term"
)

func grantsCommand() *cli.Command {
	list := &cli.Command{
		Name:  "list",
		Usage: "list the saved approvals",
		Flags: []cli.Flag{&cli.BoolFlag{Name: "json", Usage: "print JSON Lines"}},
		Action: func(_ context.Context, c *cli.Command) error {
			saved, err := grants.File(grants.DefaultFile()).List()
			if err != nil {
				return err
			}
			return listGrants(os.Stdout, saved, c.Bool("json"))
		},
	}
	revoke := &cli.Command{
		Name:      "revoke",
		Usage:     "remove saved approvals: by id, or by rule within this repository",
		ArgsUsage: "ID|RULE…",
		Flags:     []cli.Flag{&cli.BoolFlag{Name: "all", Usage: "revoke every grant of every repository"}},
		Action: func(_ context.Context, c *cli.Command) error {
			if c.Bool("all") == c.Args().Present() {
				return errors.New("name the grants to revoke, or give --all")
			}
			return revokeGrants(os.Stdout, c.Args().Slice())
		},
	}
	return &cli.Command{Name: "grants", Usage: "list or revoke saved approvals", Commands: []*cli.Command{list, revoke}}
}

func listGrants(out io.Writer, saved []grants.Grant, asJSON bool) error {
	if asJSON {
		for _, grant := range saved {
			line, err := json.Marshal(struct {
				ID string `json:"id"`
				grants.Grant
			}{grant.ID(), grant})
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "%s\n", line)
		}
		return nil
	}
	if len(saved) == 0 {
		fmt.Fprintln(out, "No grants are saved.")
		return nil
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tRULE\tREPOSITORY\tHOLDS")
	for _, grant := range saved {
		holds := "always"
		if !grant.Expires.IsZero() {
			holds = "until " + grant.Expires.Local().Format(time.DateTime)
		}
		if grant.Session != "" {
			holds = "in one session, " + holds
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", grant.ID(), term.Escape(grant.Rule), term.Escape(grant.Repo), holds)
	}
	return table.Flush()
}

// revokeGrants revokes the named grants, or all of them if none is named.
func revokeGrants(out io.Writer, names []string) error {
	here := repo.Identity(repo.Workspace("."))
	isNamed := func(grant grants.Grant, name string) bool {
		return grant.ID() == name || grant.Rule == name && grant.Repo == here
	}
	revoked, err := grants.File(grants.DefaultFile()).Revoke(func(grant grants.Grant) bool {
		return len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return isNamed(grant, name) })
	})
	if err != nil {
		return err
	}
	for _, grant := range revoked {
		fmt.Fprintf(out, "Revoked %s in %s\n", term.Escape(grant.Rule), term.Escape(grant.Repo))
	}
	for _, name := range names {
		if !slices.ContainsFunc(revoked, func(grant grants.Grant) bool { return isNamed(grant, name) }) {
			err = errors.Join(err, fmt.Errorf("there is no grant %q; see toolgate grants list", name))
		}
	}
	return err
}

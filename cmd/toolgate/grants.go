package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/spf13/cobra"

	"github.com/toolgate/toolgate/internal/grants"
	"github.com/toolgate/toolgate/internal/repo"
	"github.com/toolgate/toolgate/internal/term"
)

func grantsCommand() *cobra.Command {
	var asJSON, all bool
	list := &cobra.Command{
		Use:   "list",
		Short: "List the saved approvals",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			saved, err := grants.File(grants.DefaultFile()).List()
			if err != nil {
				return err
			}
			return listGrants(command.OutOrStdout(), saved, asJSON)
		},
	}
	list.Flags().BoolVar(&asJSON, "json", false, "print JSON Lines")
	revoke := &cobra.Command{
		Use:   "revoke ID|RULE… | --all",
		Short: "Remove saved approvals: by id, or by rule within this repository",
		RunE: func(command *cobra.Command, names []string) error {
			if all == (len(names) > 0) {
				return errors.New("name the grants to revoke, or give --all")
			}
			return revokeGrants(command.OutOrStdout(), names)
		},
	}
	revoke.Flags().BoolVar(&all, "all", false, "revoke every grant of every repository")
	command := &cobra.Command{Use: "grants", Short: "List or revoke saved approvals"}
	command.AddCommand(list, revoke)
	return command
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
	} else if len(saved) == 0 {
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

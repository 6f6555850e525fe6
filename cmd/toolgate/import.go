package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/toolgate/toolgate"
	"github.com/toolgate/toolgate/internal/agent/native"
	"github.com/toolgate/toolgate/internal/agent/registry"
	"github.com/toolgate/toolgate/internal/analysis/repo"
	"github.com/toolgate/toolgate/internal/authoring/importer"
	"github.com/toolgate/toolgate/internal/authoring/policyedit"
	"github.com/toolgate/toolgate/internal/base/paths"
	"github.com/toolgate/toolgate/internal/base/term"
	"github.com/toolgate/toolgate/internal/verdict/advice"
	"github.com/toolgate/toolgate/internal/verdict/layers"
	"github.com/toolgate/toolgate/policy"
)

func importCommand() *cli.Command {
	return &cli.Command{
		Name:      "import",
		Usage:     "turn the agents' own permission rules into a policy",
		ArgsUsage: "[" + agentChoices() + "…]",
		Description: "It prints the policy, with what it left out and why as comments. " +
			"It reads the user's settings and this workspace's.\n" +
			"The exit status is 1 if a deny or ask rule could not be translated.",
		Flags: []cli.Flag{
			&cli.BoolFlag{
				Name:  "write",
				Usage: "add the user's rules to the user's policy, and the workspace's to its " + layers.WorkspaceFile,
			},
			&cli.StringFlag{Name: "policy", Usage: "with --write, add all the rules to `FILE`", TakesFile: true},
			&cli.StringFlag{Name: "mode", Usage: "drop the rules that this `MODE` makes needless (default: ask)"},
			&cli.BoolFlag{Name: "drop-wide", Usage: "leave out the rules that are dangerously wide"},
			&cli.BoolFlag{Name: "json", Usage: "print each native rule's fate as JSON"},
		},
		Action: importRules,
	}
}

func importRules(ctx context.Context, c *cli.Command) error {
	workspace := repo.Workspace(".")
	items, err := translate(ctx, c, workspace)
	if err != nil {
		return err
	}
	if c.Bool("json") {
		err = printJSON(map[string]any{"rules": items})
	} else {
		listFates(os.Stdout, items)
		if !c.Bool("write") {
			err = printPolicy(items)
		}
	}
	if err == nil && c.Bool("write") {
		err = writeImported(items, c.String("policy"), workspace)
	}
	if err != nil || !slices.ContainsFunc(items, func(item importer.Item) bool { return item.Lost() }) {
		return err
	}
	fmt.Fprintln(os.Stderr, "toolgate: some deny or ask rules could not be translated, "+
		"so the policy is looser than they were; write those by hand")
	return exitStatus(1)
}

func translate(ctx context.Context, c *cli.Command, workspace string) (items []importer.Item, err error) {
	engine, err := toolgate.New(toolgate.Config{Workspace: workspace, Mode: policy.Mode(c.String("mode"))})
	if err != nil {
		return nil, err
	}
	im := importer.Importer{Engine: engine, Home: paths.Local.Home(), DropWide: c.Bool("drop-wide")}
	own := layers.Load(workspace, workspace, c.String("policy"))
	im.Specs = advice.SpecsOf(own)
	if c.Bool("write") {
		for _, layer := range own.Layers {
			im.Ordered = append(im.Ordered, layer.Rules...)
		}
	}
	names := c.Args().Slice()
	if len(names) == 0 {
		names = registry.Names()
	}
	if paths.Within(paths.Local.Home(), workspace) {
		workspace = ""
	}
	for _, name := range names {
		agent, nameErr := registry.Named(name)
		if nameErr != nil {
			err = errors.Join(err, nameErr)
			continue
		}
		set, readErr := native.Read(agent, paths.Local.Home(), workspace)
		items = append(items, im.Import(ctx, set)...)
		err = errors.Join(err, readErr)
	}
	return items, err
}

// listFates prints, as TOML comments, each rule that was not simply imported.
func listFates(out io.Writer, items []importer.Item) {
	if len(items) == 0 {
		fmt.Fprintln(out, "# Found no native rules.")
	}
	for _, section := range []struct {
		fate  importer.Fate
		title string
	}{
		{importer.Untranslated, "Could not be translated"},
		{importer.Secret, "With an embedded token or other secret"},
		{importer.Wide, "Dangerously wide; --drop-wide leaves these out"},
		{importer.Needless, "Dropped as needless"},
	} {
		lines, file := "", ""
		for _, item := range items {
			if item.Fate != section.fate {
				continue
			}
			if item.File != file {
				file = item.File
				lines += "#   " + term.Escape(fromHome(file)) + "\n"
			}
			lines += "#     " + term.Escape(fmt.Sprintf("%s %s: %s", item.Verdict, clip(item.Native), item.Why)) + "\n"
		}
		if lines != "" {
			fmt.Fprintf(out, "# %s:\n%s\n", section.title, lines)
		}
	}
}

func additionsOf(items []importer.Item, keep func(importer.Item) bool) (additions []policyedit.Addition) {
	for _, item := range items {
		if item.Addition != nil && keep(item) {
			additions = append(additions, *item.Addition)
		}
	}
	return additions
}

func printPolicy(items []importer.Item) error {
	all := additionsOf(items, func(importer.Item) bool { return true })
	text, _, err := policyedit.Add("the imported policy", nil, all)
	if err == nil {
		_, err = os.Stdout.Write(text)
	}
	return err
}

// writeImported keeps a workspace's rules out of the user's policy, where they would hold everywhere.
func writeImported(items []importer.Item, named, workspace string) error {
	file, _ := layers.UserFile(named)
	own := additionsOf(items, func(item importer.Item) bool { return item.Project && named == "" })
	users := additionsOf(items, func(item importer.Item) bool { return !item.Project || named != "" })
	if err := addToPolicy(file, users); err != nil || own == nil {
		return err
	}
	if err := addToPolicy(workspace+"/"+layers.WorkspaceFile, own); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Its allow rules hold once you have read it and run toolgate trust.")
	return nil
}

package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/toolgate/toolgate/internal/authoring/policycheck"
	"github.com/toolgate/toolgate/internal/base/term"
	"github.com/toolgate/toolgate/internal/verdict/lint"
)

func policyCheckCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "find rules that never match, are shadowed or are too wide, and run the [[test]] cases",
		ArgsUsage: "[FILE…]",
		Description: `It checks each FILE on its own, or else the layers that hold here, all as if they were trusted.
The exit status is 0 if all is well, 1 for a problem or a failed test, and 3 for a file that cannot be read.`,
		Flags: []cli.Flag{
			policyFlag(),
			&cli.StringSliceFlag{
				Name:  "ignore",
				Usage: "pass over a `KIND` of problem: never_matches, shadowed or too_wide",
			},
			&cli.BoolFlag{Name: "json", Usage: "print JSON"},
		},
		Action: checkPolicy,
	}
}

func checkPolicy(ctx context.Context, c *cli.Command) error {
	ignored := c.StringSlice("ignore")
	kinds := []lint.Kind{lint.NeverMatches, lint.Shadowed, lint.TooWide}
	for _, kind := range ignored {
		if !slices.Contains(kinds, lint.Kind(kind)) {
			return fmt.Errorf("%q is not a kind of problem; write never_matches, shadowed or too_wide", kind)
		}
	}
	var result policycheck.Result
	if !c.Args().Present() {
		if err := result.Here(ctx, c.String("policy")); err != nil {
			return err
		}
	}
	for _, file := range c.Args().Slice() {
		if err := result.File(ctx, file); err != nil {
			return err
		}
	}
	result.Problems = slices.DeleteFunc(result.Problems, func(p lint.Problem) bool {
		return slices.Contains(ignored, string(p.Kind))
	})
	if !c.Bool("json") {
		printCheck(newPage(), &result)
	} else if err := printJSON(&result); err != nil {
		return err
	}
	return exitStatus(min(1, len(result.Problems)+len(result.Failures)))
}

func printCheck(p page, r *policycheck.Result) {
	show := func(file string, line int, style term.Style, kind, text string) {
		file = fromHome(file)
		if line > 0 {
			file += fmt.Sprint(":", line)
		}
		fmt.Printf("%s: %s %s\n", term.Escape(file), p.Paint(style, kind+":"), term.Escape(text))
	}
	for _, problem := range r.Problems {
		show(problem.File, problem.Line, term.Yellow, string(problem.Kind), problem.Subject+": "+problem.Why)
	}
	for _, f := range r.Failures {
		text := fmt.Sprintf("%s: expected %s, got %s: %s", f.Name, f.Expected, f.Got, f.Reason)
		show(f.File, f.Line, term.Red, "test failed", text)
	}
	fmt.Printf("%s, %s; %s, %d failed.\n",
		plural(r.Rules, "rule"), plural(len(r.Problems), "problem"), plural(r.Tests, "test"), len(r.Failures))
}

package main

import (
	"context"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/solver/figure"
)

type drawing struct {
	question
	// attributes holds the flags that describe the figure, under the names that the element has for them.
	attributes map[string]string
	to         string
}

func (c *console) figureCommand() *cobra.Command {
	d := &drawing{attributes: map[string]string{}, to: "svg"}
	cmd := &cobra.Command{
		Use:   "figure [N]",
		Short: "Draw a board exactly as described, or a filmstrip of a search",
		Long: `Draw a diagram for a document, as SVG or TikZ. Nothing is solved or judged.
A square is ROW,COLUMN from 0, or a name in chess such as b4. Lists of them are
separated by spaces, and a flag that takes a list may be repeated.`,
		Example: `  nqueens figure 4 --queens "0,0 1,2" --attacked --caption "A dead end" > dead-end.svg
  nqueens figure --board puzzle.txt --conflicts --coordinates a1 --monochrome --to tikz > puzzle.tex
  nqueens figure 4 --strategy backtrack --only "place dead-end" > search.svg`,
		SuggestFor: []string{"draw", "diagram", "picture"},
		RunE:       func(cmd *cobra.Command, args []string) error { return d.run(cmd.Context(), c, args) },
	}
	value := func(name, usage string, choices ...string) {
		addFlag(cmd, name, usage, choices, func(text string) error {
			d.attributes[name] = text
			return nil
		})
	}
	list := func(name, usage string) {
		addFlag(cmd, name, usage, nil, func(text string) error {
			d.attributes[name] += " " + text
			return nil
		})
	}
	list("queens", "put queens on these `SQUARES`, legal or not")
	list("blocked", "cross out these `SQUARES`")
	list("highlight", "highlight these `SQUARES`")
	list("arrows", "draw these `ARROWS`, such as \"0,0-1,2\"")
	list("labels", "write these `LABELS` in squares, such as \"0,1=A\"")
	cmd.Flags().Bool("attacked", false, "shade the squares that the queens attack")
	cmd.Flags().Bool("conflicts", false, "join the queens that attack each other")
	value("coordinates", "name the rows and columns from `0|1|a1`", "0", "1", "a1")
	value("caption", "put `TEXT` under the figure")
	value("alt", "use `TEXT` as the text alternative")
	cmd.Flags().Bool("monochrome", false, "draw in black and white, for print")
	value("strategy", "draw a filmstrip of the search `S`: brute-force, backtrack, propagate, min-conflicts", "brute-force", "backtrack", "propagate", "min-conflicts")
	value("steps", "the filmstrip's `RANGE`, such as 1-20; without it, up to the first solution")
	list("only", "keep these `KINDS` of step, such as \"place dead-end solution\"")
	value("seed", "vary the guesses of propagate and min-conflicts by `K`")
	value("across", "put `K` boards in a row")
	addFlag(cmd, "to", "write as `FORMAT`: svg (the default), tikz, or latex for a whole document", []string{"svg", "tikz", "latex"}, func(text string) error {
		d.to = text
		return nil
	})
	d.addTo(cmd)
	cmd.PreRun = func(cmd *cobra.Command, _ []string) {
		for _, name := range []string{"attacked", "conflicts", "monochrome"} {
			d.attributes[name] = cmd.Flags().Lookup(name).Value.String()
		}
	}
	return cmd
}

func (d *drawing) run(ctx context.Context, c *console, args []string) error {
	p, err := d.problem(ctx, c, args)
	if err != nil {
		return err
	}
	d.attributes["n"] = strconv.Itoa(p.N)
	f, err := figure.Parse(d.attributes)
	if err != nil {
		return err
	}
	f.Queens, f.Blocked = append(f.Queens, p.Queens...), append(f.Blocked, p.Blocked...)
	document, err := figure.Format(ctx, f, d.to)
	if err == nil {
		_, err = io.WriteString(c.out, document)
	}
	return err
}

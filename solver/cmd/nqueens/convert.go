package main

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/solver/notation"
)

type converting struct {
	reading notation.Options
	to      notation.Format
}

func (c *console) convertCommand() *cobra.Command {
	v := &converting{}
	cmd := &cobra.Command{
		Use:   "convert FILE --to FORMAT",
		Short: "Write the boards of a file in another format",
		Example: `  nqueens convert output.txt --to list
  echo "2 4 1 3" | nqueens convert - --to fen
  nqueens convert puzzle.txt --to dimacs > puzzle.cnf`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || !cmd.Flags().Changed("to") {
				return errors.New(`convert takes one FILE, or - for standard input, and --to FORMAT; see "nqueens convert --help"`)
			}
			name, err := oneFile(args[0])
			if err != nil {
				return err
			}
			return v.run(cmd.Context(), c, name)
		},
	}
	cmd.Flags().SortFlags = false
	addToFlag(cmd, &v.to)
	addReadingFlags(cmd, &v.reading)
	return cmd
}

func (v *converting) run(ctx context.Context, c *console, name string) error {
	err := c.withFile(name, func(text io.Reader) error {
		reader := notation.NewReader(text, &v.reading)
		err := c.writeDocument(v.to, func(d *document) error {
			for position, err := range reader.All() {
				if err = cmp.Or(err, ctx.Err()); err == nil {
					err = d.add(func(w *notation.Writer) error { return w.Write(position) })
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
		if err == nil {
			c.note("read " + reader.Summary().String())
		}
		return err
	})
	if err != nil {
		return inFile(name, err)
	}
	return nil
}

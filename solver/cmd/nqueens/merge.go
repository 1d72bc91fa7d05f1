package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/solver"
)

// maxMergedBytes holds the most shards that an empty board can have, in one file.
const maxMergedBytes = 1 << 28

func (c *console) mergeCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "merge FILE...",
		Short: "Add up the shards of a count",
		Long: `Add up the records that "count --shard" printed or saved, and print the number of solutions.
A file may hold several. Every shard must be there once, whole and finished.`,
		Example: `  nqueens merge shard-*.txt
  parallel nqueens count 20 --workers 1 --shard {}/64 ::: $(seq 64) | nqueens merge -`,
		RunE: func(cmd *cobra.Command, names []string) error { return c.merge(cmd.Context(), expandWildcards(names)) },
	}
}

// merge names everything that is wrong before it gives up, since each may take a job to mend.
func (c *console) merge(ctx context.Context, names []string) error {
	if len(names) == 0 {
		return errors.New("there is nothing to merge; name the shards' files, or - for standard input")
	}
	var shards solver.Merger
	refused := false
	refuse := func(name string, err error) {
		if err != nil && ctx.Err() == nil {
			refused = true
			c.note(inFile(name, err).Error())
		}
	}
	for _, name := range names {
		text, err := c.readText(name, maxMergedBytes)
		if err == nil && len(text) > maxMergedBytes {
			err = fmt.Errorf("it is too long; it must be at most %d bytes", maxMergedBytes)
		}
		if refuse(name, err); err != nil {
			continue
		}
		records := solver.SplitCheckpoints(text)
		for i, record := range records {
			place := displayName(name)
			if len(records) > 1 {
				place += fmt.Sprintf(" (record %d)", i+1)
			}
			shard, err := solver.ParseCheckpoint(ctx, record)
			if err == nil {
				err = shards.Add(place, shard)
			}
			refuse(place, err)
		}
	}
	total, err := shards.Total()
	switch {
	case err != nil:
		return err
	case refused:
		return errUnreadable
	}
	_, err = fmt.Fprintln(c.out, total)
	return err
}

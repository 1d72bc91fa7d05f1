package main

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

const statsUsage = "write the search's counters to standard error"

type listing struct {
	question
	options solver.ListOptions
	limit   uint64
	to      notation.Format
	stats   bool
}

func (c *console) listCommand() *cobra.Command {
	l := &listing{limit: unlimited}
	cmd := &cobra.Command{
		Use:   "list [N]",
		Short: "Print every solution, in lexicographic order",
		Example: `  nqueens list 8 --distinct --to grid
  nqueens list 16 --from 1000000 --limit 3
  nqueens list 8 --strategy backtrack --stats
  nqueens list --board puzzle.txt`,
		SuggestFor: []string{"all", "solutions"},
		RunE:       func(cmd *cobra.Command, args []string) error { return l.run(cmd.Context(), c, args) },
	}
	cmd.Flags().BoolVar(&l.options.Distinct, "distinct", false, "only the first of the boards that are turns or reflections of each other")
	addNumberFlag(cmd, "from", "skip the first `K` solutions", 0, unlimited, func(k uint64) { l.options.From = k })
	addNumberFlag(cmd, "limit", "stop after `K` solutions", 1, unlimited, func(k uint64) { l.limit = k })
	addStrategyFlag(cmd, &l.options.Strategy, func(limits solver.Limits) bool { return limits.List > 0 })
	addToFlag(cmd, &l.to)
	cmd.Flags().BoolVar(&l.stats, "stats", false, statsUsage)
	l.addTo(cmd)
	return cmd
}

func (l *listing) run(ctx context.Context, c *console, args []string) error {
	p, err := l.problem(ctx, c, args)
	if err != nil {
		return err
	}
	var listed uint64
	started := time.Now()
	l.options.Work = &solver.Work{}
	err = c.writeDocument(l.to, func(d *document) error {
		// Boards that go to a terminal or a pipe may reach the screen, where a meter would garble them.
		m := c.startMeter(c.saved, "listing", endless)
		defer m.stop()
		for board, err := range solver.Solutions(ctx, p, &l.options) {
			if err == nil {
				err = d.addBoard(board)
			}
			if listed++; err != nil || listed == l.limit {
				return err
			}
			m.done.Add(1)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if l.stats {
		c.printStats(l.options.Strategy, listed, *l.options.Work, started)
	}
	if listed > 0 {
		return nil
	}
	reason := reasonFor(ctx, p)
	if l.options.From > 0 && reason == nil {
		return fmt.Errorf("%w after the first %d", errNoSolution, l.options.From)
	}
	return noSolution(p, reason)
}

package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/solver"
)

type counting struct {
	question
	options solver.CountOptions
}

func (c *console) countCommand() *cobra.Command {
	k := &counting{}
	cmd := &cobra.Command{
		Use:   "count [N]",
		Short: "Print the number of solutions",
		Example: `  nqueens count 16
  nqueens count 12 --distinct --workers 1
  nqueens count --board - < contest.txt`,
		RunE: func(cmd *cobra.Command, args []string) error { return k.run(cmd.Context(), c, args) },
	}
	cmd.Flags().BoolVar(&k.options.Distinct, "distinct", false, "count boards that are turns or reflections of each other once")
	addNumberFlag(cmd, "workers", "use `K` cores instead of all", 1, solver.MaxWorkers,
		func(workers uint64) { k.options.Workers = int(workers) })
	addStrategyFlag(cmd, &k.options.Strategy, func(limits solver.Limits) bool { return limits.Count > 0 })
	k.addTo(cmd)
	return cmd
}

func (k *counting) run(ctx context.Context, c *console, args []string) error {
	p, err := k.problem(c, args)
	if err != nil {
		return err
	}
	plan, err := solver.NewPlan(p, &k.options)
	if err != nil {
		return err
	}
	m := c.startMeter(true, "counting", int64(plan.Tasks()))
	k.options.Progress = func(progress solver.Progress) { m.done.Store(int64(progress.Done)) }
	count, err := solver.Count(ctx, p, &k.options)
	m.stop()
	if err != nil {
		return err
	}
	if reason := attack(ctx, p); reason != "" {
		c.note(reason)
	}
	// Zero is a count like any other, and a contest's judge takes any other status for a crash.
	_, err = fmt.Fprintln(c.out, count)
	return err
}

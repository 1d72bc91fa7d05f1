package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/estimate"
)

type counting struct {
	question
	options    solver.CountOptions
	checkpoint string
	shard      *solver.Shard
}

func (c *console) countCommand() *cobra.Command {
	k := &counting{}
	cmd := &cobra.Command{
		Use:   "count [N]",
		Short: "Print the number of solutions",
		Example: `  nqueens count 16
  nqueens count 12 --distinct --workers 1
  nqueens count --board - < contest.txt
  nqueens count 21 --checkpoint 21.txt
  nqueens count 23 --shard 7/64 > shard-7.txt`,
		RunE: func(cmd *cobra.Command, args []string) error { return k.run(cmd.Context(), c, args) },
	}
	cmd.Flags().BoolVar(&k.options.Distinct, "distinct", false, "count boards that are turns or reflections of each other once")
	addNumberFlag(cmd, "workers", "use `K` cores instead of all", 1, solver.MaxWorkers,
		func(workers uint64) { k.options.Workers = int(workers) })
	cmd.Flags().Var(setter(k.setCheckpoint), "checkpoint", "save to `FILE` every few seconds, and go on from it if it exists")
	addFlag(cmd, "shard", "count only share `I/K`, and print its record for merge", nil, k.setShard)
	addStrategyFlag(cmd, &k.options.Strategy, func(limits solver.Limits) bool { return limits.Count > 0 })
	k.addTo(cmd)
	return cmd
}

// setCheckpoint refuses an empty name, such as an unset variable gives: nothing would be saved.
func (k *counting) setCheckpoint(name string) error {
	if k.checkpoint = name; name == "" || name == "-" {
		return fmt.Errorf("--checkpoint is %q; it must name a file", name)
	}
	return nil
}

func (k *counting) setShard(text string) error {
	before, after, _ := strings.Cut(text, "/")
	of, badOf := parseNumber("K", after, 1, solver.MaxShards)
	index, badIndex := parseNumber("I", before, 1, of)
	if cmp.Or(badOf, badIndex) != nil {
		return fmt.Errorf("--shard is %q; it must be I/K, with I from 1 to K and K at most %d", text, solver.MaxShards)
	}
	k.shard = &solver.Shard{Index: int(index), Of: int(of)}
	return nil
}

func (k *counting) run(ctx context.Context, c *console, args []string) (err error) {
	var file *claim
	if k.checkpoint != "" {
		// Before it is read, or its last holder could save a later one meanwhile.
		if file, err = c.claimCheckpoint(k.checkpoint); err != nil {
			return inFile(k.checkpoint, err)
		}
		defer file.release()
	}
	start, resumed, err := k.start(ctx, c, args)
	switch {
	case err != nil:
		return err
	case resumed && start.Finished():
		return k.print(ctx, c, start) // there is nothing to save, so the folder may be read-only
	}
	finish := func(ctx context.Context, reached func(*solver.Checkpoint)) (*solver.Checkpoint, error) {
		m := c.startMeter(true, "counting", int64(start.Plan().Tasks()))
		defer m.stop()
		return start.Finish(ctx, k.options.Workers, func(latest *solver.Checkpoint) {
			m.done.Store(int64(latest.Progress().Done))
			reached(latest)
		})
	}
	var last *solver.Checkpoint
	if file == nil {
		last, err = finish(ctx, func(*solver.Checkpoint) {})
	} else {
		last, err = c.whileSaving(ctx, file, start, finish)
	}
	if !last.Finished() {
		return err
	}
	// The answer is printed even if it could not be saved.
	return cmp.Or(k.print(ctx, c, last), err)
}

func (k *counting) print(ctx context.Context, c *console, last *solver.Checkpoint) (err error) {
	if last.Sum() == 0 {
		c.noteReason(ctx, last.Plan().Problem())
	}
	if k.shard != nil || last.Plan().Shard().Of > 1 {
		_, err = fmt.Fprint(c.out, last)
	} else {
		// Zero is a count like any other, and a contest's judge takes any other status for a crash.
		_, err = fmt.Fprintln(c.out, last.Progress().Count)
	}
	return err
}

// start returns the saved checkpoint if there is one, and otherwise the start of a new count.
func (k *counting) start(ctx context.Context, c *console, args []string) (start *solver.Checkpoint, resumed bool, err error) {
	saved, err := c.loadCheckpoint(ctx, k.checkpoint)
	switch {
	case err != nil:
		return nil, false, inFile(k.checkpoint, err)
	case saved != nil:
		return saved, true, k.checkResumed(ctx, c, args, saved)
	case k.checkpoint != "" && len(args) == 0 && k.file == "":
		return nil, false, inFile(k.checkpoint, errors.New("no such file to go on from; to begin a count, give its size or --board FILE"))
	}
	p, err := k.problem(ctx, c, args)
	if err != nil {
		return nil, false, err
	}
	plan, err := solver.NewShardPlan(ctx, p, *cmp.Or(k.shard, &solver.Shard{Index: 1, Of: 1}), &k.options)
	if err != nil {
		return nil, false, k.withWaysOn(p, err)
	}
	if k.checkpoint != "" || k.shard != nil {
		err = plan.Savable()
	}
	return plan.Start(), false, err
}

// withWaysOn adds to the refusal of a long count what can be done instead.
func (k *counting) withWaysOn(p solver.Problem, err error) error {
	if !errors.Is(err, solver.ErrTooLarge) || cmp.Or(k.options.Strategy, solver.Auto) != solver.Auto || p.N-len(p.Queens) > estimate.MaxFreeRows {
		return err
	}
	if p.N == solver.MaxShardedSize && len(p.Queens)+len(p.Blocked) == 0 {
		err = fmt.Errorf("%w, but n=%d can be counted in shards, as with --shard 1/%d", err, p.N, solver.MaxShards)
	}
	return fmt.Errorf(`%w; "nqueens estimate" tells about how many solutions there are`, err)
}

// checkResumed holds a checkpoint to the question asked. With no board, only the flags that are given must agree.
func (k *counting) checkResumed(ctx context.Context, c *console, args []string, saved *solver.Checkpoint) (err error) {
	plan := saved.Plan()
	p, distinct, shard := plan.Problem(), plan.Distinct() || k.options.Distinct, plan.Shard()
	if len(args) > 0 || k.file != "" {
		distinct, shard = k.options.Distinct, solver.Shard{Index: 1, Of: 1}
		if p, err = k.problem(ctx, c, args); err != nil {
			return err
		}
	}
	if err := saved.Answers(ctx, p, distinct); err != nil {
		return inFile(k.checkpoint, err)
	}
	if shard = *cmp.Or(k.shard, &shard); shard != plan.Shard() {
		return inFile(k.checkpoint, fmt.Errorf("the checkpoint is for %s; it must be for %s", describeShard(plan.Shard()), describeShard(shard)))
	}
	return nil
}

func describeShard(s solver.Shard) string {
	if s.Of == 1 {
		return "the whole count"
	}
	return "shard " + s.String()
}

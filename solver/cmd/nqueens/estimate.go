package main

import (
	"context"
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/estimate"
)

type estimating struct {
	question
	options estimate.Options
	json    bool
}

func (c *console) estimateCommand() *cobra.Command {
	e := &estimating{}
	cmd := &cobra.Command{
		Use:   "estimate [N]",
		Short: "Print about how many solutions there are, with an error bar",
		Long: fmt.Sprintf(`Print about how many solutions there are, for a board with up to %d rows that
have no queen. The figure after ± is one standard error: about 95%% of true
counts lie within two. A board with few solutions is counted.`, estimate.MaxFreeRows),
		Example: `  nqueens estimate 28
  nqueens estimate 200 --precision 5%
  nqueens estimate --board contest.txt --seed 7 --json`,
		SuggestFor: []string{"approximate", "guess"},
		RunE:       func(cmd *cobra.Command, args []string) error { return e.run(cmd.Context(), c, args) },
	}
	addFlag(cmd, "precision", "stop at a relative standard error of `P`, such as 0.05 or 5% (default 1%)", nil, e.setPrecision)
	addNumberFlag(cmd, "seed", "vary the samples; the same `K` gives the same estimate everywhere", 0, unlimited,
		func(k uint64) { e.options.Seed = k })
	addNumberFlag(cmd, "workers", "use `K` cores instead of all", 1, solver.MaxWorkers,
		func(workers uint64) { e.options.Workers = int(workers) })
	cmd.Flags().BoolVar(&e.json, "json", false, `write {"log10", "error"}; log10 is null if there is no solution`)
	e.addTo(cmd)
	return cmd
}

func (e *estimating) setPrecision(text string) error {
	number, percent := strings.CutSuffix(text, "%")
	if percent {
		number += "e-2" // dividing by 100 could round to a neighbour of the number that was meant
	}
	precision, err := strconv.ParseFloat(number, 64)
	if err != nil || !(precision > 0 && precision <= 1) {
		return fmt.Errorf("--precision is %q; it must be above 0 and at most 1, such as 0.01 or 1%%", text)
	}
	e.options.Precision = precision
	return nil
}

func (e *estimating) run(ctx context.Context, c *console, args []string) error {
	p, err := e.problem(ctx, c, args)
	if err != nil {
		return err
	}
	const steps = 100
	m := c.startMeter(true, "estimating", steps)
	e.options.Progress = func(p estimate.Progress) { m.done.Store(int64(p.Fraction * steps)) }
	result, err := estimate.Run(ctx, p, &e.options)
	m.stop()
	if err != nil {
		return err
	}
	none := math.IsInf(result.Log10, -1)
	if none {
		c.noteReason(ctx, p)
	}
	if !e.json {
		_, err = fmt.Fprintln(c.out, result)
		return err
	}
	record := struct {
		Log10 *float64 `json:"log10"`
		Error float64  `json:"error"`
	}{Error: result.Error}
	if !none {
		record.Log10 = &result.Log10
	}
	return json.NewEncoder(c.out).Encode(record)
}

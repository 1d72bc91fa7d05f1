//go:build js && wasm

package main

import (
	"context"
	"time"

	"github.com/nqueens/nqueens/solver"
)

// coreOperations are in both wasm files. Each adds to the first download, so most belong in
// full.go. site/lib/editions.ts has the same names.
var coreOperations = map[string]operation{
	"solve":      solve,
	"solutions":  solutions,
	"count":      count,
	"plan":       plan,
	"countTasks": countTasks,
	"total":      total,
	"rank":       rank,
	"nth":        nth,
	"random":     random,
}

// solve answers with an Int32Array, or null if there is no solution.
func solve(c *call) (any, error) {
	var r reader
	problem, options := r.problem(c, c.subject), r.solveOptions(c)
	if r.err != nil {
		return nil, r.err
	}
	makeRoom(c, problem.N)
	result, err := solver.Solve(c, problem, options)
	return boardOrNull(c, result.Board), err
}

func boardOrNull(c *call, board solver.Board) any {
	if board == nil {
		return nil
	}
	return int32Array(c, board)
}

// maxBatch bounds the columns in one batch, and so how far a search runs ahead of its reader.
const maxBatch = 1 << 15

// solutions yields batches {n, columns}, whose boards lie end to end in an Int32Array.
// The first holds one board, and they grow for as long as the host keeps reading.
func solutions(c *call) (any, error) {
	var r reader
	problem, options := r.problem(c, c.subject), r.listOptions(c)
	if r.err != nil {
		return nil, r.err
	}

	var columns []int
	wanted := 1
	flush := func() {
		if len(columns) > 0 {
			// The copy must not give way, since that would flush again.
			batch := int32Array(context.Background(), columns)
			// If the call is cancelled meanwhile, the search finds that out from its context.
			_, _ = c.yield(map[string]any{"n": problem.N, "columns": batch})
			wanted, columns = min(2*len(columns), maxBatch), columns[:0]
		}
	}
	c.beforePause = flush // a board that is found must not wait for slow ones after it
	for board, err := range solver.Solutions(c, problem, options) {
		if err != nil {
			return nil, err
		}
		if columns = append(columns, board...); len(columns) >= wanted {
			flush()
		}
	}
	flush()
	return nil, nil
}

const progressInterval = 250 * time.Millisecond

// count does a whole count in this instance, and answers with a BigInt.
// It yields {fraction, count} after the first task, and then a few times a second.
func count(c *call) (any, error) {
	var r reader
	problem, options := r.problem(c, c.subject), r.countOptions(c)
	if r.err != nil {
		return nil, r.err
	}
	var reported time.Time
	options.Progress = func(p solver.Progress) {
		if time.Since(reported) >= progressInterval {
			_, _ = c.yield(map[string]any{"fraction": float64(p.Done) / float64(p.Tasks), "count": bigInt(p.Count)})
			reported = time.Now()
		}
	}
	found, err := solver.Count(c, problem, options)
	return bigInt(found), err
}

// plan answers with the number of tasks in a count.
func plan(c *call) (any, error) {
	var r reader
	p := r.plan(c, c.subject)
	if r.err != nil {
		return nil, r.err
	}
	return p.Tasks(), nil
}

// countTasks yields once to ask for work. It is resumed with a range {first, end} of tasks, yields
// their sum as a BigInt, and so on until a reply is undefined. One counter serves all the ranges.
func countTasks(c *call) (any, error) {
	var r reader
	p := r.plan(c, c.subject)
	if r.err != nil {
		return nil, r.err
	}
	counter := p.NewCounter()
	for sum := uint64(0); ; {
		reply, err := c.yield(bigInt(sum))
		if err != nil || reply.IsUndefined() {
			return nil, err
		}
		fields := r.object("range", reply, "first", "end")
		first, end := r.integer("first", fields["first"], 0), r.integer("end", fields["end"], 0)
		if r.err != nil {
			return nil, r.err
		}
		sum = 0
		for task := first; task < end; task++ {
			part, err := counter.Count(c, uint64(task))
			if err != nil {
				return nil, err
			}
			sum += part
		}
	}
}

// total takes {problem, sum}, and turns that sum over tasks into a number of solutions.
func total(c *call) (any, error) {
	var r reader
	fields := r.object("subject", c.subject, "problem", "sum")
	p, sum := r.plan(c, fields["problem"]), r.bigInt("sum", fields["sum"])
	if r.err != nil {
		return nil, r.err
	}
	return bigInt(p.Total(sum)), nil
}

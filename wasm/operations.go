//go:build js && wasm

package main

import (
	"context"

	"github.com/nqueens/nqueens/solver"
)

// coreOperations are in both wasm files. Each adds to the first download, so most belong in
// full.go. site/lib/pool/editions.ts has the same names.
var coreOperations = map[string]operation{
	"solve":      solve,
	"solutions":  solutions,
	"count":      count,
	"plan":       plan,
	"countTasks": countTasks,
	"checkpoint": checkpoint,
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

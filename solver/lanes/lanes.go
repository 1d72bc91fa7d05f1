// Package lanes assigns end-of-day settlement jobs to parallel lanes.
//
// n jobs run in consecutive time slots on n lanes. No two jobs share a lane, and
// no two are as many slots apart as they are lanes apart, since they would contend
// for one ledger lock. That is the n-queens puzzle with slots for rows and lanes
// for columns, so the work is the solver's, and so are its limits and kinds of error.
package lanes

import (
	"context"
	"iter"
	"strconv"

	"github.com/nqueens/nqueens/solver"
)

// A Batch is one day's jobs, and the lanes that they may run on.
type Batch struct {
	Jobs     []string // in running order: the first has slot 1
	Lanes    []string // in their order side by side; as many as there are jobs
	Pins     []Pin
	Closures []Closure
}

// A Pin fixes a job's lane.
type Pin struct{ Job, Lane string }

// A Closure takes a lane out of use for one slot. Slots count from 1.
type Closure struct {
	Lane string
	Slot int
}

// An Assignment has one run for each job, in slot order.
type Assignment []Run

// A Run is a job on its lane.
type Run struct {
	Slot      int
	Job, Lane string
}

// MaxJobs is the most jobs in a batch.
const MaxJobs = 100_000

// Numbered returns a batch of "job 1" to "job n", on "lane 1" to "lane n".
func Numbered(n int) (Batch, error) {
	var b Batch
	if err := checkJobCount(n); err != nil {
		return b, err
	}
	for i := 1; i <= n; i++ {
		b.Jobs, b.Lanes = append(b.Jobs, "job "+strconv.Itoa(i)), append(b.Lanes, "lane "+strconv.Itoa(i))
	}
	return b, nil
}

// Find returns one assignment, or nil if there is proved to be none.
func (b Batch) Find(ctx context.Context) (Assignment, error) {
	p, err := b.Problem()
	if err != nil {
		return nil, err
	}
	result, err := solver.Solve(ctx, p, nil)
	return b.assignment(result.Board), err
}

// Feasible reports whether an assignment exists.
func (b Batch) Feasible(ctx context.Context) (bool, error) {
	found, err := b.Find(ctx)
	return found != nil, err
}

// Assignments yields every assignment, lazily, with earlier jobs on earlier lanes first.
// An error is the last thing yielded.
func (b Batch) Assignments(ctx context.Context) iter.Seq2[Assignment, error] {
	return func(yield func(Assignment, error) bool) {
		p, err := b.Problem()
		if err != nil {
			yield(nil, err)
			return
		}
		for board, err := range solver.Solutions(ctx, p, nil) {
			if !yield(b.assignment(board), err) {
				return
			}
		}
	}
}

// Nth returns the assignment of 0-based rank k in the order of [Batch.Assignments], or nil if there are not so many.
func (b Batch) Nth(ctx context.Context, k uint64) (Assignment, error) {
	p, err := b.Problem()
	if err != nil {
		return nil, err
	}
	board, err := solver.Nth(ctx, p, k)
	return b.assignment(board), err
}

// Count returns the number of assignments.
func (b Batch) Count(ctx context.Context) (uint64, error) {
	p, err := b.Problem()
	if err != nil {
		return 0, err
	}
	return solver.Count(ctx, p, nil)
}

func (b Batch) assignment(board solver.Board) (runs Assignment) {
	for row, column := range board {
		runs = append(runs, Run{Slot: row + 1, Job: b.Jobs[row], Lane: b.Lanes[column]})
	}
	return runs
}

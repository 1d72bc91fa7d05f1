package estimate

import (
	"cmp"
	"context"
	"math"
	"runtime"

	"github.com/nqueens/nqueens/solver"
)

// MaxFreeRows is the most rows without a given queen that a problem may have. Its size may be any.
const MaxFreeRows = 250

// DefaultPrecision is one per cent.
const DefaultPrecision = 0.01

// Options adjust [Run] and [New]. A nil pointer means the defaults.
type Options struct {
	Seed uint64
	// Precision is the largest relative standard error to accept, at most 1; 0 means DefaultPrecision.
	// No result has an error above 5%, since a coarser error bar could not be trusted.
	Precision float64
	// Workers is the most cores that Run uses; 0 means all.
	Workers int
	// Progress, if set, is called by Run's own goroutine several times a second, once the samples can support a figure.
	Progress func(Progress)
}

// A Result is an estimate of a number of solutions.
type Result struct {
	// Log10 is the number's decimal logarithm. It is -Inf only if there is proved to be no solution.
	Log10 float64
	// Error is the relative standard error: about 95% of true counts lie within two of them.
	// It is 0 only if the solutions were counted.
	Error float64
}

// noResult comes with an error. The zero Result would read as one solution, counted.
var noResult = Result{math.NaN(), math.NaN()}

// Progress is the estimate so far.
type Progress struct {
	Result
	Fraction float64 // of the work, as far as it can be foreseen; it never falls
}

// Run estimates the number of solutions, or counts them where that is quick. A precision that would take one core
// many minutes is refused with [solver.ErrTooLarge]. If too few samples find a solution, the error is of the kind
// [solver.ErrUndetermined]. With any error, both figures of the result are NaN.
func Run(ctx context.Context, p solver.Problem, options *Options) (Result, error) {
	o := cmp.Or(options, &Options{})
	if o.Workers < 0 || o.Workers > solver.MaxWorkers {
		return noResult, solver.NewError(solver.ErrInvalidInput, "workers-out-of-range", "workers is {value}; it must be from 1 to {limit}",
			"value", o.Workers, "limit", solver.MaxWorkers)
	}
	e, err := New(ctx, p, o)
	if err != nil {
		return noResult, err
	}
	if !e.tally.done {
		err = e.finish(ctx, min(cmp.Or(o.Workers, solver.MaxWorkers), runtime.GOMAXPROCS(0)), o.Progress)
	}
	result, _ := e.Result()
	return result, err
}

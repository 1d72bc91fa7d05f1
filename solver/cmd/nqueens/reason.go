package main

import (
	"context"
	"fmt"

	"github.com/nqueens/nqueens/solver"
)

// reasonFor takes a problem that has been admitted, so that only an interrupt can make the reasoning fail.
func reasonFor(ctx context.Context, p solver.Problem) *solver.Reason {
	reason, _ := solver.Explain(ctx, p)
	return reason
}

// noteReason says why a count is 0, if there is a short reason.
func (c *console) noteReason(ctx context.Context, p solver.Problem) {
	if reason := reasonFor(ctx, p); reason != nil {
		c.note(reason.Message().Text)
	}
}

// noSolution says that there is none, and why if there is a reason.
func noSolution(p solver.Problem, reason *solver.Reason) error {
	switch {
	case reason != nil:
		return fmt.Errorf("%w: %s", errNoSolution, reason.Message())
	case len(p.Queens)+len(p.Blocked) > 0:
		return fmt.Errorf("%w for this board", errNoSolution)
	default:
		return fmt.Errorf("%w for n=%d", errNoSolution, p.N)
	}
}

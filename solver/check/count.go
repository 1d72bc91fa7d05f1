package check

import (
	"cmp"
	"context"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
	"github.com/nqueens/nqueens/solver/published"
)

// countedUpTo is the largest empty board that a check counts for itself. Past it, that would take seconds or years.
const countedUpTo = 16

func countOf(ctx context.Context, p solver.Problem, distinct bool) (count uint64, known bool, err error) {
	switch {
	case p.N <= countedUpTo || len(p.Blocked) > 0:
		count, err = solver.Count(ctx, p, &solver.CountOptions{Distinct: distinct})
		return count, true, err
	case distinct:
		count, known = published.Distinct(p.N)
	default:
		count, known = published.All(p.N)
	}
	return count, known, nil
}

// judgeTotals returns how many of the text's claims are wrong.
func (c *checker) judgeTotals(ctx context.Context, totals []notation.Total) (wrong int, err error) {
	for _, total := range totals {
		p := solver.Problem{N: cmp.Or(total.N, c.N)}
		if p.N == 0 && len(c.sizes) == 1 {
			p.N = c.sizes[0].problem.N
		}
		boards := c.bySize[p.N]
		if boards != nil {
			p = boards.problem
		}
		switch {
		case p.N == 0 && len(c.sizes) == 0:
			return 0, solver.NewError(solver.ErrInvalidInput, "check-count-without-size",
				`line {line} gives the count {count} but no board size; write it as "n=8: {count}", or set the option n`, "line", total.Line, "count", total.Count)
		case p.N == 0, boards != nil && !c.All && total.Count == uint64(boards.boards):
			continue // it says only how many boards were printed
		}
		holds, err := c.judgeCount(ctx, p, total.Count)
		if err != nil {
			return 0, err
		}
		if !holds {
			wrong++
		}
	}
	return wrong, nil
}

func (c *checker) judgeCount(ctx context.Context, p solver.Problem, claimed uint64) (holds bool, err error) {
	count, known, err := countOf(ctx, p, false)
	switch {
	case err != nil:
		return false, err
	case !known:
		return false, solver.NewError(solver.ErrTooLarge, "check-count-unknown", "n is {value}; nobody knows that count, so it must be at most {limit}",
			"value", p.N, "limit", solver.Auto.Limits().Count)
	}
	code, source := "", ""
	if p.N > countedUpTo && len(p.Blocked) == 0 {
		code, source = "-published", ", by "+published.AllSource
	}
	if claimed == count {
		c.find("check-count-right"+code, "n={n}: {claimed} is right"+source, "n", p.N, "claimed", claimed)
		return true, nil
	}
	c.find("check-count-wrong"+code, "n={n}: {claimed} is wrong; the count is {count}"+source, "n", p.N, "claimed", claimed, "count", count)
	if len(p.Blocked) > 0 {
		return false, nil
	}
	causes, err := recognise(ctx, p.N, count, claimed)
	c.blame(causes...)
	return false, err
}

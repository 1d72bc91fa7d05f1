package join

import (
	"context"

	"github.com/nqueens/nqueens/solver/internal/kernel"
)

// A Worker runs tasks on one goroutine. It is fastest on consecutive tasks, which share their pieces.
type Worker struct {
	plan *Plan

	workload
	ready  int // one more than the index of the case that the halves are set up for
	shared []crossing

	top, bottom         half
	tops, bottoms, ties []uint32
	matcher             matcher
}

// NewWorker returns a worker for the plan's tasks.
func (p *Plan) NewWorker() *Worker {
	x := newIndex(len(p.top)+len(p.bottom), (len(p.bottom)+1)/2)
	return &Worker{plan: p, top: newHalf(x, p.byArms), bottom: newHalf(x, p.byArms), matcher: matcher{table: new(kernel.Table), costs: kernel.MatchCosts()}}
}

// Count runs one task. The tasks' results add up to the number of solutions.
func (w *Worker) Count(ctx context.Context, task uint64) (total uint64, err error) {
	if task < w.first || task >= w.end {
		w.load(w.plan, task)
		w.ready = 0
	}
	for index, set := range w.joins(task) {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		total += set.weight * w.join(index, set)
	}
	return total, nil
}

// join counts the solutions of one case in which each half has the set's columns.
func (w *Worker) join(index int, set columnSet) uint64 {
	if w.ready != index+1 {
		open := w.cases[index]
		w.ready, w.shared = index+1, crossings(open, w.plan.top, w.plan.bottom)
		w.top.reset(open, w.plan.top, w.shared)
		w.bottom.reset(open, w.plan.bottom, w.shared)
	}
	w.matcher.begin(w.shared, set)
	if w.plan.byArms {
		return w.joinByArms(set)
	}
	if !w.top.choose(set.top, 0) || !w.bottom.choose(set.bottom, 0) {
		return 0
	}
	w.tops, w.bottoms = w.top.list(w.tops[:0], w.top.pairings), w.bottom.list(w.bottoms[:0], w.bottom.pairings)
	return w.matcher.count(w.tops, w.bottoms)
}

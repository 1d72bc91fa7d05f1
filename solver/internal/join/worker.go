package join

import (
	"context"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A Worker runs tasks on one goroutine. It is fastest on consecutive tasks, which share their pieces.
type Worker struct {
	plan *Plan

	batch  uint64 // one more than the number of the batch whose work is listed below
	sets   []columnSet
	cases  []grid.Masks
	ready  int // one more than the index of the case that the halves are set up for
	shared []crossing

	top, bottom half
	matcher     *matcher
}

// NewWorker returns a worker for the plan's tasks.
func (p *Plan) NewWorker() *Worker { return &Worker{plan: p, matcher: new(matcher)} }

// Count runs one task. The tasks' results add up to the number of solutions.
func (w *Worker) Count(ctx context.Context, task uint64) (total uint64, err error) {
	p := w.plan
	w.load(p.batches.At(task / p.parts))
	part, joins := task%p.parts, uint64(len(w.cases)*len(w.sets))
	for i := int(joins * part / p.parts); i < int(joins*(part+1)/p.parts); i++ {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		w.prepare(i / len(w.sets))
		set := w.sets[i%len(w.sets)]
		if tops := w.top.list(set.top); len(tops) > 0 {
			total += set.weight * w.matcher.count(tops, w.bottom.list(set.bottom), w.shared, set)
		}
	}
	return total, nil
}

func (w *Worker) load(number uint64) {
	if w.plan.working != nil {
		number = w.plan.working[number]
	}
	if w.batch == number+1 {
		return
	}
	w.batch, w.ready, w.sets, w.cases = number+1, 0, nil, nil
	if b := w.plan.batch(number); b != nil {
		w.sets, w.cases = b.columnSets(), b.cases(b.board)
	}
}

func (w *Worker) prepare(index int) {
	if w.ready == index+1 {
		return
	}
	open := w.cases[index]
	w.ready, w.shared = index+1, crossings(open, w.plan.top, w.plan.bottom)
	w.top.reset(open, w.plan.top, w.shared)
	w.bottom.reset(open, w.plan.bottom, w.shared)
}

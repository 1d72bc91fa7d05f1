package join

import (
	"iter"
	"math/bits"
	"sort"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/shuffle"
)

// Checkpoints store task numbers, under the scheme names join-1 and join-2. So this file, plan.go, batch.go,
// cases.go, and the keys and the order of sets in arms.go must go on giving each task the same solutions.
// How a join is counted may change freely.

const (
	// Up to this many batches, each is looked at in advance and cut according to its effort.
	fewBatches = 1 << 12
	// The tasks of few batches are small, so that even the shards of a short count are fair.
	joinsPerSmallTask = 2
	// Of many batches most are empty, and their tasks must be few enough to pass quickly.
	joinsPerLargeTask = 16
)

// A numbering runs through the batches in a shuffled order, and gives each a run of tasks.
type numbering struct {
	batches shuffle.Order
	tasks   uint64
	joins   float64
	runs    []run  // if the batches are few: those that have work
	each    uint64 // otherwise: the tasks in every run
}

// A run is the tasks of one batch, from first up to end.
type run struct{ batch, first, end uint64 }

func (p *Plan) number() {
	batches := uint64(1) << p.outer
	for _, row := range p.central {
		batches *= uint64(bits.OnesCount64(p.open[row]))
	}
	p.batches = shuffle.New(batches)
	if batches > fewBatches {
		inner := len(p.top) + len(p.bottom) - p.outer
		p.each = max(binomial(inner, inner/2)/joinsPerLargeTask, 1)
		p.tasks = batches * p.each
		p.joins = float64(p.tasks) * joinsPerLargeTask
		return
	}
	for position := range batches {
		number := p.batches.At(position)
		if b := p.batch(number); b != nil {
			first := p.tasks
			p.tasks += max(b.roughSets()*effort(len(b.cases(b.board)))/(firstCaseEffort*joinsPerSmallTask), 1)
			p.runs = append(p.runs, run{number, first, p.tasks})
		}
	}
	p.joins = float64(p.tasks) * joinsPerSmallTask
}

// effort returns the time of one column set in so many cases.
func effort(cases int) uint64 { return uint64(firstCaseEffort + cases - 1) }

// Tasks returns the number of tasks, which is 0 if the board is plainly impossible.
func (p *Plan) Tasks() uint64 { return p.tasks }

// Joins returns about how many pairs of half-board lists the plan joins. Each join takes some time however short
// its lists, so this gives a lower bound on the cost.
func (p *Plan) Joins() float64 { return p.joins }

func (p *Plan) runOf(task uint64) run {
	if p.each == 0 {
		return p.runs[sort.Search(len(p.runs), func(i int) bool { return task < p.runs[i].end })]
	}
	position := task / p.each
	return run{p.batches.At(position), position * p.each, (position + 1) * p.each}
}

// A workload is what a run of tasks shares: a join for every case with every column set.
type workload struct {
	run
	cases        []grid.Masks
	sets         []columnSet
	centralUpper uint64 // the columns of the central queens above the middle
}

// load reuses the list of sets, since a long count loads millions of batches.
func (w *workload) load(p *Plan, task uint64) {
	w.run, w.cases, w.sets = p.runOf(task), nil, w.sets[:0]
	if b := p.batch(w.batch); b != nil {
		w.cases, w.sets, w.centralUpper = b.cases(b.board), b.columnSets(w.sets), 0
		for _, row := range p.central[:len(p.central)/2] {
			w.centralUpper |= b.board[row]
		}
		if p.byArms && p.each == 0 {
			p.alternate(w.sets, w.centralUpper)
		}
	}
}

// joins yields a task's cases, by index, and column sets. All the joins of the run lie on a
// line, case after case and each as long as its effort, and a task takes those that start in its part.
func (w *workload) joins(task uint64) iter.Seq2[int, columnSet] {
	return func(yield func(int, columnSet) bool) {
		sets := uint64(len(w.sets))
		joinAt := func(task uint64) uint64 {
			point := sets * effort(len(w.cases)) * (task - w.first) / (w.end - w.first)
			if point < sets*firstCaseEffort {
				return (point + firstCaseEffort - 1) / firstCaseEffort
			}
			return point - sets*(firstCaseEffort-1)
		}
		for i, end := joinAt(task), joinAt(task+1); i < end && yield(int(i/sets), w.sets[i%sets]); {
			i++
		}
	}
}

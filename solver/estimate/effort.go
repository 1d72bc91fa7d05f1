package estimate

import "context"

// pollWork is the work between two looks at the context: a fraction of a millisecond.
const pollWork = 1 << 15

// An effort measures work without a clock, so that every limit falls at the same place on every machine.
// Its unit is one square or line looked at, which takes a few nanoseconds.
type effort struct {
	work, nextPoll uint64
	ctx            context.Context
	err            error
}

func (e *effort) begin(ctx context.Context) { *e = effort{ctx: ctx} }

// stopped reports whether the context has ended, and leaves its error in err.
func (e *effort) stopped() bool {
	if e.work >= e.nextPoll {
		e.nextPoll, e.err = e.work+pollWork, e.ctx.Err()
	}
	return e.err != nil
}

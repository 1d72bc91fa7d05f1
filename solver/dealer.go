package solver

// A dealer hands out the waiting tasks. Each worker has a lane of consecutive ones, since those run
// fastest together and keep a checkpoint short. One whose lane is empty takes half of the longest.
// site/lib/counting/tally.ts deals to a page's workers in the same way.
type dealer struct {
	unclaimed []Range
	lanes     []Range // by worker
}

// deal returns the next tasks for a worker, which are none if all are handed out.
func (d *dealer) deal(worker int) Range {
	lane := &d.lanes[worker]
	longest, waiting := lane, uint64(0)
	for i, other := range d.lanes {
		if waiting += other.Len(); other.Len() > longest.Len() {
			longest = &d.lanes[i]
		}
	}
	switch {
	case lane.Len() > 0:
	case len(d.unclaimed) > 0:
		*lane, d.unclaimed = d.unclaimed[0], d.unclaimed[1:]
		waiting += lane.Len()
	default:
		middle := longest.First + longest.Len()/2
		*lane, longest.End = Range{middle, longest.End}, middle
	}
	// Nobody holds more than half a fair share, so the workers finish together.
	hand := Range{lane.First, min(lane.First+waiting/uint64(2*len(d.lanes))+1, lane.End)}
	lane.First = hand.End
	return hand
}

// takeBack returns to a worker's lane what it left of its last hand.
func (d *dealer) takeBack(worker int, done Range) { d.lanes[worker].First = done.End }

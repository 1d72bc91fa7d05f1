package solver

import (
	"strconv"
	"strings"
)

// A Merger adds up the shards of one count. The zero value is ready to use.
type Merger struct {
	plan      *Plan // of the first shard, which the others must match
	firstName string
	names     map[int]string // by index
	sum       uint64
}

// Add adds a finished shard to the total. The name, such as that of its file, is used in later errors. Add refuses
// a shard that is unfinished, was added before, or belongs to another count than the first one added.
func (m *Merger) Add(name string, c *Checkpoint) error {
	if m.plan == nil {
		m.plan, m.firstName, m.names = c.plan, name, map[int]string{}
	}
	p, shard, progress := c.plan, c.plan.Shard(), c.Progress()
	earlier, repeated := m.names[shard.Index]
	switch err := p.answers(m.plan.grid, m.plan.distinct); {
	case err != nil:
		return NewError(ErrInvalidInput, "shard-of-other-count", "this is a shard of another count than {name}: {reason}", "name", m.firstName, "reason", err.Error())
	case shard.Of != m.plan.share.Of:
		return NewError(ErrInvalidInput, "shard-of-other-number", "this is shard {value}, but {name} is one of {of}", "value", shard.String(), "name", m.firstName, "of", m.plan.share.Of)
	case p.scheme != m.plan.scheme || p.share.whole != m.plan.share.whole:
		return NewError(ErrInvalidInput, "shard-of-other-scheme", "this shard is cut by {scheme} from {tasks} tasks, unlike {name}; all must be counted with one strategy and release",
			"scheme", string(p.scheme), "tasks", p.share.whole, "name", m.firstName)
	case repeated:
		return NewError(ErrInvalidInput, "shard-repeated", "shard {value} is repeated; it is also in {name}", "value", shard.String(), "name", earlier)
	case !c.Finished():
		return NewError(ErrInvalidInput, "shard-unfinished", "shard {value} is unfinished: {done} of its {tasks} tasks are done",
			"value", shard.String(), "done", progress.Done, "tasks", progress.Tasks)
	}
	sum, err := addExactly(m.sum, c.sum)
	if err == nil {
		m.sum, m.names[shard.Index] = sum, name
	}
	return err
}

// Total returns the number of solutions, or an error that lists the missing shards.
func (m *Merger) Total() (uint64, error) {
	if m.plan == nil {
		return 0, NewError(ErrInvalidInput, "no-shards", "there are no shards to add up")
	}
	if len(m.names) < m.plan.share.Of {
		return 0, NewError(ErrInvalidInput, "shards-missing", "of {of} shards, these are missing: {missing}", "of", m.plan.share.Of, "missing", m.missing())
	}
	return m.sum / m.plan.divisor, nil
}

// missing spells the absent indexes as "3,7-9", which is what a job array takes.
func (m *Merger) missing() string {
	absent := func(index int) bool {
		_, added := m.names[index]
		return !added && index <= m.plan.share.Of
	}
	var runs []string
	for index := 1; index <= m.plan.share.Of; index++ {
		if !absent(index) {
			continue
		}
		run := strconv.Itoa(index)
		if absent(index + 1) {
			for absent(index + 1) {
				index++
			}
			run += "-" + strconv.Itoa(index)
		}
		runs = append(runs, run)
	}
	return strings.Join(runs, ",")
}

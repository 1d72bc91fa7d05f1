package solver

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// MaxCheckpointBytes is the longest text that [ParseCheckpoint] reads. It is enough for about a million given
// queens and blocked squares; [Plan.Savable] tells whether a problem fits.
const MaxCheckpointBytes = 1 << 24

// ParseCheckpoint reads what [Checkpoint.String] wrote. It accepts changed line ends and spacing, and refuses a
// text that is damaged in any other way.
func ParseCheckpoint(ctx context.Context, text string) (*Checkpoint, error) {
	if len(text) > MaxCheckpointBytes {
		return nil, NewError(ErrTooLarge, "checkpoint-too-long", "this is too long for a checkpoint; it must be at most {limit} bytes", "limit", MaxCheckpointBytes)
	}
	fields, err := readRecord(text)
	if err != nil {
		return nil, err
	}
	r := fieldReader{record: fields}
	plan, err := r.plan(ctx)
	if err != nil {
		return nil, err
	}
	done, sum := []Range{{0, plan.Tasks()}}, r.number(sumField, fields[sumField], math.MaxUint64)
	if fields[doneField] != "all" {
		done = nil
		r.pairs(doneField, "-", math.MaxInt64, func(first, last uint64) {
			done = append(done, Range{first, last + 1})
			r.require(doneField, first <= last)
		})
	}
	if r.err != nil {
		return nil, r.err
	}
	return plan.Start().With(sum, done...)
}

// A fieldReader keeps its first error, so that its user reads several fields and then checks once.
type fieldReader struct {
	record
	err error
}

// plan rebuilds the plan from the name of its scheme, which need not be the one that NewPlan would choose today.
func (r *fieldReader) plan(ctx context.Context) (*Plan, error) {
	p := Problem{r.integer(sizeField, r.record[sizeField]), r.squares(queensField), r.squares(blockedField)}
	s, tasks := scheme(r.record[schemeField]), r.number(tasksField, r.record[tasksField], math.MaxUint64)
	index, of, _ := strings.Cut(r.record[shardField], "/")
	shard := Shard{r.integer(shardField, index), r.integer(shardField, of)}
	distinct := r.record[solutionsField] == "distinct"
	r.require(solutionsField, distinct || r.record[solutionsField] == "all")
	if r.err != nil {
		return nil, r.err
	}
	if !slices.Contains([]scheme{byConflict, byJoin, byJoinOfRest, byJoinWithoutArms, byPropagation, byBacktrack, byBruteForce}, s) {
		return nil, unknownInCheckpoint(fieldName(schemeField), string(s))
	}

	question := counting
	if onlyInShards(p) && shard.Of > 1 {
		question = listing // whose limit on n is higher
	}
	g, conflict, err := admit(ctx, p, Auto, question)
	if err != nil {
		return nil, err
	}
	plan := zeroPlan(g, distinct, byConflict, 1)
	if conflict == nil {
		plan, err = restorePlan(ctx, g, distinct, s, tasks)
	}
	switch {
	case err != nil:
		return nil, err
	case plan == nil || plan.scheme != s:
		return nil, r.invalid(schemeField)
	case plan.Tasks() != tasks:
		return nil, r.invalid(tasksField)
	default:
		return plan.ForShard(shard)
	}
}

// restorePlan returns nil if the scheme cannot count the board.
func restorePlan(ctx context.Context, g *grid.Grid, distinct bool, s scheme, tasks uint64) (*Plan, error) {
	if s != byPropagation || tasks < 1 || tasks > maxParts {
		return newPlan(g, distinct, s, tasks), nil
	}
	switch left, err := whatIsLeft(ctx, g, Auto, counting); {
	case err != nil:
		return nil, err
	case left == nil:
		return zeroPlan(g, distinct, s, tasks), nil
	default:
		return newPlan(left, distinct, s, tasks), nil
	}
}

func (r *fieldReader) require(field int, holds bool) {
	if !holds && r.err == nil {
		r.err = r.invalid(field)
	}
}

func (r *fieldReader) number(field int, text string, most uint64) uint64 {
	number, err := strconv.ParseUint(text, 10, 64)
	r.require(field, err == nil && number <= most)
	return number
}

func (r *fieldReader) integer(field int, text string) int {
	return int(r.number(field, text, math.MaxInt32))
}

func (r *fieldReader) pairs(field int, separator string, most uint64, take func(a, b uint64)) {
	if r.record[field] != "none" {
		for pair := range strings.SplitSeq(r.record[field], " ") {
			a, b, _ := strings.Cut(pair, separator)
			take(r.number(field, a, most), r.number(field, b, most))
		}
	}
}

func (r *fieldReader) squares(field int) (squares []Square) {
	r.pairs(field, ",", math.MaxInt32, func(row, column uint64) { squares = append(squares, Square{int(row), int(column)}) })
	return squares
}

package solver

import (
	"context"
	"strconv"

	"github.com/nqueens/nqueens/solver/internal/grid"
	"github.com/nqueens/nqueens/solver/internal/refute"
)

// A ReasonKind is a kind of [Reason].
type ReasonKind string

// The kinds of reason. A square is open if it is not blocked, and no given or forced queen attacks it.
const (
	// AttackingPair means that two given queens attack each other.
	AttackingPair ReasonKind = "attacking-pair"
	// EmptyRow means that a row has no queen and no open square.
	EmptyRow ReasonKind = "empty-row"
	// EmptyColumn means that a column has no queen and no open square.
	EmptyColumn ReasonKind = "empty-column"
	// ConfinedRows means that the open squares of k rows without a queen lie in only k−1 columns, or in k−1
	// diagonals of one direction, so that one of the rows must go without.
	ConfinedRows ReasonKind = "confined-rows"
	// ConfinedColumns is the same for k columns, and k−1 rows or diagonals.
	ConfinedColumns ReasonKind = "confined-columns"
)

// A Reason is a short proof that a problem has no solution.
type Reason struct {
	Kind ReasonKind
	// Queens are the attacking pair.
	Queens []Square
	// Line is the kind of line that the pair shares, or to which the rows or columns are confined.
	Line Line
	// Rows, Columns and Diagonals list the lines involved, each in ascending order: the empty row or column, or
	// else the k confined lines and the k−1 that they share. A rising diagonal is given as row+column, and a
	// falling one as row−column.
	Rows, Columns, Diagonals []int
	// Forced are queens that must be placed, in this order, before the reason holds. Each stands on the only open
	// square of her row or her column, once those before her are placed.
	Forced []Square
}

// Explain returns a short reason why the problem has no solution. It does no search, and takes about linear
// time at any size, so nil means only that it found none: [Solve] tells whether there is a solution.
func Explain(ctx context.Context, p Problem) (*Reason, error) {
	g, conflict, err := admit(ctx, p, Auto, solving)
	if err != nil {
		return nil, err
	}
	return explain(ctx, g, conflict)
}

func explain(ctx context.Context, g *grid.Grid, conflict *Conflict) (*Reason, error) {
	if conflict != nil {
		return &Reason{Kind: AttackingPair, Queens: []Square{conflict.A, conflict.B}, Line: conflict.Line}, nil
	}
	proof, err := refute.Find(ctx, g)
	if proof == nil {
		return nil, err
	}
	r := &Reason{Kind: [...]ReasonKind{EmptyRow, EmptyColumn}[proof.Of], Forced: squaresOf(proof.Forced)}
	lists := [...]*[]int{&r.Rows, &r.Columns, &r.Diagonals, &r.Diagonals}
	if *lists[proof.Of] = proof.Lines; len(proof.Places) > 0 {
		r.Kind, r.Line = [...]ReasonKind{ConfinedRows, ConfinedColumns}[proof.Of], [...]Line{Row, Column, Rising, Falling}[proof.Within]
		*lists[proof.Within] = proof.Places
	}
	return r, nil
}

// Message puts the reason in one sentence, in which a long list is cut short.
func (r *Reason) Message() Message {
	var m Message
	switch r.Kind {
	case AttackingPair:
		return Conflict{r.Queens[0], r.Queens[1], r.Line}.Message()
	case EmptyRow:
		m = NewMessage("reason-empty-row", "every square of row {row} is blocked or attacked", "row", r.Rows[0])
	case EmptyColumn:
		m = NewMessage("reason-empty-column", "every square of column {column} is blocked or attacked", "column", r.Columns[0])
	case ConfinedRows:
		m = r.confinement(Row, r.Rows, r.Columns)
	default:
		m = r.confinement(Column, r.Columns, r.Rows)
	}
	if len(r.Forced) > 0 {
		forced := spellList(len(r.Forced), func(i int) (string, int) {
			return "(" + strconv.Itoa(r.Forced[i].Row) + ", " + strconv.Itoa(r.Forced[i].Column) + ")", i + 1
		})
		m.Code, m.Params["forced"], m.Params["forcedCount"] = m.Code+"-forced", forced, len(r.Forced)
		if len(r.Forced) == 1 {
			m.Text = "a queen is forced at " + forced + ", and then " + m.Text
		} else {
			m.Text = "queens are forced at " + forced + ", and then " + m.Text
		}
	}
	return m
}

func (r *Reason) confinement(of Line, lines, places []int) Message {
	within := string(r.Line)
	if len(r.Diagonals) > 0 {
		within += " diagonal"
	}
	if len(lines) > 2 {
		within += "s"
	}
	values := []any{"of", string(of), "count", len(lines), "lines", spellRuns(lines), "line", string(r.Line), "room", len(lines) - 1}
	template := "{count} {of}s ({lines}) each need a queen, but their open squares lie in only {room} " + within
	if len(r.Diagonals) > 0 {
		return NewMessage("reason-confined-diagonals", template, values...)
	}
	return NewMessage("reason-confined", template+" ({places})", append(values, "places", spellRuns(places))...)
}

// spellRuns writes ascending numbers as "0, 1, 4–9".
func spellRuns(numbers []int) string {
	return spellList(len(numbers), func(first int) (string, int) {
		end := first + 1
		for end < len(numbers) && numbers[end] == numbers[end-1]+1 {
			end++
		}
		if end-first < 3 {
			return strconv.Itoa(numbers[first]), first + 1
		}
		return strconv.Itoa(numbers[first]) + "–" + strconv.Itoa(numbers[end-1]), end
	})
}

// spellList joins the first dozen parts of a list. Each part says at which item the next begins.
func spellList(items int, part func(first int) (text string, end int)) string {
	text, next := part(0)
	for parts := 1; next < items; parts++ {
		if parts == 12 {
			return text + ", …"
		}
		var more string
		more, next = part(next)
		text += ", " + more
	}
	return text
}

package notation

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
)

func write(f Format, positions ...Position) (string, error) {
	var out strings.Builder
	w, err := NewWriter(&out, f)
	if err != nil {
		return "", err
	}
	for _, p := range positions {
		err = errors.Join(err, w.Write(p))
	}
	err = errors.Join(err, w.Close())
	return out.String(), err
}

func code(err error) string {
	if e, ok := errors.AsType[*solver.Error](err); ok {
		return e.Code
	}
	return ""
}

func randomPosition(random *rand.Rand, n int) Position {
	p := FromBoard(random.Perm(n))
	if random.IntN(2) == 0 {
		return p
	}
	p.Queens = nil
	queens, blocks := random.IntN(n+2), random.IntN(2)*random.IntN(n+2)
	for i, at := range random.Perm(n * n)[:min(n*n, queens+blocks)] {
		if s := (solver.Square{Row: at / n, Column: at % n}); i < queens {
			p.Queens = append(p.Queens, s)
		} else {
			p.Blocked = append(p.Blocked, s)
		}
	}
	p.Queens, p.Blocked = sortedSet(p.Queens), sortedSet(p.Blocked)
	return p
}

func TestWhatIsWrittenComesBack(t *testing.T) {
	for _, f := range readable() {
		random := rand.New(rand.NewPCG(1, 2))
		for range 400 {
			n := 3 + random.IntN(1+random.IntN(30))
			positions := []Position{randomPosition(random, n), randomPosition(random, n), FromBoard(random.Perm(n))}[random.IntN(3):]
			text, err := write(f, positions...)
			if err != nil {
				require.Contains(t, []string{"format-no-blocks", "format-one-queen-a-row"}, code(err))
				continue
			}
			var options Options
			if _, failure := drain(strings.NewReader(text)); f == CSV && failure == "ambiguous-headings" {
				options.Format = List
			}
			var back []Position
			for p, err := range NewReader(strings.NewReader(text), &options).All() {
				require.NoError(t, err, text)
				back = append(back, p)
			}
			again, err := write(JSON, back...)
			require.NoError(t, err)
			want, _ := write(JSON, positions...)
			require.Equal(t, want, again, text)
		}
	}
}

// patterned returns the squares where some rows cross some columns, or a few along a rising line.
func patterned(random *rand.Rand, n int) (squares []solver.Square) {
	rows, columns := random.Perm(n)[:1+random.IntN(n)], random.Perm(n)[:1+random.IntN(n)]
	if random.IntN(3) == 0 {
		slices.Sort(rows)
		for i, row := range rows[:min(len(rows), 5)] {
			squares = append(squares, solver.Square{Row: row, Column: min(n/2+row+i, n-1)})
		}
		return squares
	}
	for _, row := range rows {
		for _, column := range columns {
			squares = append(squares, solver.Square{Row: row, Column: column})
		}
	}
	return sortedSet(squares)
}

func TestSquaresInAPatternAreOneBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		n := 4 + random.IntN(30)
		want := Position{N: n, Blocked: patterned(random, n)}
		tuples := fmt.Sprintf("n=%d, blocked:", n)
		for _, s := range want.Blocked {
			tuples += fmt.Sprintf(" (%d,%d)", s.Row, s.Column)
		}
		queens := Position{N: n, Queens: want.Blocked}
		blockedJSON, _ := write(JSON, want)
		queensJSON, _ := write(JSON, queens)
		for text, want := range map[string]Position{tuples: want, blockedJSON: want, queensJSON: queens} {
			reader := func() *Reader { return NewReader(strings.NewReader(text), &Options{Base: new(0)}) }
			for _, positions := range []iter.Seq2[Position, error]{reader().All(), reader().Problems(t.Context(), 0)} {
				var back []Position
				for p, err := range positions {
					require.NoError(t, err, text)
					back = append(back, p)
				}
				again, _ := write(JSON, back...)
				written, _ := write(JSON, want)
				require.Equal(t, written, again, text)
			}
		}
	}
}

func TestBoardsOfOneSquareComeBack(t *testing.T) {
	full, empty := FromBoard(solver.Board{0}), Position{N: 1}
	for _, f := range readable() {
		for want, positions := range map[string][]Position{"0": {full}, "_": {empty}, "0 0": {full, full}, "_ 0 _": {empty, full, empty}} {
			assert.Equal(t, want, describe(must(write(f, positions...)), &Options{Format: f}), f)
		}
	}
}

func TestLongListsComeBack(t *testing.T) {
	p := FromBoard(rand.New(rand.NewPCG(3, 4)).Perm(20_000))
	for _, f := range []Format{List, CSV, JSON, FEN, Algebraic, Pairs} {
		text, err := write(f, p)
		require.NoError(t, err)
		assert.Equal(t, describe(strings.ReplaceAll(text, "\n", "\r\n"), nil), describe(must(write(List, p)), nil), f)
		assert.Greater(t, len(describe(text, nil)), p.N, f)
	}
}

func must(text string, err error) string {
	if err != nil {
		panic(err)
	}
	return text
}

func TestDocuments(t *testing.T) {
	p := Position{N: 4, Queens: []solver.Square{{Row: 0, Column: 2}}, Blocked: []solver.Square{{Row: 1, Column: 3}}}
	for f, parts := range map[Format][]string{
		SVG:      {`<use href="#queen" x="2" y="0"/>`, `d="M3.3 1.3l`},
		LaTeX:    {`\queen{0}{2}`, `\blocked{1}{3}`, `\end{document}`},
		DIMACS:   {"p cnf 16 86\n", "\n3 0\n-8 0\n", "\n-1 -16 0\n"},
		MiniZinc: {"n = 4;", "q[1] = 3;", "q[2] != 4;"},
	} {
		for _, part := range parts {
			assert.Contains(t, must(write(f, p)), part)
		}
	}
	assert.Equal(t, 86+2, strings.Count(must(write(DIMACS, p)), "\n"))
	assert.Contains(t, must(write(SVG, Position{N: 60, Queens: p.Queens})), `<circle cx="2.5" cy="0.5" r="0.45"/>`)
	assert.Contains(t, must(write(SVG, p, p)), "<title>4-Queens</title>")
	assert.Contains(t, must(write(SVG, p, Position{N: 5})), "<title>N-Queens</title>")
	assert.Equal(t, "[]\n", must(write(JSON)))
}

func TestRefusals(t *testing.T) {
	refusal := func(f Format, positions ...Position) string {
		_, err := write(f, positions...)
		return code(err)
	}
	assert.Equal(t, "unknown-format", refusal("png"))
	assert.Equal(t, "format-size", refusal(Grid, Position{N: MaxGridSize + 1}))
	assert.Equal(t, "format-one-problem", refusal(DIMACS, Position{N: 1}, Position{N: 1}))
	assert.Equal(t, "svg-full", refusal(SVG, slices.Repeat([]Position{{N: MaxSVGSize}}, 21)...))

	w, err := NewWriter(io.Discard, List)
	require.NoError(t, err)
	board := solver.Board{2, 0, 3, 1}
	assert.Zero(t, testing.AllocsPerRun(100, func() { _ = w.WriteBoard(board) }))
	assert.Equal(t, "off-the-board", code(w.WriteBoard(solver.Board{5})))
	require.NoError(t, errors.Join(w.Close(), w.Close()))
	assert.Equal(t, "writer-closed", code(w.WriteBoard(board)))
}

func TestSourceFailure(t *testing.T) {
	for _, text := range []string{"2 0", "2 ["} {
		var last error
		for _, last = range NewReader(io.MultiReader(strings.NewReader(text), iotest.ErrReader(io.ErrClosedPipe)), nil).All() {
			require.Error(t, last)
		}
		assert.ErrorIs(t, last, io.ErrClosedPipe)
	}
}

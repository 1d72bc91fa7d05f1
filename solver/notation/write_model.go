package notation

// dimacs has a variable for each square and no others, so that its models are the solutions, one for one.
func (w *Writer) dimacs(p Position) {
	n := p.N
	variable := func(row, column int) int { return row*n + column + 1 }
	attackingPairs := n*n*(n-1) + n*(n-1)*(2*n-1)/3
	w.fill("c @-Queens: variable row*@ + column + 1 is true where a queen stands; both count from 0\n", n, n)
	w.fill("p cnf @ @\n", n*n, 2*n+attackingPairs+len(p.Queens)+len(p.Blocked))
	for line := range n {
		for column := range n {
			w.fill("@ ", variable(line, column))
		}
		w.put("0\n")
		// The rows imply that every column has a queen, but saying so speeds solvers up.
		for row := range n {
			w.fill("@ ", variable(row, line))
		}
		w.put("0\n")
	}
	for square := range n * n {
		for _, step := range [][2]int{{0, 1}, {1, -1}, {1, 0}, {1, 1}} {
			row, column := square/n+step[0], square%n+step[1]
			for ; row < n && column >= 0 && column < n; row, column = row+step[0], column+step[1] {
				w.fill("-@ -@ 0\n", square+1, variable(row, column))
			}
		}
	}
	for _, q := range p.Queens {
		w.fill("@ 0\n", variable(q.Row, q.Column))
	}
	for _, s := range p.Blocked {
		w.fill("-@ 0\n", variable(s.Row, s.Column))
	}
}

func (w *Writer) miniZinc(p Position) {
	w.fill(`include "alldifferent.mzn";

int: n = @;
% q[row] is the column of that row's queen; both count from 1.
array[1..n] of var 1..n: q;

constraint alldifferent(q);
constraint alldifferent([q[row] + row | row in 1..n]);
constraint alldifferent([q[row] - row | row in 1..n]);
`, p.N)
	for _, q := range p.Queens {
		w.fill("constraint q[@] = @;\n", q.Row+1, q.Column+1)
	}
	for _, s := range p.Blocked {
		w.fill("constraint q[@] != @;\n", s.Row+1, s.Column+1)
	}
	w.put("\nsolve satisfy;\n")
}

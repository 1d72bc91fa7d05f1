package solver

// A Square is a row and a column. Both count from 0, and row 0 is on top.
type Square struct{ Row, Column int }

// A Board holds the column of the queen in each row, or -1 for an empty row.
type Board []int

// Squares returns the squares of the board's queens, from the top down.
func (b Board) Squares() []Square {
	squares := make([]Square, 0, len(b))
	for row, column := range b {
		if column != -1 {
			squares = append(squares, Square{row, column})
		}
	}
	return squares
}

// Validate returns an error unless the board has one queen in every row and every column, as [Board.Transform]
// requires. It does not look at diagonals: [Conflicts] does.
func (b Board) Validate() error {
	if err := checkSize(len(b)); err != nil {
		return err
	}
	taken := make([]bool, len(b))
	for row, column := range b {
		if err := checkSquare("queen", Square{row, column}, len(b)); err != nil {
			return err
		}
		if taken[column] {
			return NewError(ErrInvalidInput, "column-repeated", "column {column} is used again in row {row}; each column must hold one queen",
				"column", column, "row", row)
		}
		taken[column] = true
	}
	return nil
}

package notation

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nqueens/nqueens/solver/internal/artwork"
)

func TestTheFormatSaysWhetherNumbersAreHeadings(t *testing.T) {
	for text, asBoards := range map[string]string{"3,2,1,0\n1,3,0,2": "3210 1302", "1,0,2,3\n0,2,3,1": "1023 0231", "0\n2\n0\n3\n1": "02031"} {
		assert.Equal(t, "2031", describe(text, &Options{Format: CSV}), "%q", text)
		assert.Equal(t, asBoards, describe(text, &Options{Format: List}), "%q", text)
	}
}

func TestHeadingsSortedAsText(t *testing.T) {
	const n = 30
	for _, heading := range []func(row int) string{
		func(row int) string { return fmt.Sprint("r", row) },
		func(row int) string { return fmt.Sprint(row) },
		artwork.FileName,
	} {
		var rows []int
		want, names, values := "", "", "0"
		for row := range n {
			rows, want = append(rows, row), want+fmt.Sprint(n-1-row)
		}
		slices.SortFunc(rows, func(a, b int) int { return strings.Compare(heading(a), heading(b)) })
		for _, row := range rows {
			names, values = names+","+heading(row), values+fmt.Sprint(",", n-1-row)
		}
		assert.Equal(t, want, describe(names+"\n"+values, nil), names)
	}
}

func TestTheSummaryTellsWhatHeadingsDid(t *testing.T) {
	for text, want := range map[string]string{
		"a,b,c,d\n2,0,3,1":    "1 board, a 0-based list; line 1 skipped as headings",
		",0,1,2,3\n0,2,0,3,1": "1 board, a 0-based list; line 1 skipped as headings; the first column skipped as row numbers",
		"d,c,b,a\n1,3,0,2":    "1 board, a 0-based list; columns chosen and ordered by the headings of line 1",
	} {
		summary, _ := drain(strings.NewReader(text))
		assert.Equal(t, want, summary.String())
	}
}

//go:build conformance

package conformance

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

func TestSampleBoards(t *testing.T) {
	folder := filepath.Join(os.Getenv("REFERENCE"), "..", "boards")
	table, err := os.ReadFile(filepath.Join(folder, "expected.tsv"))
	require.NoError(t, err)
	checked := 0
	for line := range strings.Lines(string(table)) {
		fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
		if len(fields) < 2 || strings.HasPrefix(line, "#") || fields[0] == "file" {
			continue
		}
		checked++
		t.Run(fields[0], func(t *testing.T) {
			kind, _, _ := strings.Cut(fields[1], " ")
			assert.Equal(t, fields[1], meaning(t, filepath.Join(folder, fields[0]), kind))
		})
	}
	assert.Positive(t, checked)
}

// meaning describes a file in the words of expected.tsv.
func meaning(t *testing.T, path, kind string) string {
	t.Helper()
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	var boards, invalid []string
	var last notation.Position
	for p, err := range notation.NewReader(file, nil).All() {
		if err != nil {
			return "error"
		}
		board, _ := p.Board()
		boards, last = append(boards, strings.ReplaceAll(strings.Trim(fmt.Sprint(board), "[]"), " ", ", ")), p
		conflicts, err := solver.Conflicts(t.Context(), p.N, p.Queens)
		require.NoError(t, err)
		if len(conflicts) > 0 || len(p.Queens) != p.N {
			invalid = append(invalid, fmt.Sprint(len(boards)))
		}
	}
	switch kind {
	case "count":
		count, err := solver.Count(t.Context(), last.Problem(), nil)
		require.NoError(t, err)
		return fmt.Sprint("count ", count)
	case "invalid":
		return "invalid " + strings.Join(invalid, ", ")
	}
	return "boards " + strings.Join(boards, " | ")
}

package solver_test

import (
	"embed"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/published"
)

//go:embed testdata/checkpoints/*.txt
var frozen embed.FS

func sample(t *testing.T, name string) string {
	t.Helper()
	text, err := fs.ReadFile(frozen, "testdata/checkpoints/"+name+".txt")
	require.NoError(t, err)
	return string(text)
}

// recount returns the sum of the tasks that a checkpoint has done.
func recount(t *testing.T, c *solver.Checkpoint) (sum uint64) {
	counter, from := c.Plan().NewCounter(), uint64(0)
	for _, gap := range append(c.Waiting(), solver.Range{First: c.Plan().Tasks()}) {
		_, part, err := counter.CountFor(t.Context(), solver.Range{First: from, End: gap.First}, math.MaxInt64)
		require.NoError(t, err)
		sum, from = sum+part, gap.End
	}
	return sum
}

func TestFrozenCheckpointsFinishWithTheRightTotal(t *testing.T) {
	walked := func(name string) uint64 {
		return uint64(len(collect(t, solver.Solutions(t.Context(), parse(t, sample(t, name)).Plan().Problem(), nil))))
	}
	for name, want := range map[string]uint64{
		"join-14": 365596, "join-17": 95815104, "join-15-distinct": 285053, "backtrack-11-distinct": 341, "brute-force-7": 40,
		"join-2-14": 365596, "join-2-12-distinct": 1787,
		"join-2-rest-32-distinct": 18,
		"conflict-8":              0, "join-12-constrained": walked("join-12-constrained"), "propagate-13": walked("propagate-13"),
	} {
		c := parse(t, sample(t, name))
		assert.Equal(t, sample(t, name), c.String())
		assert.False(t, c.Finished(), name)
		assert.Equal(t, want, finish(t, c).Progress().Count, name)
	}
}

func TestFrozenTasksKeepTheirResults(t *testing.T) {
	names := []string{"shard-16", "propagate-200", "propagate-1100", "join-2-rest-32-distinct", "join-2-shard-28"}
	for n := 18; n <= 27; n++ {
		names = append(names, fmt.Sprint("sampled-", n))
		if n%2 == 0 {
			names = append(names, fmt.Sprint("join-2-sampled-", n))
		}
	}
	for _, name := range names {
		c := parse(t, sample(t, name))
		assert.Positive(t, c.Sum(), name)
		assert.Equal(t, c.Sum(), recount(t, c), name)
	}
}

func TestASumPast2To53StaysExact(t *testing.T) {
	want, _ := published.All(27)
	last := parse(t, finish(t, parse(t, sample(t, "made-up-27"))).String())
	assert.Equal(t, want, last.Progress().Count)
}

func TestACheckpointThatIsCutOrAlteredAnywhereIsRefusedOrUnchanged(t *testing.T) {
	text, refused := sample(t, "join-12-constrained"), 0
	try := func(damaged string) {
		if c, err := solver.ParseCheckpoint(t.Context(), damaged); err == nil {
			require.Equal(t, text, c.String(), "%q", damaged)
		} else {
			require.ErrorIs(t, err, solver.ErrInvalidInput, "%q", damaged)
			refused++
		}
	}
	for at := range len(text) {
		try(text[:at])
		try(text[at:])
		try(text[:at] + text[at+1:])
		for b := range 256 {
			try(text[:at] + string([]byte{byte(b)}) + text[at+1:])
			try(text[:at] + string([]byte{byte(b)}) + text[at:])
		}
	}
	assert.Greater(t, refused, 500*len(text))
}

func TestLineEndsAndSpacingDoNotMatter(t *testing.T) {
	text := sample(t, "join-14")
	for _, changed := range []string{
		strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"), strings.TrimSpace(text), "\uFEFF" + text,
		"\n\n" + strings.ReplaceAll(text, "\n", " \n\n\t"), strings.ReplaceAll(text, " ", "\u00a0 "),
	} {
		assert.Equal(t, text, parse(t, changed).String(), "%q", changed)
		assert.Len(t, solver.SplitCheckpoints(changed+"\n"+changed), 2, "%q", changed)
	}
}

// forge replaces parts of a checkpoint, and gives it the right checksum again.
func forge(text string, oldAndNew ...string) string {
	body, _, _ := strings.Cut(strings.NewReplacer(oldAndNew...).Replace(text), "crc32:")
	return fmt.Sprintf("%scrc32: %08x\n", body, crc32.ChecksumIEEE([]byte(body)))
}

func TestARefusalNamesItsCause(t *testing.T) {
	text, walk := sample(t, "join-14"), sample(t, "propagate-13")
	invalid := func(name, value string) string {
		return fmt.Sprintf("the checkpoint's %q is %q, which this count cannot have", name, value)
	}
	for damaged, want := range map[string]string{
		"":                                               "the checkpoint is empty",
		"365596\n":                                       `this is not a checkpoint; it must begin with "nqueens checkpoint 1"`,
		text[:60]:                                        "the checkpoint is cut short; it must end with its checksum",
		text + text:                                      "the checkpoint has 22 lines; it must have 11",
		strings.Replace(text, "14", "15", 1):             "the checkpoint is damaged: its checksum does not match",
		forge(text, "queens: none\n", ""):                "the checkpoint is damaged: its checksum does not match",
		forge(text, "point 1", "point 2"):                `the checkpoint's version is "2", which is unknown here; it may need a later release`,
		forge(text, "join-1", "join-3"):                  `the checkpoint's scheme is "join-3", which is unknown here; it may need a later release`,
		forge(text, "sum:", "total:"):                    invalid("sum", "total: 175754"),
		forge(text, "n: 14", "n: 1e1"):                   invalid("n", "1e1"),
		forge(text, "n: 14", "n: 13"):                    invalid("tasks", "429"),
		forge(text, "n: 14", "n: 28"):                    "n is 28; it must be at most 27 to count with auto",
		forge(text, "all", "some"):                       invalid("solutions", "some"),
		forge(text, "join-1", "conflict-1"):              invalid("scheme", "conflict-1"),
		forge(text, "join", "brute-force"):               invalid("scheme", "brute-force-1"),
		forge(walk, "tasks: 64", "tasks: 0"):             invalid("scheme", "propagate-1"),
		forge(walk, "6,6", "6,13"):                       "the blocked square at (6, 13) is off the board; row and column must be from 0 to 12",
		forge(walk, "6,6", "6"):                          invalid("blocked", "0,0 6"),
		forge(text, "1/1", "2/1"):                        "the shard is 2/1; it must be I/K, with I from 1 to K and K at most 1000000",
		forge(text, "0-61", "61-60"):                     invalid("done", "61-60 143-214 418-428"),
		forge(text, "0-61", "0-143"):                     "task 143 is done twice; it must be done once",
		forge(text, "-428", "-429"):                      "task is 429; it must be below 429",
		forge(text, "175754", "-1"):                      invalid("sum", "-1"),
		forge(text, "175754", strings.Repeat("9", 50)):   invalid("sum", strings.Repeat("9", 40)+"…"),
		strings.Repeat(" ", solver.MaxCheckpointBytes+1): "this is too long for a checkpoint; it must be at most 16777216 bytes",
	} {
		_, err := solver.ParseCheckpoint(t.Context(), damaged)
		assert.EqualError(t, err, want)
	}
}

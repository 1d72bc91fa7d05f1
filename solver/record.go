package solver

import (
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/grid"
)

// A checkpoint's text is a heading with the version, one line for each field, and a checksum of
// the lines before it. docs/long-counts.md describes it.
const (
	recordHeading = "nqueens checkpoint"
	recordVersion = "1"
	checksumName  = "crc32"
)

// The fields of a record, in their order.
const (
	sizeField = iota
	queensField
	blockedField
	solutionsField
	schemeField
	tasksField
	shardField
	doneField
	sumField
	fieldCount
)

// A record is the text of each field.
type record [fieldCount]string

func fieldName(field int) string {
	return record{"n", "queens", "blocked", "solutions", "scheme", "tasks", "shard", "done", "sum"}[field]
}

// String returns the checkpoint as readable, checksummed text, which [ParseCheckpoint] reads
// in this and every later release. Equal checkpoints have equal texts.
func (c *Checkpoint) String() string {
	p := c.plan
	r := record{
		sizeField:      strconv.Itoa(p.grid.N),
		queensField:    spellSquares(p.grid.Queens),
		blockedField:   spellSquares(p.grid.Blocked),
		solutionsField: "all",
		schemeField:    string(p.scheme),
		tasksField:     spell(p.share.whole),
		shardField:     p.share.String(),
		doneField:      "all",
		sumField:       spell(c.sum),
	}
	if p.distinct {
		r[solutionsField] = "distinct"
	}
	if !c.Finished() {
		r[doneField] = spellPairs(c.done, '-', func(r Range) (uint64, uint64) { return r.First, r.End - 1 })
	}
	text := recordHeading + " " + recordVersion + "\n"
	for field, value := range r {
		text += fieldName(field) + ": " + value + "\n"
	}
	return text + checksumLine(text) + "\n"
}

func checksumLine(text string) string {
	digits := strconv.FormatUint(1<<32|uint64(crc32.ChecksumIEEE([]byte(text))), 16)
	return checksumName + ": " + digits[1:]
}

func spellSquares(squares []grid.Square) string {
	return spellPairs(squares, ',', func(s grid.Square) (uint64, uint64) { return uint64(s.Row), uint64(s.Column) })
}

func spellPairs[T any](items []T, separator byte, numbers func(T) (uint64, uint64)) string {
	if len(items) == 0 {
		return "none"
	}
	var text []byte
	for _, item := range items {
		a, b := numbers(item)
		text = append(strconv.AppendUint(append(text, ' '), a, 10), separator)
		text = strconv.AppendUint(text, b, 10)
	}
	return string(text[1:])
}

// SplitCheckpoints cuts a text that may hold several checkpoints into one part for each, at their first lines. It
// returns at least one part, and drops nothing but blank space.
//
// Low-level: it is for programs that read files of shards, as the command line does.
func SplitCheckpoints(text string) (parts []string) {
	all, start := tidyLines(text), 0
	for i, line := range all {
		if i > 0 && strings.HasPrefix(line, recordHeading) {
			parts, start = append(parts, strings.Join(all[start:i], "\n")), i
		}
	}
	return append(parts, strings.Join(all[start:], "\n"))
}

// tidyLines undoes what editors, terminals and mail do to line ends and spaces.
func tidyLines(text string) (lines []string) {
	for line := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == '\n' || c == '\r' }) {
		if words := strings.Fields(strings.TrimPrefix(line, "\uFEFF")); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return lines
}

// readRecord checks the frame of a text: its heading, its checksum and the names of its fields.
func readRecord(text string) (r record, err error) {
	lines := tidyLines(text)
	if len(lines) == 0 {
		return r, NewError(ErrInvalidInput, "checkpoint-empty", "the checkpoint is empty")
	}
	version, headed := strings.CutPrefix(lines[0], recordHeading+" ")
	last := len(lines) - 1
	switch {
	case !headed:
		return r, NewError(ErrInvalidInput, "not-a-checkpoint", `this is not a checkpoint; it must begin with "{heading}"`, "heading", recordHeading+" "+recordVersion)
	case version != recordVersion:
		return r, unknownInCheckpoint("version", version)
	case last <= fieldCount && !strings.HasPrefix(lines[last], checksumName+":"):
		return r, NewError(ErrInvalidInput, "checkpoint-cut", "the checkpoint is cut short; it must end with its checksum")
	case last > fieldCount+1:
		return r, NewError(ErrInvalidInput, "checkpoint-runs-on", "the checkpoint has {value} lines; it must have {lines}", "value", len(lines), "lines", fieldCount+2)
	case last <= fieldCount || lines[last] != checksumLine(strings.Join(lines[:last], "\n")+"\n"):
		return r, NewError(ErrInvalidInput, "checkpoint-damaged", "the checkpoint is damaged: its checksum does not match")
	}
	for field, line := range lines[1:last] {
		var named bool
		if r[field], named = strings.CutPrefix(line, fieldName(field)+": "); !named {
			return r, r.invalid(field)
		}
	}
	return r, nil
}

func (r *record) invalid(field int) error {
	return NewError(ErrInvalidInput, "checkpoint-invalid", `the checkpoint's "{name}" is {value}, which this count cannot have`,
		"name", fieldName(field), "value", excerpt(r[field]))
}

func unknownInCheckpoint(name, value string) error {
	return NewError(ErrInvalidInput, "checkpoint-unknown", `the checkpoint's {name} is {value}, which is unknown here; it may need a later release`,
		"name", name, "value", excerpt(value))
}

func excerpt(text string) string {
	const longest = 40
	if len(text) > longest {
		text = strings.ToValidUTF8(text[:longest], "") + "…"
	}
	return strconv.Quote(text)
}

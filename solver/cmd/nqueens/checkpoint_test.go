package main

import (
	"bytes"
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nqueens/nqueens/solver"
	"golang.org/x/text/encoding/unicode"
)

// frozen must be called before the test moves to another folder.
func frozen(t *testing.T, name string) string {
	t.Helper()
	return read(t, filepath.Join("../../testdata/checkpoints", name+".txt"))
}

func read(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(text)
}

func refusal(text string) outcome {
	return outcome{err: "nqueens: " + text + "\n", status: statusTrouble}
}

func TestACountGoesOnFromItsCheckpoint(t *testing.T) {
	inFolder(t, map[string]string{"a": frozen(t, "join-14"), "b": frozen(t, "join-15-distinct"), "c": frozen(t, "made-up-27"), "d": frozen(t, "shard-16")})
	assert.Equal(t, outcome{out: "365596\n", err: "nqueens: a: going on from 33.7%\n"}, nqueens(t, "count 14 --checkpoint a --workers 3", ""))
	assert.Contains(t, read(t, "a"), "done: all\nsum: 365596\n")
	assert.Equal(t, outcome{out: "365596\n"}, nqueens(t, "count 14 --checkpoint a", ""))
	assert.Equal(t, outcome{out: "365596\n"}, nqueens(t, "merge a", ""))

	assert.Equal(t, "285053\n", nqueens(t, "count --checkpoint b", "").out)
	assert.Equal(t, "234907967154122528\n", nqueens(t, "count --checkpoint c", "").out)
	assert.Contains(t, nqueens(t, "count --checkpoint d", "").out, "scheme: join-1\ntasks: 1608\nshard: 2/3\ndone: all\nsum: 4926952\n")
	assert.Equal(t, read(t, "d"), nqueens(t, "count 16 --shard 2/3 --checkpoint d", "").out)

	assert.Equal(t, outcome{out: "92\n"}, nqueens(t, "count 8 --checkpoint new", ""))
	files, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, files, 5)
}

func TestTheStartOfALongCountIsToldInTasks(t *testing.T) {
	shard, err := solver.ParseCheckpoint(t.Context(), frozen(t, "join-2-shard-28"))
	require.NoError(t, err)
	assert.Equal(t, "3 of 24894828 tasks", howFar(shard))
}

func TestAWrongCheckpointIsRefusedAndLeftAsItIs(t *testing.T) {
	whole := frozen(t, "join-14")
	files := map[string]string{"whole": whole, "shard": frozen(t, "shard-16"), "cut": whole[:90], "empty": "", "notes": "buy milk\n"}
	inFolder(t, files)
	for line, want := range map[string]string{
		"15 --checkpoint whole":             "whole: the checkpoint is for n=14; it must be for n=15",
		"--distinct --checkpoint whole":     "whole: the checkpoint counts all solutions; it must count the distinct ones",
		"14 --shard 1/2 --checkpoint whole": "whole: the checkpoint is for the whole count; it must be for shard 1/2",
		"16 --checkpoint shard":             "shard: the checkpoint is for shard 2/3; it must be for the whole count",
		"--shard 1/3 --checkpoint shard":    "shard: the checkpoint is for shard 2/3; it must be for shard 1/3",
		"x --checkpoint whole":              `n is "x"; it must be a whole number of at least 1`,
		"14 --checkpoint cut":               "cut: the checkpoint is cut short; it must end with its checksum",
		"14 --checkpoint empty":             "empty: the checkpoint is empty",
		"14 --checkpoint notes":             `notes: this is not a checkpoint; it must begin with "nqueens checkpoint 1"`,
		"14 --checkpoint notes/in":          "notes/in: not a directory",
		"14 --checkpoint .":                 ".: a checkpoint must be a regular file",
		"14 --checkpoint nowhere/new":       "nowhere/new: could not save the checkpoint, so the file is as it was: no such file or directory",
		"--checkpoint new":                  "new: no such file to go on from; to begin a count, give its size or --board FILE",
		"14 --checkpoint -":                 `--checkpoint is "-"; it must name a file`,
		"14 --checkpoint=":                  `--checkpoint is ""; it must name a file`,
	} {
		assert.Equal(t, refusal(want), nqueens(t, "count "+line, ""), line)
	}
	for _, shard := range []string{"0/4", "5/4", "1", "1/", "a/b", "1/2/3", "1/1000001"} {
		assert.Equal(t, refusal(`--shard is "`+shard+`"; it must be I/K, with I from 1 to K and K at most 1000000`), nqueens(t, "count 8 --shard "+shard, ""))
	}
	for name, text := range files {
		assert.Equal(t, text, read(t, name))
	}
}

func TestABoardTooLargeForACheckpointIsCountedWithoutOne(t *testing.T) {
	inFolder(t, nil)
	board := nqueens(t, "solve 1200000", "").out
	assert.Equal(t, outcome{out: "1\n"}, nqueens(t, "count --board -", board))
	assert.Contains(t, nqueens(t, "count --board - --checkpoint big", board).err, "too many for a checkpoint")
	assert.NoFileExists(t, "big")
}

func TestAFileThatIsCutOrAlteredAtAnyByteIsRefusedOrExact(t *testing.T) {
	text := frozen(t, "brute-force-7")
	inFolder(t, nil)
	for at := range len(text) {
		for _, damaged := range []string{text[:at], text[:at] + string(text[at]^1) + text[at+1:]} {
			require.NoError(t, os.WriteFile("saved", []byte(damaged), 0o600))
			if got := nqueens(t, "count 7 --checkpoint saved", ""); got.status == statusDone {
				assert.Equal(t, "40\n", got.out)
				assert.Equal(t, strings.TrimSpace(text), strings.TrimSpace(damaged))
			} else {
				assert.Equal(t, outcome{err: got.err, status: statusTrouble}, got)
				assert.Equal(t, damaged, read(t, "saved"))
			}
		}
	}
}

// withDisk runs a command line on a disk that decides how each save ends.
func withDisk(ctx context.Context, line string, interval time.Duration, disk func(save int) error) outcome {
	var out, said bytes.Buffer
	saves := 0
	c := &console{out: &out, err: &said, saveInterval: interval, tryLock: (*flock.Flock).TryLock, replaceFile: func(name, text string) error {
		saves++
		if err := disk(saves); err != nil {
			return &fs.PathError{Op: "write", Path: name, Err: err}
		}
		return replaceFile(name, text)
	}}
	status := c.run(ctx, strings.Fields(line))
	return outcome{out.String(), said.String(), status}
}

func TestAFullDiskStopsTheCountAndKeepsTheLastSave(t *testing.T) {
	inFolder(t, nil)
	const full = "saved: could not save the checkpoint, so the file is as it was: no space left on device"
	var lastGood string
	fillsAfterProgress := func(save int) error {
		if save > 1 {
			if lastGood = read(t, "saved"); !strings.Contains(lastGood, "done: none") {
				return syscall.ENOSPC
			}
		}
		return nil
	}
	assert.Equal(t, refusal(full), withDisk(t.Context(), "count 22 --checkpoint saved", time.Millisecond, fillsAfterProgress))
	assert.Equal(t, lastGood, read(t, "saved"))

	require.NoError(t, os.Remove("saved"))
	fillsAtOnce := func(save int) error { return map[int]error{2: syscall.ENOSPC}[save] }
	got := withDisk(t.Context(), "count 8 --checkpoint saved", time.Hour, fillsAtOnce)
	assert.Equal(t, outcome{"92\n", refusal(full).err, statusTrouble}, got)
}

func TestAFinishedCheckpointNeedsNoWritableDisk(t *testing.T) {
	inFolder(t, nil)
	shard := nqueens(t, "count 9 --shard 2/3 --checkpoint shard", "").out
	require.Equal(t, "92\n", nqueens(t, "count 8 --checkpoint whole", "").out)
	readOnly := func(int) error { return syscall.EROFS }
	assert.Equal(t, outcome{out: "92\n"}, withDisk(t.Context(), "count --checkpoint whole", time.Hour, readOnly))
	assert.Equal(t, outcome{out: shard}, withDisk(t.Context(), "count 9 --shard 2/3 --checkpoint shard", time.Hour, readOnly))

	// A shard with no tasks is finished from the start, and merge still needs its file.
	assert.Equal(t, nqueens(t, "count 4 --shard 999/1000 --checkpoint idle", "").out, read(t, "idle"))
}

func TestARenameIsTriedAgainWhileTheFileIsHeld(t *testing.T) {
	inFolder(t, nil)
	// A folder in the file's place stands in for a program that holds it open.
	require.NoError(t, os.Mkdir("saved", 0o700))
	defer time.AfterFunc(50*time.Millisecond, func() { _ = os.Remove("saved") }).Stop()
	require.NoError(t, replaceFile("saved", "new"))
	assert.Equal(t, "new", read(t, "saved"))

	tries := 0
	err := retry(7*time.Millisecond, func() error { tries++; return &os.LinkError{Op: "rename", Err: syscall.EACCES} })
	assert.Equal(t, 4, tries, "at once, and after 1, 2 and 4 ms")
	assert.EqualError(t, withoutPath(err), "permission denied")
}

func TestAnInterruptWaitsForItsSave(t *testing.T) {
	inFolder(t, nil)
	for failure, want := range map[error]outcome{
		nil:         {err: "nqueens: saved: saved at 0.0%; run the same command to go on\n", status: statusInterrupted},
		syscall.EIO: refusal("saved: could not save the checkpoint, so the file is as it was: input/output error"),
	} {
		ctx, interrupt := context.WithCancel(t.Context())
		assert.Equal(t, want, withDisk(ctx, "count 22 --checkpoint saved", time.Hour, func(save int) error {
			if interrupt(); save == 1 {
				return nil
			}
			time.Sleep(interruptGrace * 3 / 2) // a slow disk; any time at all must give the same outcome
			return failure
		}))
	}
}

func TestAnInterruptWaitsUntilAFailedSaveIsTold(t *testing.T) {
	inFolder(t, nil)
	c := &console{out: io.Discard, tryLock: (*flock.Flock).TryLock, replaceFile: func(string, string) error { return syscall.EIO }}
	c.err = writerFunc(func(p []byte) (int, error) {
		assert.False(t, c.saving.TryRLock(), "an interrupt could end the program while it says %s", p)
		return len(p), nil
	})
	assert.Equal(t, statusTrouble, c.run(t.Context(), strings.Fields("count 8 --checkpoint saved")))
}

func TestMergeAddsUpFilesAndStreams(t *testing.T) {
	shard := func(i int) string { return nqueens(t, fmt.Sprintf("count 12 --distinct --shard %d/3", i), "").out }
	fromPowerShell, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(shard(2), "\n", "\r\n"))
	require.NoError(t, err)
	large := func(i int, sum string) string {
		body := fmt.Sprintf("nqueens checkpoint 1\nn: 27\nqueens: none\nblocked: none\nsolutions: all\nscheme: join-1\n"+
			"tasks: 738337358592\nshard: %d/2\ndone: all\nsum: %s\n", i, sum)
		return fmt.Sprintf("%scrc32: %08x\n", body, crc32.ChecksumIEEE([]byte(body)))
	}
	inFolder(t, map[string]string{
		"1": shard(1), "2": fromPowerShell, "3": shard(3), "1and3": shard(1) + shard(3), "copy": shard(3),
		"damaged": strings.Replace(shard(2), "sum: ", "sum: 1", 1), "other": nqueens(t, "count 12 --shard 2/3", "").out,
	})
	assert.Equal(t, outcome{out: "1787\n"}, nqueens(t, "merge 3 1 2", ""))
	assert.Equal(t, outcome{out: "1787\n"}, nqueens(t, "merge 1and3 -", shard(2)))
	assert.Equal(t, outcome{out: "18014398509481987\n"}, nqueens(t, "merge -", large(1, "9007199254740993")+large(2, "9007199254740994")))

	const missing = "\nnqueens: of 3 shards, these are missing: 2"
	for line, want := range map[string]string{
		"":                "there is nothing to merge; name the shards' files, or - for standard input",
		"1 3":             "of 3 shards, these are missing: 2",
		"1and3 2 copy":    "copy: shard 3/3 is repeated; it is also in 1and3 (record 2)",
		"1 damaged 3":     "damaged: the checkpoint is damaged: its checksum does not match" + missing,
		"1 other 3":       "other: this is a shard of another count than 1: the checkpoint counts all solutions; it must count the distinct ones" + missing,
		"1 2 3 elsewhere": "elsewhere: no such file or directory",
	} {
		assert.Equal(t, refusal(want), nqueens(t, "merge "+line, ""), line)
	}
}

func TestMergeRefusesAnEndlessStream(t *testing.T) {
	var said bytes.Buffer
	c := &console{out: io.Discard, err: &said, in: readerFunc(func(p []byte) (int, error) { return len(p), nil })}
	assert.Equal(t, statusTrouble, c.run(t.Context(), []string{"merge", "-"}))
	assert.Contains(t, said.String(), "standard input: it is too long")
}

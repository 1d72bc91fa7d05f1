//go:build unix

package main

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const victimArguments = "NQUEENS_TEST_VICTIM"

// TestMain doubles as the program that the tests below kill. It saves without a pause, so that most kills land in a save.
func TestMain(m *testing.M) {
	if line := os.Getenv(victimArguments); line != "" {
		ctx, _ := untilSignal()
		c := systemConsole()
		c.saveInterval = 0
		syscall.Exit(c.run(ctx, strings.Fields(line))) // os.Exit would try to write coverage data
	}
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP) // or under nohup every victim would ignore it too
	}
	os.Exit(m.Run())
}

// victim prepares the program, behind some shell commands.
func victim(t *testing.T, shell, line string) (cmd *exec.Cmd, said *bytes.Buffer) {
	self, err := os.Executable()
	require.NoError(t, err)
	cmd, said = exec.CommandContext(t.Context(), "sh", "-c", shell+`exec "$0"`, self), new(bytes.Buffer)
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), victimArguments+"="+line), said, said
	return cmd, said
}

func TestFiftyKillsLeaveTheTotalExact(t *testing.T) {
	inFolder(t, nil)
	random, partial := rand.New(rand.NewPCG(50, 50)), map[string]bool{}
	for kills := 0; kills < 50 || len(partial) < 10; {
		cmd, said := victim(t, "", "count 18 --checkpoint saved --workers "+strconv.Itoa(1+random.IntN(3)))
		require.NoError(t, cmd.Start())
		// Any moment must do. On a machine too slow to make progress in that time, the time grows.
		longest := time.Duration(300+20*max(0, kills-50)) * time.Millisecond
		time.Sleep(time.Duration(random.Int64N(int64(longest))))
		_ = cmd.Process.Kill() // it may have finished
		if cmd.Wait() == nil {
			require.Regexp(t, `(^|\n)666090624\n$`, said.String())
			require.NoError(t, os.Remove("saved"))
			continue
		}
		require.Equal(t, "signal: killed", cmd.ProcessState.String(), said.String())
		kills++
		if text, err := os.ReadFile("saved"); err == nil {
			partial[string(text)] = true
		}
	}
	assert.Equal(t, "666090624\n", nqueens(t, "count 18 --checkpoint saved", "").out)
}

// awaitSave returns once the file holds some progress, other than what it is given.
func awaitSave(old string) (text string) {
	for text == "" || text == old || strings.Contains(text, "done: none") {
		time.Sleep(5 * time.Millisecond)
		bytes, _ := os.ReadFile("saved")
		text = string(bytes)
	}
	return text
}

func TestASignalSavesAndIsReported(t *testing.T) {
	for _, sent := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		inFolder(t, nil)
		cmd, said := victim(t, "", "count 22 --checkpoint saved")
		require.NoError(t, cmd.Start())
		awaitSave("")
		require.NoError(t, cmd.Process.Signal(sent))
		require.Error(t, cmd.Wait())
		assert.Equal(t, 128+int(sent), cmd.ProcessState.ExitCode())
		assert.Regexp(t, `saved: saved at (\d+\.\d%|\d+ of \d+ tasks)`, said.String())
	}
}

func TestACountUnderNohupOutlivesItsTerminal(t *testing.T) {
	inFolder(t, nil)
	cmd, _ := victim(t, "trap '' HUP; ", "count 22 --checkpoint saved")
	require.NoError(t, cmd.Start())
	text := awaitSave("")
	require.NoError(t, cmd.Process.Signal(syscall.SIGHUP))
	awaitSave(text)
	require.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
	require.Error(t, cmd.Wait())
	assert.Equal(t, 128+int(syscall.SIGTERM), cmd.ProcessState.ExitCode())
}

func TestASignalEndsTheContextWithItsStatus(t *testing.T) {
	ctx, stop := untilSignal()
	defer stop()
	require.NoError(t, syscall.Kill(os.Getpid(), syscall.SIGTERM))
	<-ctx.Done()
	assert.Equal(t, 143, signalStatus(ctx))
	assert.EqualError(t, signalled{syscall.SIGTERM}, "terminated")
}

func TestAWriteThatTheSystemRefusesKeepsTheFile(t *testing.T) {
	text := frozen(t, "join-17")
	inFolder(t, map[string]string{"saved": text})
	cmd, said := victim(t, "ulimit -f 0; ", "count 17 --checkpoint saved")
	require.Error(t, cmd.Run())
	assert.Equal(t, refusal("saved: could not save the checkpoint, so the file is as it was: file too large"),
		outcome{err: said.String(), status: cmd.ProcessState.ExitCode()})
	assert.Equal(t, text, read(t, "saved"))
	files, err := os.ReadDir(".")
	require.NoError(t, err)
	assert.Len(t, files, 1)
}

func TestASaveKeepsALinkAndThePermissions(t *testing.T) {
	inFolder(t, map[string]string{"target": "old"})
	require.NoError(t, os.Symlink("target", "link"))
	require.NoError(t, replaceFile("link", "new"))
	assert.Equal(t, "new", read(t, "target"))
	info, err := os.Stat("link")
	require.NoError(t, err)
	assert.EqualValues(t, 0o600, info.Mode().Perm())
}

func TestACountWritesThroughLinksToAFileThatIsNotThereYet(t *testing.T) {
	inFolder(t, nil)
	here, err := os.Getwd()
	require.NoError(t, err)
	require.NoError(t, os.MkdirAll("scratch/job", 0o700))
	for link, target := range map[string]string{
		"relative": "scratch/a", "absolute": here + "/scratch/b", "chain": "scratch/next", "scratch/next": "c",
		"work": "scratch/job", "scratch/job/up": "../d", "back": "work/../e", "circle": "circle", "lost": "nowhere/f",
	} {
		require.NoError(t, os.Symlink(target, link))
	}
	for link, file := range map[string]string{"relative": "a", "absolute": "b", "chain": "c", "work/up": "d", "back": "e"} {
		assert.Equal(t, outcome{out: "92\n"}, nqueens(t, "count 8 --checkpoint "+link, ""), link)
		assert.Contains(t, read(t, "scratch/"+file), "sum: 92\n", link)
		_, err := os.Readlink(link)
		assert.NoError(t, err, link)
	}
	assert.Equal(t, refusal("circle: too many levels of symbolic links"), nqueens(t, "count 8 --checkpoint circle", ""))
	assert.Equal(t, refusal("lost: could not save the checkpoint, so the file is as it was: no such file or directory"),
		nqueens(t, "count 8 --checkpoint lost", ""))
}

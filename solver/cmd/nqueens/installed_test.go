//go:build unix

package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const repository = "../../.."

func TestTheInstalledProgram(t *testing.T) {
	bin := t.TempDir()
	install := exec.CommandContext(t.Context(), "go", "install", "./solver/cmd/nqueens")
	install.Dir, install.Env = repository, append(os.Environ(), "GOBIN="+bin)
	said, err := install.CombinedOutput()
	require.NoError(t, err, "%s", said)
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))

	for _, page := range []string{"cli.md", "long-counts.md"} {
		t.Run("does what "+page+" shows", func(t *testing.T) { runManual(t, page) })
	}
	t.Run("ends quietly on a closed pipe", func(t *testing.T) {
		state := stopAfterOneLine(t, func(_ *os.Process, out io.ReadCloser) { require.NoError(t, out.Close()) })
		assert.Equal(t, "signal: broken pipe", state.String())
	})
	t.Run("ends quietly on Ctrl-C", func(t *testing.T) {
		state := stopAfterOneLine(t, func(p *os.Process, _ io.ReadCloser) { require.NoError(t, p.Signal(os.Interrupt)) })
		assert.Equal(t, statusInterrupted, state.ExitCode())
	})
}

func stopAfterOneLine(t *testing.T, stop func(*os.Process, io.ReadCloser)) *os.ProcessState {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "nqueens", "20")
	cmd.Stderr = &complaints
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	_, err = bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)
	stop(cmd.Process, out)
	require.Error(t, cmd.Wait())
	assert.Empty(t, complaints.String())
	return cmd.ProcessState
}

// runManual runs each "$ " line of the console blocks in one folder, and expects the lines below it.
func runManual(t *testing.T, page string) {
	manual, err := os.ReadFile(filepath.Join(repository, "docs", page))
	require.NoError(t, err)
	blocks := regexp.MustCompile("(?s)```console\n\\$ (.*?)```").FindAllStringSubmatch(string(manual), -1)
	require.NotEmpty(t, blocks)
	dir, timing := t.TempDir(), regexp.MustCompile(`seconds: [\d.]+`)
	for _, block := range blocks {
		for _, example := range regexp.MustCompile(`(?m)^\$ `).Split(block[1], -1) {
			line, want, _ := strings.Cut(example, "\n")
			shell := exec.CommandContext(t.Context(), "sh", "-c", line)
			shell.Dir = dir
			got, _ := shell.CombinedOutput() // some examples show a failure
			assert.Equal(t, timing.ReplaceAllString(want, ""), timing.ReplaceAllString(string(got), ""), line)
		}
	}
}

func TestAnotherModuleNeedsOnlyXSysToImportTheSolver(t *testing.T) {
	root, err := filepath.Abs(repository)
	require.NoError(t, err)
	sums, err := os.ReadFile(filepath.Join(root, "go.sum"))
	require.NoError(t, err)
	sys := regexp.MustCompile(`(golang.org/x/sys v[\d.]+) .*\n.*\n`).FindStringSubmatch(string(sums))
	const module = "github.com/nqueens/nqueens"
	inFolder(t, map[string]string{
		"go.mod": "module example.com/user\ngo 1.26\nrequire " + sys[1] + "\nrequire " + module + " v0.0.0\nreplace " + module + ` => "` + root + "\"\n",
		"go.sum": sys[0],
		"main.go": `package main
			import ("context"; "fmt"; "` + module + `/solver")
			func main() { fmt.Println(solver.Count(context.Background(), solver.Problem{N: 8}, nil)) }`,
	})
	run := exec.CommandContext(t.Context(), "go", "run", ".")
	run.Env = append(os.Environ(), "GOPROXY=off", "GOWORK=off")
	said, err := run.CombinedOutput()
	require.NoError(t, err, "%s", said)
	assert.Equal(t, "92 <nil>\n", string(said))
}

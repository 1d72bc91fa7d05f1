// Package solver finds, lists and counts the ways to put n queens on an n×n
// board so that no two share a row, a column or a diagonal.
//
// [Solve] finds one solution, [Solutions] lists them lazily and [Count] counts
// them. A [Board] holds the column of each row's queen, counted from 0, and
// boards come in lexicographic order. That there is no solution, as for n=2 and
// n=3, is an answer and no error. [Explain] gives the reason where there is a short one.
//
// A long count follows a [Plan], which cuts it into numbered tasks. A [Checkpoint] records the tasks that are
// done, and can be saved as text and finished elsewhere. A [Shard] is one machine's share of the tasks, and a
// [Merger] adds up the shards. docs/long-counts.md defines these words.
//
// The default strategy, [Auto], picks the fastest engine. Each [Strategy] states
// its [Limits], and a question past them fails at once with [ErrTooLarge]. Long
// calls look at their context every few milliseconds.
//
// The package uses only the standard library and golang.org/x/sys/cpu, does no I/O and keeps no global state.
//
// # Low-level names
//
// Some names exist for the WebAssembly bridge, the command line and the sibling packages. They are
// as stable as the others, but most programs need none of them. Their comments say "Low-level".
//
//   - To share out a count: [Plan], [NewPlan], [Plan.Divisor], [Counter], [Plan.NewCounter], [Range],
//     [Checkpoint.Waiting], [Checkpoint.With], [Checkpoint.Sum] and [SplitCheckpoints].
//   - To make messages that can be translated: [NewError] and [NewMessage].
package solver

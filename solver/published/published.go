// Package published holds the counts that others have computed, from the On-Line
// Encyclopedia of Integer Sequences (CC BY-SA 4.0). They label results and judge
// other programs' answers. No search or count in this module reads them.
package published

// The sequences' names.
const (
	AllSource      = "OEIS A000170"
	DistinctSource = "OEIS A002562"
)

// All returns the number of solutions of the empty n×n board, if it is known.
func All(n int) (count uint64, known bool) {
	return lookUp(n, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104,
		666090624, 4968057848, 39029188884, 314666222712, 2691008701644, 24233937684440, 227514171973736,
		2207893435808352, 22317699616364044, 234907967154122528)
}

// Distinct returns the number of their classes under turns and reflections, if it is known.
func Distinct(n int) (count uint64, known bool) {
	return lookUp(n, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939,
		83263591, 621012754, 4878666808, 39333324973, 336376244042, 3029242658210, 28439272956934,
		275986683743434, 2789712466510289, 29363495934315694)
}

func lookUp(n int, fromOne ...uint64) (uint64, bool) {
	if n < 1 || n > len(fromOne) {
		return 0, false
	}
	return fromOne[n-1], true
}

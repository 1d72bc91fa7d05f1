package estimate

import (
	"math"
	"strconv"
)

// String words the result so that it cannot be taken for a count, as in "about 2.6 × 10^18 (± 1%)".
// A count reads "exactly 92".
func (r Result) String() string {
	if math.IsNaN(r.Log10) {
		return "unknown"
	}
	if r.Error == 0 {
		return "exactly " + strconv.FormatFloat(math.Round(math.Pow(10, r.Log10)), 'f', 0, 64)
	}
	// The last digit shown is the first that the error puts in doubt.
	decimals := max(1, int(math.Round(-math.Log10(r.Error)))-1)
	exponent := math.Floor(r.Log10)
	digits := strconv.FormatFloat(math.Pow(10, r.Log10-exponent), 'f', decimals, 64)
	if digits[1] != '.' { // it was rounded up to 10
		digits, exponent = "1"+digits[2:], exponent+1
	}
	percent, _ := strconv.ParseFloat(strconv.FormatFloat(100*r.Error, 'e', 1, 64), 64)
	return "about " + digits + " × 10^" + strconv.Itoa(int(exponent)) + " (± " + strconv.FormatFloat(percent, 'f', -1, 64) + "%)"
}

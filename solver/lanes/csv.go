package lanes

import (
	"strconv"
	"strings"
)

// CSV returns the assignment as a table of slot, job and lane, under a header. A name that a
// spreadsheet would take for a formula gets a leading apostrophe, so that it stays text.
func (a Assignment) CSV() string {
	var table strings.Builder
	table.WriteString("slot,job,lane\r\n")
	for _, run := range a {
		table.WriteString(strconv.Itoa(run.Slot) + "," + cell(run.Job) + "," + cell(run.Lane) + "\r\n")
	}
	return table.String()
}

func cell(name string) string {
	if strings.IndexAny(strings.TrimSpace(name), "=+-@＝＋－＠") == 0 {
		name = "'" + name
	}
	return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
}

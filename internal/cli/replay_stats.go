package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"parlor/engine"
	"parlor/internal/domain"
)

// printTotals prints a table for each game, with a row for each player.
func (c *replayCommand) printTotals(out io.Writer, all []domain.Totals) error {
	if c.JSON {
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		for _, totals := range all {
			if err := encoder.Encode(totals); err != nil {
				return err
			}
		}
		return nil
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	var names []string
	for i, totals := range all {
		if i == 0 || totals.Game != all[i-1].Game {
			names = names[:0]
			for _, stat := range totals.Stats {
				names = append(names, stat.Name)
			}
			fmt.Fprintf(table, "%s\tgames\ttotal\t%s\n", totals.Game, strings.Join(names, "\t"))
		}
		total := strconv.FormatFloat(totals.Total, 'f', -1, 64) + " " + withoutControls(totals.Unit)
		fmt.Fprintf(table, "%s\t%d\t%s", withoutControls(totals.Player), totals.Games, total)
		for _, name := range names {
			fmt.Fprint(table, "\t", statText(totals.Stats, name))
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

func statText(stats []engine.Stat, name string) string {
	i := slices.IndexFunc(stats, func(stat engine.Stat) bool { return stat.Name == name })
	switch {
	case i >= 0 && (stats[i].Kind == engine.Count || stats[i].Kind == engine.Best):
		return strconv.FormatInt(stats[i].Value, 10)
	case i < 0 || stats[i].Of == 0:
		return "-"
	case stats[i].Kind == engine.Share:
		return fmt.Sprintf("%.1f%%", 100*float64(stats[i].Value)/float64(stats[i].Of))
	default:
		return fmt.Sprintf("%.2f", float64(stats[i].Value)/float64(stats[i].Of))
	}
}

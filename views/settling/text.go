// Package settling shows who pays whom after a game with a price: on a page, as text and as CSV.
package settling

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/views/kit"
)

// Name is what one side of a payment is called.
func Name(ctx context.Context, s domain.Settlement, seat engine.Seat) string {
	if seat == engine.House {
		return kit.T(ctx, "settle.house")
	}
	return kit.SeatName(ctx, s.Seats[seat])
}

// Text is for pasting into a chat.
func Text(ctx context.Context, s domain.Settlement) string {
	name := func(seat engine.Seat) string { return kit.Isolate(Name(ctx, s, seat)) }
	lines := []string{kit.Labelled(ctx, kit.GameName(ctx, s.Game), kit.T(ctx, "settle.title"))}
	for _, p := range s.Payments {
		lines = append(lines, kit.T(ctx, "settle.pays", "from", name(p.From), "to", name(p.To), "amount", kit.Money(ctx, p.Money)))
	}
	if len(s.Payments) == 0 {
		lines = append(lines, kit.T(ctx, "settle.all-even"))
	}
	lines = append(lines, "", kit.T(ctx, "settle.results"))
	for _, balance := range s.Balances {
		lines = append(lines, kit.Labelled(ctx, name(balance.Seat), kit.MoneyGain(ctx, balance.Money)))
	}
	return strings.Join(lines, "\n") + "\n"
}

// CSV lists the payments. Its byte order mark makes a spreadsheet read it as UTF-8.
func CSV(ctx context.Context, s domain.Settlement) string {
	var file strings.Builder
	file.WriteString("\uFEFFfrom,to,amount,currency\r\n")
	for _, p := range s.Payments {
		fmt.Fprintf(&file, "%s,%s,%s,%s\r\n", textCell(Name(ctx, s, p.From)), textCell(Name(ctx, s, p.To)), p.Number(), strings.TrimSuffix(p.Currency, engine.Unnamed))
	}
	return file.String()
}

// notText finds what a spreadsheet would take for a formula, number, date or truth value. Some start a new cell at a semicolon.
var notText = regexp.MustCompile(`(?i)(^|;)(["\s]*[-=+@＝＋－＠\d.$(#]|(?:true|false)$)`)

func textCell(name string) string {
	return `"` + strings.ReplaceAll(notText.ReplaceAllString(name, "$1'$2"), `"`, `""`) + `"`
}

package poker

import (
	"context"
	"fmt"
	"math"

	"parlor/engine/poker"
	"parlor/views/kit"
)

// money is how a hand's amounts are written. It is zero except in a hand that was imported.
type money struct {
	sign     string
	decimals int
}

func (t *table) money() money {
	if source := t.view.Source; source != nil {
		return money{currencySigns[source.Currency], source.Decimals}
	}
	return money{}
}

func (m money) text(ctx context.Context, amount poker.Chips) string {
	unit := poker.Chips(math.Pow10(m.decimals))
	text := grouped(ctx, amount/unit)
	if cents := amount % unit; cents != 0 {
		text += fmt.Sprintf("%s%0*d", kit.T(ctx, "ui.decimal-point"), m.decimals, cents)
	}
	if m.sign == "" {
		return text
	}
	return kit.T(ctx, "money.with-sign", "amount", text, "sign", m.sign)
}

func (t *table) chips(ctx context.Context, amount poker.Chips) string {
	return t.money().text(ctx, amount)
}

var currencySigns = map[string]string{"USD": "$", "EUR": "€", "GBP": "£"}

func grouped(ctx context.Context, amount poker.Chips) string { return kit.Grouped(ctx, amount) }

func signed(ctx context.Context, amount poker.Chips) string { return kit.GroupedGain(ctx, amount) }

// percent never rounds a live chance to nothing or to a certainty.
func percent(chance float64) string {
	switch whole := math.Round(100 * chance); {
	case whole == 0 && chance > 0:
		return "<1"
	case whole == 100 && chance < 1-1e-9:
		return ">99"
	default:
		return fmt.Sprintf("%.0f", whole)
	}
}

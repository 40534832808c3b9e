package kit

import (
	"context"
	"strings"

	"parlor/engine"
)

// Money writes an amount with its currency, and without its cents if it has none.
func Money(ctx context.Context, m engine.Money) string {
	if m.Cents < 0 {
		return "−" + Money(ctx, m.Of(-m.Cents))
	}
	amount := m.Number()
	if whole, cents, _ := strings.Cut(amount, "."); strings.Trim(cents, "0") == "" {
		amount = whole
	}
	amount = VisitOf(ctx).Language.Numeral(amount)
	switch {
	case m.Sign() != "":
		return T(ctx, "money.with-sign", "amount", amount, "sign", m.Sign())
	case m.Named() && m.Currency != engine.Unnamed:
		return amount + "\u00A0" + m.Currency
	}
	return amount
}

// MoneyGain is [Money] with a plus before a gain.
func MoneyGain(ctx context.Context, m engine.Money) string {
	if m.Cents > 0 {
		return "+" + Money(ctx, m)
	}
	return Money(ctx, m)
}

// GainClass colours a net win.
func GainClass(net int64) string {
	switch {
	case net > 0:
		return "gain"
	case net < 0:
		return "loss"
	}
	return "even"
}

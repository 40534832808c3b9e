package history

import (
	"math"
	"strconv"
	"strings"

	"parlor/engine/poker/hand"
)

const (
	centDecimals = 2
	// mostDecimals cuts off the noise of binary fractions, as in 0.30000000000000004.
	mostDecimals = 6
)

// decimalsIn counts the digits that matter after a number's point.
func decimalsIn(number string) int {
	if !strings.Contains(number, ".") {
		return 0
	}
	value, _ := strconv.ParseFloat(number, 64)
	_, fraction, _ := strings.Cut(strconv.FormatFloat(value, 'f', mostDecimals, 64), ".")
	return len(strings.TrimRight(fraction, "0"))
}

// parseScaled reads a number in chips, which may leave a fraction of one.
func parseScaled(number string, decimals int) (float64, error) {
	if whole, err := strconv.Atoi(number); err == nil && decimals == 0 && whole >= 0 && whole <= math.MaxInt32 {
		return float64(whole), nil
	}
	value, err := strconv.ParseFloat(number, 64)
	if value *= math.Pow10(decimals); err != nil || !(math.Abs(value) <= float64(hand.MaxChips)) {
		return 0, errNumber.With("text", number)
	}
	if whole := math.Round(value); math.Abs(value-whole) < 1e-3 {
		return whole, nil
	}
	return value, nil
}

func parseChips(number string, decimals int) (hand.Chips, error) {
	value, err := parseScaled(number, decimals)
	if err != nil || value != math.Trunc(value) {
		return 0, errNumber.With("text", number)
	}
	return hand.Chips(value), nil
}

// formatMoney leaves out the fraction of a whole amount.
func formatMoney(amount hand.Chips, decimals int) string {
	unit := math.Pow10(decimals)
	if amount%hand.Chips(unit) == 0 {
		decimals = 0
	}
	return strconv.FormatFloat(float64(amount)/unit, 'f', decimals, 64)
}

var currencySymbols = map[string]string{"USD": "$", "EUR": "€", "GBP": "£", "INR": "₹", "CNY": "¥"}

func currencyIn(text string) string {
	if text == "" {
		return ""
	}
	for code, symbol := range currencySymbols {
		if strings.HasPrefix(text, symbol) {
			return code
		}
	}
	return ""
}

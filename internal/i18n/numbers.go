package i18n

import (
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Numeral rewrites a number that strconv wrote, such as -1234.5, with the
// language's separators and a true minus sign.
func (l *Language) Numeral(plain string) string {
	if digits, negative := strings.CutPrefix(plain, "-"); negative {
		return "−" + l.Numeral(digits)
	}
	whole, fraction, broken := strings.Cut(plain, ".")
	for cut := len(whole) - 3; cut > 0; cut -= 3 {
		whole = whole[:cut] + l.Text("money.thousands") + whole[cut:]
	}
	if broken {
		return whole + l.Text("ui.decimal-point") + fraction
	}
	return whole
}

// labels are the placeholders whose numbers name a thing and count nothing, so that they stay as they are typed.
var labels = []string{"current", "elo", "hand", "line", "number", "seq", "version", "year"}

// amount writes a detail that is a whole number, and reports whether it is one.
func (l *Language) amount(name string, detail any) (string, bool) {
	n, ok := wholeNumber(detail)
	if !ok {
		return "", false
	}
	plain := strconv.FormatInt(n, 10)
	if slices.Contains(labels, name) {
		return plain, true
	}
	return l.Numeral(plain), true
}

// wholeNumber also knows types such as chips, unless they spell themselves.
func wholeNumber(detail any) (int64, bool) {
	if _, spelled := detail.(interface{ String() string }); spelled {
		return 0, false
	}
	if value := reflect.ValueOf(detail); value.CanInt() {
		return value.Int(), true
	}
	return 0, false
}

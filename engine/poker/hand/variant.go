package hand

// Limit says how much may be bet.
type Limit string

// The limits.
const (
	NoLimit    Limit = "no-limit"
	PotLimit   Limit = "pot-limit"
	FixedLimit Limit = "fixed-limit"
)

// Variant is a game with a limit.
type Variant struct {
	Game  Game  `json:"game"`
	Limit Limit `json:"limit"`
}

var coded = []struct {
	code    string
	variant Variant
}{
	{"NT", Variant{Holdem, NoLimit}},
	{"FT", Variant{Holdem, FixedLimit}},
	{"NS", Variant{ShortDeck, NoLimit}},
	{"PO", Variant{Omaha, PotLimit}},
	{"FO/8", Variant{OmahaHiLo, FixedLimit}},
	{"F7S", Variant{Stud, FixedLimit}},
	{"F7S/8", Variant{StudHiLo, FixedLimit}},
	{"FR", Variant{Razz, FixedLimit}},
	{"N2L1D", Variant{SingleDraw, NoLimit}},
	{"F2L3D", Variant{TripleDraw, FixedLimit}},
	{"FB", Variant{Badugi, FixedLimit}},
}

// Codes lists PHH's codes for its eleven variants.
func Codes() []string {
	codes := make([]string, len(coded))
	for i, entry := range coded {
		codes[i] = entry.code
	}
	return codes
}

// ParseVariant returns the variant with a PHH code, such as "NT".
func ParseVariant(code string) (Variant, error) {
	for _, entry := range coded {
		if entry.code == code {
			return entry.variant, nil
		}
	}
	return Variant{}, errVariant.With("variant", code)
}

// Code returns the variant's PHH code, or "" if it has none.
func (v Variant) Code() string {
	for _, entry := range coded {
		if entry.variant == v {
			return entry.code
		}
	}
	return ""
}

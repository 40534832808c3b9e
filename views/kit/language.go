package kit

import (
	"context"
	"slices"

	"parlor/internal/i18n"
)

// LanguageName names a language in the visitor's.
func LanguageName(ctx context.Context, code string) string {
	return nameOfLanguage(ctx, "language.name.", code)
}

// WordsNote says which languages a game has its words in. It is empty if there are none, or if the visitor's is one.
func WordsNote(ctx context.Context, codes ...string) string {
	if len(codes) == 0 || slices.Contains(codes, VisitOf(ctx).Language.Code) {
		return ""
	}
	names := make([]string, len(codes))
	for i, code := range codes {
		names[i] = nameOfLanguage(ctx, "language.in.", code)
	}
	return T(ctx, "language.words", "languages", ListNames(ctx, names))
}

func nameOfLanguage(ctx context.Context, table, code string) string {
	if VisitOf(ctx).Language.Has(table + code) {
		return T(ctx, table+code)
	}
	if language := i18n.Choose(code); language.Code == code {
		return language.Name
	}
	return code
}

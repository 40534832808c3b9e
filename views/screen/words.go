package screen

// WithWords is a [Screen] whose game has words in only some languages, and no option "language" that lists them.
type WithWords interface {
	WordLanguages() []string
}

// wordLanguages is empty for a game without words.
func (e ShelfEntry) wordLanguages() []string {
	if own, ok := e.Screen.(WithWords); ok {
		return own.WordLanguages()
	}
	for _, option := range e.Options {
		if option.Name == "language" {
			return option.Choices
		}
	}
	return nil
}

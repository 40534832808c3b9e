package domain

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlor/engine"
)

var (
	errNoName       = engine.NewError(engine.Malformed, "name-empty", "Type a name, so that the others know who you are.")
	errLongName     = engine.NewError(engine.Malformed, "name-too-long", "A name can have at most {max} characters.")
	errNoRoomName   = engine.NewError(engine.Malformed, "room-name-empty", "Give the room a name.")
	errLongRoomName = engine.NewError(engine.Malformed, "room-name-too-long", "A room's name can have at most {max} characters.")
	errNoMessage    = engine.NewError(engine.Malformed, "message-empty", "Type a message first.")
	errLongMessage  = engine.NewError(engine.Malformed, "message-too-long", "A message can have at most {max} characters.")
)

// ParseName tidies a name, or says why it will not do.
func ParseName(typed string) (string, error) {
	return parseText(typed, LongestName, errNoName, errLongName)
}

// ParseRoomName tidies a room's name, or says why it will not do.
func ParseRoomName(typed string) (string, error) {
	return parseText(typed, LongestRoomName, errNoRoomName, errLongRoomName)
}

// ParseMessage tidies a line of chat, or says why it will not do.
func ParseMessage(typed string) (string, error) {
	return parseText(typed, LongestMessage, errNoMessage, errLongMessage)
}

// FitName makes a name that a file gave fit to show.
func FitName(name string) string {
	letters := []rune(tidy(name))
	if len(letters) > LongestName {
		letters = append(letters[:LongestName-1], '…')
	}
	return string(letters)
}

func tidy(typed string) string {
	text := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return -1 // These would act on the text around the player's.
		}
		return r
	}, norm.NFC.String(typed))
	return strings.Join(strings.Fields(text), " ")
}

func parseText(typed string, longest int, empty, tooLong *engine.Error) (string, error) {
	text := tidy(typed)
	visible := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	if !strings.ContainsFunc(text, visible) {
		return "", empty
	}
	if utf8.RuneCountInString(text) > longest {
		return "", tooLong.With("max", longest)
	}
	return text, nil
}

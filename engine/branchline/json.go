package branchline

import (
	"encoding/json"
	"fmt"
	"strings"
)

// MarshalText writes the action as a move.
func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a move.
func (a *Action) UnmarshalText(text []byte) (err error) {
	*a, err = ParseAction(string(text))
	return err
}

// MarshalText writes the cars from west to east.
func (c Cars) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the cars' letters.
func (c *Cars) UnmarshalText(text []byte) error {
	cars, ok := ParseCars(string(text))
	if *c = cars; !ok {
		return fmt.Errorf("%q is not a cut of cars", text)
	}
	return nil
}

// MarshalText writes the card as moves name it.
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a card, or "?" for one that is face down.
func (c *Card) UnmarshalText(text []byte) error {
	card, ok := ParseCard(string(text))
	if string(text) == secret {
		card, ok = FaceDown, true
	}
	if *c = card; !ok {
		return fmt.Errorf("%q is not a card", text)
	}
	return nil
}

// MarshalJSON writes each track by its name, and the tray as "Kt@C".
func (t Town) MarshalJSON() ([]byte, error) {
	named := map[string]string{"tray": t.Tray[West].String() + "@" + t.Tray[East].String()}
	for _, track := range tracks {
		named[track.String()] = t.Tracks[track].String()
	}
	return json.Marshal(named)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (t *Town) UnmarshalJSON(text []byte) error {
	var named map[string]string
	if err := json.Unmarshal(text, &named); err != nil {
		return err
	}
	west, east, _ := strings.Cut(named["tray"], "@")
	places := map[*Cars]string{&t.Tray[West]: west, &t.Tray[East]: east}
	for _, track := range tracks {
		places[&t.Tracks[track]] = named[track.String()]
	}
	for cars, letters := range places {
		if err := cars.UnmarshalText([]byte(letters)); err != nil {
			return err
		}
	}
	return nil
}

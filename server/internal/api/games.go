package api

import (
	"strconv"

	"parlor/engine"
	"parlor/server/internal/web"
)

type gameJSON struct {
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	Options []optionJSON `json:"options"`
}

type optionJSON struct {
	Name    string            `json:"name"`
	Type    engine.OptionKind `json:"type"`
	Default any               `json:"default"`
	Choices []string          `json:"choices,omitempty"`
	Min     *int              `json:"min,omitempty"`
	Max     *int              `json:"max,omitempty"`
}

func (f Face) games(*web.Request) (any, error) {
	games := make([]gameJSON, len(f.Games))
	for i, game := range f.Games {
		games[i] = gameJSON{ID: game.ID, Name: game.Name}
		for _, option := range game.Options {
			described := optionJSON{Name: option.Name, Type: option.Kind, Default: valueOf(option, option.Default)}
			switch option.Kind {
			case engine.Choice:
				described.Choices = option.Choices
			case engine.Number:
				described.Min, described.Max = &option.Min, &option.Max
			case engine.Text:
				described.Max = &option.Max
			}
			if option.List {
				lists, err := game.OfferedLists()
				if err != nil {
					return nil, err
				}
				for _, list := range lists {
					described.Choices = append(described.Choices, list.Name)
				}
			}
			games[i].Options = append(games[i].Options, described)
		}
	}
	return map[string]any{"games": games}, nil
}

// valueOf gives an option's value its JSON type.
func valueOf(option engine.Option, value string) any {
	switch option.Kind {
	case engine.Number:
		n, _ := strconv.Atoi(value)
		return n
	case engine.Flag:
		return value == "true"
	}
	return value
}

package table

import (
	"context"
	"slices"
	"strings"

	"parlor/engine"
	"parlor/internal/domain"
)

// chatShown is how many messages a table shows.
const chatShown = 50

// Say adds to the table's chat.
func (t *Table) Say(ctx context.Context, player domain.Player, typed string) error {
	text, err := domain.ParseMessage(typed)
	if err != nil {
		return err
	}
	return t.do(ctx, func(e *edit) error {
		return e.say(ctx, domain.Message{Kind: domain.Said, From: player, Text: text})
	})
}

func (e *edit) say(ctx context.Context, message domain.Message) error {
	if err := e.checkNotShutOut(message.From); err != nil {
		return err
	}
	if err := e.checkQuota(ctx, message.From.ID, message.Text); err != nil {
		return err
	}
	e.post(message)
	return nil
}

func (e *edit) post(message domain.Message) {
	message.Number = 1
	if len(e.chat) > 0 {
		message.Number += e.chat[len(e.chat)-1].Number
	}
	e.chat = append(slices.Clone(e.chat[max(0, len(e.chat)+1-chatShown):]), message)
	e.change.Messages = append(e.change.Messages, message)
}

var errReaction = engine.NewError(engine.Malformed, "unknown-reaction", "There is no reaction “{reaction}”. Choose one of: {choices}.")

// React adds one of the quick replies to the table's chat.
func (t *Table) React(ctx context.Context, player domain.Player, reaction string) error {
	if !slices.Contains(domain.Reactions(), reaction) {
		return errReaction.With("reaction", reaction, "choices", strings.Join(domain.Reactions(), ", "))
	}
	return t.do(ctx, func(e *edit) error {
		return e.say(ctx, domain.Message{Kind: domain.Reacted, From: player, Text: reaction})
	})
}

package store

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"parlor/internal/domain"
)

// subscribers are the players who have asked for notices. They are kept in memory, so that other players' moves cost nothing.
type subscribers struct {
	// reading keeps an older list from replacing a newer one.
	reading sync.Mutex
	players atomic.Pointer[map[domain.PlayerID]bool]
}

// readSubscribers follows every write that adds or removes a subscription.
func (s *Store) readSubscribers() error {
	s.subscribers.reading.Lock()
	defer s.subscribers.reading.Unlock()
	ids, err := column[domain.PlayerID](context.Background(), s, `SELECT DISTINCT player FROM subscriptions`)
	if err != nil {
		return err
	}
	players := make(map[domain.PlayerID]bool, len(ids))
	for _, id := range ids {
		players[id] = true
	}
	s.subscribers.players.Store(&players)
	return nil
}

// Subscribed reports whether a player may have a subscription. It makes no query.
func (s *Store) Subscribed(player domain.PlayerID) bool {
	players := s.subscribers.players.Load()
	// If they could not be read, anybody may.
	return players == nil || (*players)[player]
}

const subscriptionColumns = `subscriptions.id, subscriptions.player, device, address, topic, key, auth, site,
	coalesce((SELECT nullif(language, '') FROM players WHERE id = subscriptions.player), subscriptions.language), failures`

func subscriptionFields(to *domain.Subscription) []any {
	return []any{&to.ID, &to.Player, &to.Device, &to.Address, &to.Topic, &to.Key, &to.Auth, &to.Site, &to.Language, &to.Failures}
}

// Subscriptions lists a player's, in the language that they last chose.
func (s *Store) Subscriptions(ctx context.Context, player domain.PlayerID) ([]domain.Subscription, error) {
	if !s.Subscribed(player) {
		return nil, nil
	}
	return list(ctx, s, subscriptionFields, `SELECT `+subscriptionColumns+` FROM subscriptions WHERE player = ? ORDER BY id`, player)
}

// Subscribe stores a subscription, in place of the device's or the player's last, and of any other to its address.
// A turn that is under way gets the warning of its deadline.
func (s *Store) Subscribe(to domain.Subscription) error {
	err := s.writer.write(func(tx *transaction) {
		var id int64
		tx.scan([]any{&id}, `INSERT OR REPLACE INTO subscriptions (player, device, address, topic, key, auth, site, language)
			SELECT player, id, ?2, ?3, ?4, ?5, ?6, ?7 FROM tokens WHERE id = ?1 RETURNING id`, to.Device, to.Address, to.Topic, to.Key, to.Auth, to.Site, to.Language)
		tx.exec(`INSERT INTO notices (table_id, player, kind, subscription, due, made_at)
			SELECT id, player, ?2, ?3, ?4, ?5 FROM seats JOIN tables ON id = table_id
			WHERE ?3 != 0 AND `+onDevice+` AND ended_at IS NULL AND `+isMyTurn+` AND `+isOverDays,
			to.Player, domain.DeadlineNotice, id, tx.writer.uptime(), tx.now)
	})
	s.signalNotices()
	return errors.Join(err, s.readSubscribers())
}

// Unsubscribe removes a subscription, with the notices that wait for it.
func (s *Store) Unsubscribe(id int64) error {
	return errors.Join(s.exec(`DELETE FROM subscriptions WHERE id = ?`, id), s.readSubscribers())
}

// PushKeys are the server's own, in the encoding of Web Push.
type PushKeys struct {
	Private string `json:"private"`
	Public  string `json:"public"`
}

// PushKeys reads the server's, which are empty until some are kept.
func (s *Store) PushKeys(ctx context.Context) (keys PushKeys, err error) {
	err = s.each(ctx, []any{asJSON{&keys}}, func() {}, `SELECT push_keys FROM server`)
	return keys, err
}

// KeepPushKeys stores the server's, unless it has some.
func (s *Store) KeepPushKeys(keys PushKeys) error {
	return s.exec(`UPDATE server SET push_keys = ? WHERE push_keys IS NULL`, asJSON{keys})
}

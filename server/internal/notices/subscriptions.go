package notices

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"parlor/engine"
	"parlor/internal/domain"
	"parlor/internal/store"
	"parlor/server/internal/notify"
	"parlor/server/internal/push"
)

const (
	// topicLength gives a topic 100 random bits.
	topicLength = 20
	longestSite = 1000
)

var (
	// ErrBadSubscription refuses what a browser gave as its address and keys.
	ErrBadSubscription = engine.NewError(engine.Malformed, "bad-subscription", "Parlor cannot send notices to the address that this browser gave.")
	errNoNtfy          = engine.NewError(engine.NotNow, "no-ntfy", "The owner of this Parlor has named no ntfy server.")
	errElsewhere       = engine.NewError(engine.NotFound, "notice-elsewhere",
		"This browser has no seat in that game, or the game is gone. Open the notice in the browser that you play in, or open your personal link here first.")
)

// PublicKey is what a browser subscribes with.
func (s *Service) PublicKey(ctx context.Context) (string, error) {
	db := s.config.Store
	keys, err := db.PushKeys(ctx)
	if err != nil || keys.Public != "" {
		return keys.Public, err
	}
	made, err := push.NewKeys()
	if err == nil {
		err = db.KeepPushKeys(store.PushKeys(made))
	}
	if err == nil {
		keys, err = db.PushKeys(ctx)
	}
	return keys.Public, err
}

// NtfyServer is the owner's choice, or empty.
func (s *Service) NtfyServer() string { return s.config.Settings.Now().NtfyServer }

// outdated reports whether a topic is on a server that the owner no longer names. Its player agreed to no other.
func (s *Service) outdated(to domain.Subscription) bool {
	return to.Topic != "" && to.Address != s.NtfyServer()
}

// Subscriptions returns a device's own, and its player's topic. Either may be zero.
func (s *Service) Subscriptions(ctx context.Context, device domain.Device) (browser, topic domain.Subscription, err error) {
	all, err := s.config.Store.Subscriptions(ctx, device.Player.ID)
	for _, to := range slices.DeleteFunc(all, s.outdated) {
		if to.Topic != "" {
			topic = to
		} else if to.Device == device.ID {
			browser = to
		}
	}
	return browser, topic, err
}

// SubscribeBrowser has notices sent to the address and the keys that a browser gave.
func (s *Service) SubscribeBrowser(to domain.Subscription) error {
	if push.Check(to.Address, to.Key, to.Auth) != nil {
		return ErrBadSubscription
	}
	return s.add(to)
}

// SubscribeTopic gives a device's player a random topic, unless they have one.
func (s *Service) SubscribeTopic(ctx context.Context, device domain.Device, site, language string) error {
	server := s.NtfyServer()
	if server == "" {
		return errNoNtfy
	}
	if _, topic, err := s.Subscriptions(ctx, device); err != nil || topic.ID != 0 {
		return err
	}
	return s.add(domain.Subscription{
		Player: device.Player.ID, Device: device.ID, Address: server, Topic: "parlor-" + strings.ToLower(rand.Text()[:topicLength]), Site: site, Language: language,
	})
}

func (s *Service) add(to domain.Subscription) error {
	if len(to.Site) > longestSite {
		return ErrBadSubscription
	}
	defer s.changed(to.Player)
	return s.config.Store.Subscribe(to)
}

// Unsubscribe ends subscriptions.
func (s *Service) Unsubscribe(all ...domain.Subscription) (err error) {
	for _, to := range all {
		err = errors.Join(err, s.end(to))
	}
	return err
}

func (s *Service) end(to domain.Subscription) error {
	defer s.changed(to.Player)
	return s.config.Store.Unsubscribe(to.ID)
}

func (s *Service) changed(player domain.PlayerID) {
	s.config.Events.Devices.Publish(notify.DevicesChanged{Player: player})
}

// Try sends a player's own trial at once, and reports whether the service took it.
func (s *Service) Try(ctx context.Context, to domain.Subscription, title, body string) (taken bool, err error) {
	result := s.send(ctx, to, push.Message{ID: rand.Text(), Tag: "test", Title: title, Body: body, Life: time.Minute})
	return result.Outcome == push.Delivered, s.recording(domain.Notice{To: to}, result)()
}

// Place finds what a notice's link opens for a player: a table, or else a room.
func (s *Service) Place(ctx context.Context, player domain.PlayerID, tableID int64) (table, room string, err error) {
	if table, room, err = s.config.Store.NoticePlace(ctx, player, tableID); err == nil && table+room == "" {
		err = errElsewhere
	}
	return table, room, err
}

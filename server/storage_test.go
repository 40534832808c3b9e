package server

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/domain"
)

// chatUntilRefused returns how many bytes a new name could store, and the refusal.
func (s *site) chatUntilRefused(name string) (stored int, refusal reply) {
	text := strings.Repeat("𝄞", domain.LongestMessage)
	greedy := s.guest(name)
	refusal = greedy.api(post, "/tables", `{"game":"tiles"}`)
	if refusal.Code != 200 {
		return 0, refusal
	}
	for table := "/tables/" + refusal.field("code").(string); ; stored += len(text) {
		time.Sleep(time.Second)
		if refusal = greedy.api(post, table+"/chat", `{"text":"`+text+`"}`); refusal.Code != 200 {
			return stored, refusal
		}
	}
}

func TestNewNamesGetNoNewQuotaAndTheirNeighboursPlayOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t, func(c *Config) { c.RateLimit = true })
		if err := s.config.Store.SavePolicy(domain.Policy{QuotaMB: 1}); err != nil {
			t.Fatal(err)
		}
		ann, bo := s.guest("Ann"), s.guest("Bo")
		game := ann.table(`{}`, bo)
		for name := range 3 {
			s.chatUntilRefused(fmt.Sprint("Greedy ", name))
		}
		stored, refusal := s.chatUntilRefused("Greedy again")
		if stored > 50<<10 {
			t.Fatalf("a fourth name stored %d bytes more", stored)
		}
		refusal.expect(413, "address-full")

		ann.move(game, "pass").expect(200)
		bo.move(game, "pass").expect(200)
		room := ann.room()
		for guest := range 199 {
			time.Sleep(300 * time.Millisecond)
			s.guest(fmt.Sprint("Guest ", guest)).api(post, room+"/join", "").expect(200)
		}

		// Past the assured places, a name can store nothing in any way.
		for name := range 100 {
			time.Sleep(2 * time.Second)
			s.guest(fmt.Sprint("Spare ", name)).api(post, "/rooms", `{"title":"Mine"}`)
		}
		time.Sleep(2 * time.Second)
		late, open := s.guest("Late"), ann.table(`{"seats":3}`)
		for path, body := range map[string]string{
			"/tables": `{"game":"tiles"}`, "/rooms": `{"title":"Mine"}`, ann.room() + "/join": "", open + "/join": "", open + "/chat": `{"text":"hi"}`,
		} {
			late.api(post, path, body).expect(413, "address-full")
		}
		s.guest("Elsewhere").at("192.168.7.2").table(`{}`)
		time.Sleep(day)
		late.table(`{}`)
	})
}

func TestAPlayerKeepsOnlyTheirLatestDevices(t *testing.T) {
	s := newSite(t)
	ann := s.guest("Ann")
	link := ann.offered("/me/link")
	for range 120 {
		s.stranger().post(link).expect(303)
	}
	if devices, err := s.config.Store.Devices(t.Context(), 1); len(devices) != 100 {
		t.Errorf("%d devices, %v", len(devices), err)
	}
}

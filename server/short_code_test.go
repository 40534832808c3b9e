package server

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

var shortCodeOnTV = regexp.MustCompile(`tv-short-code">(\w{3} \w{3})<`)

func (s *site) shortCode(table string) string {
	return shortCodeOnTV.FindStringSubmatch(s.stranger().get(pageOf(table)+"/tv").expect(200, "tv-short-code").Body.String())[1]
}

func TestAShortCodeLeadsInForOneNight(t *testing.T) {
	inRoomOfThree(t, func(s *site, room string, ann, bo, _ *visitor) {
		inRoom, alone := ann.deal(room, `[1,2]`), ann.table(`{}`, bo)
		code := s.shortCode(inRoom)
		leadsTo := func(v *visitor, typed string) string {
			return v.post("/code", "code", typed).expect(303).Header().Get("Location")
		}
		s.stranger().get("/").expect(200, `action="/code"`)
		s.equal("a lone table's code", leadsTo(s.stranger(), s.shortCode(alone)), pageOf(alone))
		time.Sleep(8 * time.Hour)
		s.restart()
		s.equal("the code later that night", s.shortCode(inRoom), code)
		s.equal("a room's code", leadsTo(s.outsider(), " "+strings.ToLower(code)), roomPageOf(room))

		ann.api(post, room+"/lock", `{"locked":true}`).expect(200)
		s.outsider().post(leadsTo(s.outsider(), code)+"/join", "name", "Di").expect(403)

		time.Sleep(12 * time.Hour)
		s.stranger().post("/code", "code", code).expect(404, "No room has that code")
		s.stranger().post("/code", "code", "198 352").expect(400, "pairing the TV")
		s.equal("the next night's code", leadsTo(s.stranger(), s.shortCode(inRoom)), roomPageOf(room))
	})
}

func TestGuessingShortCodesIsSlowFromOneAddressOrMany(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSite(t)
		code := s.shortCode(s.guest("Ann").table(`{}`))
		for range 20 {
			s.stranger().post("/code", "code", "AAAAAA").expect(404)
		}
		s.stranger().post("/code", "code", code).expect(429)
		for i := range 60 {
			s.stranger().at(fmt.Sprint("203.0.113.", i)).post("/code", "code", "AAAAAA").expect(404)
		}
		s.stranger().at("198.51.100.1").post("/code", "code", code).expect(429)
		s.stranger().at("192.168.7.50").post("/code", "code", code).expect(303)
		time.Sleep(time.Minute)
		s.outsider().post("/code", "code", code).expect(303)
	})
}

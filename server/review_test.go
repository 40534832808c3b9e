package server

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func TestAReviewComesOnlyAfterItsGame(t *testing.T) {
	s := newSite(t)
	ann, bo := s.guest("Ann"), s.guest("Bo")
	game := ann.table(`{}`, bo)
	page := pageOf(game)
	ann.move(game, "pass").expect(200)
	for _, viewer := range []*visitor{ann, bo, s.guest("Cy")} {
		viewer.get(page+"/review").expect(409, "only once it is over")
	}
	ann.get(page).lacks("/review")
	ann.get(page + "/replay").lacks("/review")

	bo.move(game, "resign").expect(200)
	ann.get(page).expect(200, page+"/review?round=0")
	for _, query := range []string{"", "?turn=999&choice=999"} {
		ann.get(page+"/review"+query).expect(200, "Turn 1", "Turn by turn")
	}

	ann.post(page + "/rematch")
	bo.post(page + "/rematch")
	ann.get(page + "/review").expect(409)
	ann.get(page+"/review?round=0").expect(200, "Turn 1")
	ann.get(page + "/review?round=2").expect(404)
}

func TestAnImportedGameIsReviewed(t *testing.T) {
	ann := newSite(t).guest("Ann")
	replay := ann.upload("#player1 ann <Ann>\n#player2 bo Bo\n>ann: AEINRST 8G AT +4 4\n>bo: H8 .O +2 2\n").expect(303).Header().Get("Location")
	review := strings.Replace(replay, "/replay", "/review", 1)
	ann.get(replay).expect(200, review)
	ann.get(review).expect(200, "&lt;Ann&gt;", "scores 62 more").lacks("<Ann>")
	ann.get(strings.Replace(replay, "/replay?round=0", "/ask?q=define+AT", 1)).expect(200)
	ann.get(review+"&turn=2").expect(200, "lacks the whole rack")
}

func TestAReviewFollowsTheTablesWordList(t *testing.T) {
	s := newSite(t, withPassword)
	ann, bo := s.guest("Ann"), s.guest("Bo")
	var pairs strings.Builder
	for i := range 26 * 26 {
		fmt.Fprintf(&pairs, "%c%c\n", 'A'+i/26, 'A'+i%26)
	}
	s.owner().addList("Pairs", pairs.String()).expect(200)
	game := ann.table(`{"list":"Pairs"}`, bo)
	ann.move(game, "pass").expect(200)
	bo.move(game, "resign").expect(200)
	page := ann.get(pageOf(game)+"/review").expect(200, "Word list: Pairs").Body.String()
	if word := regexp.MustCompile(`<b lang="en">\w{3,}`).FindString(page); word != "" {
		t.Errorf("the review advises %s", word)
	}
}

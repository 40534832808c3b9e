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

func TestACopyOfAGameInPlayIsNotReviewed(t *testing.T) {
	s := newSite(t)
	ann, bo := s.guest("Ann"), s.guest("Bo")
	game := ann.table(`{"challenge":"double"}`, bo)
	rack := regexp.MustCompile(`"rack":"([^"]+)"`).FindStringSubmatch(ann.get("/api/v1" + game).expect(200).Body.String())[1]
	word := strings.ReplaceAll(rack, "?", "")[:2]
	ann.move(game, "play 8H "+word).expect(200)
	record, _, _ := strings.Cut(ann.get(pageOf(game)+"/record").expect(200).Body.String(), "\nend\n")
	score := regexp.MustCompile(`"score":([1-9]\d*)`).FindStringSubmatch(ann.get("/api/v1" + game).Body.String())[1]
	reviewOf := func(file string) string {
		return strings.Replace(s.guest("Cy").upload(file).expect(303).Header().Get("Location"), "/replay", "/review", 1)
	}
	reviews := []string{
		reviewOf(record + "\n1h 1 resign\nscores " + score + " 0\nend\n"),
		reviewOf(fmt.Sprintf("#player1 a A\n#player2 b B\n>a: %s 8H %s +%s %[3]s\n>b: DEILNOS - +0 0\n", rack, word, score)),
	}
	reviews = append(reviews, reviewOf(fmt.Sprintf("#player1 x X\n#player2 y Y\n>x: %s H8 %s +%s %[3]s\n", rack, word, score)))
	for _, review := range reviews {
		ann.get(review).expect(409, "only once it is over")
	}
	ann.get(reviewOf("#player1 a A\n#player2 b B\n>a: AEINRST 8G AT +4 4\n")).expect(200, "Turn 1")
	bo.move(game, "resign").expect(200)
	for _, review := range reviews {
		ann.get(review).expect(200, "Turn 1")
	}
}

func TestAnEarlierGameExplainsItsWordsDuringARematch(t *testing.T) {
	s := newSite(t)
	ann, bo := s.guest("Ann"), s.guest("Bo")
	game := ann.table(`{"lookup":false}`, bo)
	page := pageOf(game)
	ann.move(game, "pass").expect(200)
	bo.move(game, "resign").expect(200)
	ann.post(page + "/rematch")
	bo.post(page + "/rematch")
	for path, status := range map[string]int{"/review?round=0": 200, "/replay?round=0": 200, "/replay?round=1": 403, "": 403} {
		source := regexp.MustCompile(`id="tiles-senses"[^>]*data-source="([^"?]+)\??([^"]*)"`).FindStringSubmatch(ann.get(page + path).expect(200).Body.String())
		ann.get(source[1] + "?q=define+GEESE&" + source[2]).expect(status)
	}
	ann.get(page + "/ask?q=define+GEESE&round=2").expect(404)
}

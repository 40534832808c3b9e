package duel_test

import (
	"strconv"
	"testing"

	"parlor/e2e/internal/harness"
)

func TestTogetherHasRoomForEveryFriend(t *testing.T) {
	t.Parallel()
	p := harness.Start(t)
	friends := append(p.Guests(6), p.NewClient("Gus"), p.NewClient("Hal"))
	ann := harness.DuelPlayer{Device: p.NewDevice(harness.Phone).SignIn(friends[0])}
	ann.Visit("/new/duel?mode=together&size=5&clues=tricky")
	ann.Until("the upload in sight", `() => document.querySelector("input[type=file]").getBoundingClientRect().bottom <= document.querySelector(".submit").getBoundingClientRect().top`)
	ann.Inspect("duel-setup")
	ann.Follow("main form .primary")
	for _, friend := range friends[1:6] {
		friend.Act(ann.Code(), "join", nil)
	}
	ann.See("#start", "6")
	ann.Tap("#start button")
	checkCards(ann, "6")

	for _, seats := range []int{4, 8} {
		ann.Visit("/t/" + harness.Stage("duel", harness.Fields{"mode": "together"}, friends[:seats]...).Code)
		checkCards(ann, strconv.Itoa(seats))
	}
}

// checkCards has the narrowest phone show every score whole, inside its player's card.
func checkCards(player harness.DuelPlayer, name string) {
	player.T.Helper()
	player.See("#duel-timer")
	player.Resize(harness.Screen{Name: "small-phone", Width: 320, Height: 568, Touch: true})
	player.Settle()
	player.Photograph("duel-cards-" + name)
	if !player.Eval(`() => [...document.querySelectorAll(".player")].every((card) => {
		const score = card.querySelector(".duel-score");
		score.lastChild.textContent = "28";
		const inner = score.getBoundingClientRect(), outer = score.parentElement.getBoundingClientRect();
		const bell = card.querySelector(".player-action .icon")?.getBoundingClientRect();
		return !(bell?.width && bell.left < inner.right) && inner.left >= outer.left - 1 && inner.right <= outer.right + 1 && card.scrollWidth <= card.clientWidth;
	})`).Value.Bool() {
		player.T.Errorf("%s cards do not fit", name)
	}
}

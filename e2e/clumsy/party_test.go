package clumsy_test

var bluff = game{seats: 3, dropIn: true, play: writeOrVote}

var quips = game{seats: 3, dropIn: true, play: writeOrVote}

func writeOrVote(g *guest, _ table) act {
	if g.See(".party-form"); g.has(".party-ballot") {
		return act{what: "votes", control: g.oneOf(".party-ballot button", "value")}
	}
	return act{what: "writes", control: ".party-writing button", draft: g.write("[name=answer]")}
}

package e2e

import "testing"

// The page's synchronising code is run here on its own, with no table behind it.
func TestDuelSynchronising(t *testing.T) {
	t.Parallel()
	d := startParlor(t).newDevice(laptop)
	d.visit("/about")
	const harness = `async (body) => {
		const base = new URL("../duel/", document.querySelector("script[src*='live/page.js']").src);
		const [{ Pencil }, { Ink }, { throttle }] = await Promise.all(["pencil", "ink", "throttle"].map((name) => import(base + name + ".js")));
		const pencil = new Pencil(), log = [];
		const meet = (shown, draft, settled = true, round = "0") => {
			const { merged, knocked } = pencil.meet({ round, draft, settled, shown: new Map(Object.entries(shown).map(([cell, key]) => [Number(cell), key])) });
			log.push([...merged.map((cell) => "=" + cell), ...knocked.map(([cell, key]) => "!" + cell + key), "[" + [...pencil.marks.values()].join("") + "]"].join(""));
		};
		meet({}, "");
		log.length = 0;
		await body({ pencil, meet, log, Ink, throttle });
		return log.join(" ");
	}`
	for _, test := range []struct{ name, body, want string }{
		{
			"a turn merges one mark and knocks out another, once however often it arrives",
			`meet({}, "1=A 2=B 3=C"); meet({1: "A", 2: "X"}, "2=B 3=C"); meet({1: "A", 2: "X"}, "2=B 3=C"); log.push(pencil.handOver()); meet({1: "A", 2: "X"}, "2=B 3=C")`,
			"[ABC] =1!2B[C] [C] 3=C [C]",
		},
		{"two turns that arrive as one are judged on the board as it stands", `meet({}, "1=A 2=B"); meet({1: "X", 2: "Y"}, "1=A 2=B")`, "[AB] !1A!2B[]"},
		{"a collision from while the page was shut is shown, and asks to be saved", `meet({1: "X"}, "1=A"); log.push(pencil.unsaved)`, "!1A[] true"},
		{"a mark that the server never heard of collides too", `pencil.write(1, "A"); meet({1: "X"}, "")`, "!1A[]"},
		{"a mark that was changed collides as it now is", `meet({}, "1=A"); pencil.write(1, "X"); meet({1: "X"}, "1=A")`, "[A] =1[]"},
		{
			"an older draft does not undo typing, whether unsaved or on its way",
			`pencil.write(1, "A"); meet({}, ""); pencil.handOver(); meet({}, "", false); meet({}, "1=A")`, "[A] [A] [A]",
		},
		{"another device's typing and erasing arrive", `meet({}, "1=A"); meet({}, "2=B")`, "[A] [B]"},
		{"a rematch starts clean", `meet({1: "X"}, "1=A"); pencil.write(2, "B"); meet({}, "", true, "1"); meet({1: "X"}, "1=A", true, "1")`, "!1A[] [] !1A[]"},
		{
			"fast typing is batched in order, and shows until it is answered",
			`const ink = new Ink(async (move) => { log.push(move.replace("\n", "+")); return { ok: true } }, () => {});
			ink.write(1, "A"); ink.write(2, "B"); ink.write(1, ""); log.push([...ink.marks].join("|")); await ink.dry; log.push(ink.marks.size)`,
			"put 1 A 1,|2,B put 2 B+erase 1 0",
		},
		{
			"a refused batch is sent stroke by stroke",
			`const ink = new Ink(async (move) => { if (!move.includes("\n")) log.push(move); return { ok: !move.includes("\n") } }, () => {});
			ink.write(1, "A"); ink.write(2, "B"); ink.write(3, "C"); await ink.dry`,
			"put 1 A put 2 B put 3 C",
		},
		{
			"a burst is saved at once, and once more at its end",
			`let n = 0; await new Promise((done) => { const save = throttle(1, () => { log.push(n); if (n > 1) done() }); for (n = 1; n < 9; n++) save() })`, "1 9",
		},
	} {
		got := d.eval(`() => (` + harness + `)(async ({ pencil, meet, log, Ink, throttle }) => {` + test.body + `})`).Value.Str()
		if got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

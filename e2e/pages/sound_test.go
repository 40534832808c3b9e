package pages_test

import (
	"testing"

	"parlor/e2e/internal/harness"
)

// recordSounds gives the page an OfflineAudioContext for its speaker. It plays
// each sound in a stretch of its own, and returns each one's peak and length.
const recordSounds = `async () => {
	const rate = 22050, stretch = 3;
	const load = (path) => import(document.querySelector("script[src*='js/live/page.js']").src.replace("live/page.js", path));
	const [cues, poker, tv] = await Promise.all(["live/cues.js", "poker/sounds.js", "tv/sound.js"].map(load));
	const marker = document.body.appendChild(Object.assign(document.createElement("i"), { id: "poker" }));
	const sounds = {};
	for (const name of ["turn", "nudge", "chat", "win", "end", "move"]) {
		sounds["phone " + name] = () => { marker.dataset.cue = name + ":phone"; cues.showCues(false) };
		sounds["TV " + name] = () => { marker.dataset.cue = name + ":tv"; tv.sound(true) };
	}
	for (const name of ["card", "knock", "chips", "pot"]) {
		sounds["poker " + name] = () => { marker.dataset.pokerSound = name; poker.playSound() };
	}
	for (const name of ["clank", "rumble", "whistle"]) {
		sounds["railway " + name] = () => { marker.dataset.effect = name; marker.dispatchEvent(new Event("animationstart", { bubbles: true })) };
	}

	let seed = 1; // Noise differs in loudness from one draw to the next.
	Math.random = () => (seed = seed * 16807 % 2147483647) / 2147483647;
	const tape = new OfflineAudioContext(1, rate * stretch * Object.keys(sounds).length, rate);
	tape.resume = async () => {};
	window.AudioContext = function () { return tape };
	navigator.vibrate = () => true; // The key below is not a real one, so the browser would refuse.
	tv.allowSound(null);
	document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true }));
	Object.values(sounds).forEach((play, i) => {
		Object.defineProperty(tape, "currentTime", { value: i * stretch, configurable: true });
		play();
	});
	const samples = (await tape.startRendering()).getChannelData(0).map(Math.abs);
	return Object.keys(sounds).map((name, i) => {
		const own = samples.subarray(i * stretch * rate, (i + 1) * stretch * rate);
		return { name, peak: own.reduce((a, b) => Math.max(a, b)), seconds: own.findLastIndex((sample) => sample > 0.002) / rate };
	});
}`

func TestEverySoundIsAudibleQuietAndShort(t *testing.T) {
	t.Parallel()
	d := harness.Start(t).NewDevice(harness.Laptop)
	d.Visit("/about")
	sounds := d.Eval(recordSounds).Value.Arr()
	if len(sounds) == 0 {
		t.Fatal("nothing was recorded")
	}
	for _, sound := range sounds {
		name, peak, seconds := sound.Get("name").Str(), sound.Get("peak").Num(), sound.Get("seconds").Num()
		t.Logf("%s: a peak of %.3f, %.2f s", name, peak, seconds)
		if peak < 0.02 || peak > 0.5 || seconds > 1.5 {
			t.Errorf("%s peaks at %.3f of full scale and lasts %.2f s", name, peak, seconds)
		}
	}
}

func TestTheFirstTapDoesNotWaitForTheSpeaker(t *testing.T) {
	t.Parallel()
	d := harness.Start(t).NewDevice(harness.Phone)
	d.Visit("/about")
	during := d.Eval(`() => {
		window.opened = 0;
		window.AudioContext = function () { window.opened++; return { state: "running" } };
		for (const type of ["pointerup", "touchend"]) document.body.dispatchEvent(new Event(type, { bubbles: true }));
		return window.opened;
	}`).Value.Num()
	if during != 0 {
		t.Error("the speaker was opened before the tap could be drawn")
	}
	d.Until("the speaker", `() => window.opened === 1`)
}

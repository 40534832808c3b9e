package harness

// BranchLinePlayer drives the Branch Line screen as a person would.
type BranchLinePlayer struct{ *Device }

// Use taps a control, and waits until the page has caught up.
func (r BranchLinePlayer) Use(selector string) {
	r.T.Helper()
	r.Tap(selector)
	r.Miss("html[data-local-busy]")
	if r.Count("#confirm[open]") > 0 {
		r.Use("#confirm-yes")
	}
}

// Stage names what the player has to decide; it is empty once the game is over.
func (r BranchLinePlayer) Stage() string {
	return r.Eval(`() => document.querySelector("[data-stage]")?.dataset.stage ?? ""`).Value.Str()
}

// Town names the town whose yard is shown.
func (r BranchLinePlayer) Town() string {
	return r.Eval(`() => document.querySelector(".branchline-yard .branchline-town").ariaLabel`).Value.Str()
}

// FollowHint asks for a hint unless one is marked, and taps where it points.
func (r BranchLinePlayer) FollowHint() {
	r.T.Helper()
	if r.Count("[data-advised]") == 0 {
		r.Use("#branchline-hint")
	}
	r.Use("[data-advised]")
}

// Decide takes the first cut, puts what it can on the departure track, and runs it.
func (r BranchLinePlayer) Decide() {
	r.T.Helper()
	switch r.Stage() {
	case "pick", "option":
		r.Use(".branchline-actions button")
	case "switch":
		for _, control := range []string{"#branchline-pull-in-2", "#branchline-engine", "#branchline-east-2", "#branchline-drop-out-2", "#branchline-end"} {
			r.Use(control)
		}
	case "train":
		r.Use("#branchline-extra")
	}
}

// Show fits the page on each screen, and inspects it on the last.
func (r BranchLinePlayer) Show(name string, screens ...Screen) {
	r.T.Helper()
	for _, on := range screens {
		r.Resize(on)
		r.Settle()
		r.CheckWidth(name)
		r.CheckFits(name)
		r.Until("the note and the buttons to fit", `() => [...document.querySelectorAll(".branchline-note, .branchline-actions")].every(
			(e) => e.getBoundingClientRect().bottom <= innerHeight && (e.firstElementChild?.offsetHeight ?? 0) <= e.offsetHeight + 1)`)
	}
	r.Inspect("branchline-" + name)
}

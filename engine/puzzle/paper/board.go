// Package paper holds what stands on a puzzle's sheet, as plain values: the
// player's marks, the steps of hints, the rating, and a picture with its controls.
package paper

// Mark is what a slot holds. Zero is nothing; the rest is up to the kind.
type Mark int32

// Slot is one thing that a player decides: mostly a cell, but also a bridge or a word.
type Slot struct {
	Mark Mark `json:"mark,omitempty"`
	// Notes are the marks that the player has pencilled in.
	Notes Set `json:"notes,omitempty"`
	// Struck are the marks that hints have ruled out.
	Struck Set `json:"struck,omitempty"`
}

// Board is a player's work on a puzzle. Its slots count from 0.
type Board []Slot

// Entry puts a mark in a slot.
type Entry struct {
	Slot int  `json:"slot"`
	Mark Mark `json:"mark"`
}

// Strike rules marks out of a slot.
type Strike struct {
	Slot  int `json:"slot"`
	Marks Set `json:"marks"`
}

// Step is one deduction.
type Step struct {
	Why Message `json:"why"`
	// Lit are the cells that the reasoning rests on.
	Lit     []int    `json:"lit,omitempty"`
	Entries []Entry  `json:"entries,omitempty"`
	Strikes []Strike `json:"strikes,omitempty"`
	// Weight is how hard it is to see, in points of rating.
	Weight int `json:"-"`
}

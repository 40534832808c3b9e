// Package engine is the contract that every Parlor game meets: a game is its
// set-up and a log of one-line moves, and everything else is derived from that
// log. Write a game against [Rules], wrap it with [Define], and play it as a
// [Match].
package engine

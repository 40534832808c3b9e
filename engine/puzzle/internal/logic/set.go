package logic

import "parlor/engine/puzzle/paper"

// Set holds the marks that a slot may still have, from 1 to 63.
type Set = paper.Set

// Only returns the set of one mark.
func Only(mark paper.Mark) Set { return 1 << uint(mark) }

// UpTo returns the marks from 1 to n.
func UpTo(n int) Set { return 1<<uint(n+1) - 2 }

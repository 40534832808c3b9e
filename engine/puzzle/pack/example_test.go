package pack_test

import (
	"fmt"

	"parlor/engine/puzzle"
	"parlor/engine/puzzle/pack"
)

func ExampleRead() {
	read, err := pack.Read(puzzle.All(), "nonogram", "# Two small ones\n2x2:2/1/2/1\n3x1:1//1/1.1\n")
	for _, entry := range read.Entries {
		fmt.Println(entry.Puzzle.Size())
	}
	fmt.Println(err)
	// Output:
	// 2 2
	// 3 1
	// <nil>
}

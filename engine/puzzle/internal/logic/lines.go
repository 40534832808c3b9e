package logic

// Lines returns a grid's rows and then its columns, as units.
func Lines(width, height int) [][]int {
	lines, cells := make([][]int, 0, width+height), make([]int, 0, 2*width*height)
	add := func(first, step, length int) {
		for i := range length {
			cells = append(cells, first+i*step)
		}
		lines = append(lines, cells[len(cells)-length:len(cells):len(cells)])
	}
	for y := range height {
		add(y*width, 1, width)
	}
	for x := range width {
		add(x, width, height)
	}
	return lines
}

// LineName is the detail that words one of [Lines] as "this row" or "this column".
func LineName(line, height int) string {
	if line < height {
		return "@puzzle.place.row"
	}
	return "@puzzle.place.column"
}

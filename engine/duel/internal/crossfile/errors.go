package crossfile

import "parlor/engine"

var (
	errUnknown    = engine.NewError(engine.Malformed, "duel-file-unknown", "This is no .puz, .ipuz or .jpz crossword.")
	errLarge      = engine.NewError(engine.TooLarge, "duel-file-large", "A crossword file can have at most {max} kB.")
	errCutShort   = engine.NewError(engine.Malformed, "duel-file-cut-short", "The crossword file is cut short. Download it again.")
	errChecksum   = engine.NewError(engine.Malformed, "duel-file-checksum", "The crossword file is damaged: its checksum does not match. Download it again.")
	errJSON       = engine.NewError(engine.Malformed, "duel-file-json", "The .ipuz file is damaged: {cause}.")
	errXML        = engine.NewError(engine.Malformed, "duel-file-xml", "The .jpz file is damaged: {cause}.")
	errZip        = engine.NewError(engine.Malformed, "duel-file-zip", "The zipped crossword is damaged, cut short or locked with a password. Download it again.")
	errManyTags   = engine.NewError(engine.TooLarge, "duel-file-many-tags", "The .jpz file holds far more than a crossword needs: over {max} tags.")
	errKind       = engine.NewError(engine.Malformed, "duel-file-kind", "This puzzle is no crossword, but {kind}.")
	errNoGrid     = engine.NewError(engine.Malformed, "duel-file-no-grid", "The crossword file has no grid.")
	errGridSize   = engine.NewError(engine.Malformed, "duel-file-grid-size", "The grid is {width}×{height}. A side can have at most {max} cells.")
	errRagged     = engine.NewError(engine.Malformed, "duel-file-ragged", "The file says that its grid is {width}×{height}, but its “{part}” is not.")
	errLocked     = engine.NewError(engine.Malformed, "duel-file-locked", "This crossword's answers are locked, so nobody could be told right from wrong. Unlock it first.")
	errNoSolution = engine.NewError(engine.Malformed, "duel-file-no-solution", "This crossword comes with no solution, so nobody could be told right from wrong.")
	errCell       = engine.NewError(engine.Malformed, "duel-file-cell", "The solution has no usable answer in row {row}, column {column}.")
	errNoClues    = engine.NewError(engine.Malformed, "duel-file-no-clues", "The crossword file has no clues.")
	errTangled    = engine.NewError(engine.TooLarge, "duel-file-tangled", "The .ipuz file holds far more than a crossword needs: over {values} values, or over {depth} levels of them.")
	errWordy      = engine.NewError(engine.TooLarge, "duel-file-wordy", "The grid and its clues come to more than {max} kB.")
	errManyClues  = engine.NewError(engine.TooLarge, "duel-file-many-clues", "A crossword can have at most {max} clues.")
	errClueCount  = engine.NewError(engine.Malformed, "duel-file-clue-count", "The clues do not match the grid. Words in the grid: {words}; clues in the file: {clues}.")
	errDirection  = engine.NewError(engine.Malformed, "duel-file-direction", "This puzzle has “{direction}” clues. Only Across and Down can be played.")
	errLooseClues = engine.NewError(engine.Malformed, "duel-file-loose-clues", "This puzzle does not say where in the grid its clues belong, so it cannot be played word by word.")
	errLostClue   = engine.NewError(engine.Malformed, "duel-file-lost-clue", "The clue “{clue}” has no place in the grid.")
)

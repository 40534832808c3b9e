// Package glossary keeps texts about words in compressed blocks, so that a
// look-up unpacks one block and nothing stays in memory.
package glossary

import (
	"bufio"
	"bytes"
	"compress/flate"
	"iter"
	"strings"
)

// blockSize is about how much text a block holds.
const blockSize = 64 << 10

// Block holds the words from its First up to the next block's.
type Block struct {
	First  string
	Packed []byte
}

// Pack takes words in byte order with their texts, which have no line feed. The level is one of [flate]'s.
func Pack(entries iter.Seq2[string, string], level int) (blocks []Block) {
	// The level is valid, and writing to memory cannot fail.
	packer, _ := flate.NewWriter(nil, level)
	var text, packed bytes.Buffer
	finish := func() {
		packed.Reset()
		packer.Reset(&packed)
		_, _ = text.WriteTo(packer)
		_ = packer.Close()
		blocks[len(blocks)-1].Packed = bytes.Clone(packed.Bytes())
	}
	for word, about := range entries {
		if text.Len() == 0 {
			blocks = append(blocks, Block{First: word})
		}
		if text.WriteString(word + "\t" + about + "\n"); text.Len() >= blockSize {
			finish()
		}
	}
	if text.Len() > 0 {
		finish()
	}
	return blocks
}

// Find returns a word's text from a packed block, or "".
func Find(packed []byte, word string) (string, error) {
	lines := bufio.NewScanner(flate.NewReader(bytes.NewReader(packed)))
	for lines.Scan() {
		key, about, _ := bytes.Cut(lines.Bytes(), []byte("\t"))
		switch strings.Compare(string(key), word) {
		case 0:
			return string(about), nil
		case 1:
			return "", nil
		}
	}
	return "", lines.Err()
}

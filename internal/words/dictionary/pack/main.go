// Command pack makes the dictionary's embedded files from WordNet 3.0. From the project's root:
//
//	go run ./internal/words/dictionary/pack WORDNET-FOLDER internal/words/dictionary
package main

import (
	"bytes"
	"cmp"
	"compress/flate"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/words/glossary"
)

const (
	// longestSense is in bytes.
	longestSense = 110
	// oftenMet is how many times WordNet's texts must have a part of speech's second sense for it to be kept.
	oftenMet = 3
)

var (
	playable = regexp.MustCompile(`^[a-z]{2,15}$`)
	aside    = regexp.MustCompile(` \([^()]*\)`)
)

type part struct{ file, tag, numbers string }

var parts = []part{{"noun", "n", "1"}, {"verb", "v", "2"}, {"adj", "a", "35"}, {"adv", "r", "4"}}

type field struct {
	text string
	// count is how often a sense was met. The commonest comes first.
	count int
}

type packer struct {
	folder  string
	counts  map[string]int
	entries map[string][]field
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("name WordNet's folder, and the folder to write to")
	}
	p := packer{folder: os.Args[1], counts: map[string]int{}, entries: map[string][]field{}}
	p.readCounts()
	for _, part := range parts {
		p.readSenses(part)
		p.readExceptions(part)
	}
	if err := p.write(os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

// lines leaves out the licence, whose lines begin with a space.
func (p packer) lines(name string) []string {
	text, err := os.ReadFile(filepath.Join(p.folder, name))
	if err != nil {
		log.Fatal(err)
	}
	return slices.DeleteFunc(strings.Split(string(text), "\n"), func(line string) bool { return line == "" || line[0] == ' ' })
}

// readCounts reads lines such as "run%2:38:00:: 1 106": a word, its part of speech, a sense's number and its count.
func (p packer) readCounts() {
	for _, line := range p.lines("cntlist.rev") {
		cells := strings.Fields(line)
		word, key, _ := strings.Cut(cells[0], "%")
		part := parts[slices.IndexFunc(parts, func(p part) bool { return strings.Contains(p.numbers, key[:1]) })]
		p.counts[word+" "+part.tag+" "+cells[1]], _ = strconv.Atoi(cells[2])
	}
}

// readSenses skips those in which a word has capitals, so that OR is not Oregon.
func (p packer) readSenses(part part) {
	synsets := map[string]string{}
	for _, line := range p.lines("data." + part.file) {
		synsets[line[:8]] = line
	}
	for _, line := range p.lines("index." + part.file) {
		cells := strings.Fields(line)
		word, kept := cells[0], 0
		senses, _ := strconv.Atoi(cells[2])
		for i, offset := range cells[len(cells)-senses:] {
			head, gloss, _ := strings.Cut(synsets[offset], " | ")
			count := p.counts[word+" "+part.tag+" "+strconv.Itoa(i+1)]
			if playable.MatchString(word) && spells(head, word) && (kept == 0 || kept == 1 && count >= oftenMet) {
				p.entries[word] = append(p.entries[word], field{part.tag + " " + shorten(gloss), count})
				kept++
			}
		}
	}
}

// spells reports whether a synset has the word as it is. An adjective may have a mark, as in "galore(ip)".
func spells(synset, word string) bool {
	cells := strings.Fields(synset)
	count, _ := strconv.ParseInt(cells[3], 16, 0)
	for i := range int(count) {
		if lemma, _, _ := strings.Cut(cells[4+2*i], "("); lemma == word {
			return true
		}
	}
	return false
}

// shorten keeps a gloss's first clause, without its examples.
func shorten(gloss string) string {
	gloss, _, _ = strings.Cut(gloss, `"`)
	depth := 0
	if end := strings.IndexFunc(gloss, func(r rune) bool {
		depth += strings.Count(string(r), "(") - strings.Count(string(r), ")")
		return r == ';' && depth <= 0
	}); end > 0 {
		gloss = gloss[:end]
	}
	if len(gloss) > longestSense {
		gloss = aside.ReplaceAllString(gloss, "")
	}
	if gloss = strings.Trim(gloss, " :,;("); len(gloss) > longestSense {
		gloss = strings.TrimRight(gloss[:strings.LastIndexByte(gloss[:longestSense], ' ')], ",:") + "…"
	}
	return strings.ReplaceAll(gloss, "`", "'")
}

func (p packer) readExceptions(part part) {
	for _, line := range p.lines(part.file + ".exc") {
		cells := strings.Fields(line)
		word := cells[0]
		for _, base := range cells[1:] {
			// The lists have SINGING from SINGE, which is left to the rules of spelling.
			regular := base == word || strings.TrimSuffix(base, "e")+"ing" == word && strings.HasSuffix(base, "e")
			if regular || !playable.MatchString(word) || p.entries[base] == nil {
				continue
			}
			p.add(word, ">"+part.tag+" "+base)
			switch {
			case part.tag != "v" || strings.HasSuffix(word, "s"):
			case strings.HasSuffix(word, "ing"):
				p.add(base, "!ing")
			default:
				p.add(base, "!ed")
			}
		}
	}
}

func (p packer) add(word, text string) {
	if added := (field{text, -1}); !slices.Contains(p.entries[word], added) {
		p.entries[word] = append(p.entries[word], added)
	}
}

func (p packer) sorted(yield func(word, entry string) bool) {
	for _, word := range slices.Sorted(maps.Keys(p.entries)) {
		var texts []string
		for _, f := range slices.SortedStableFunc(slices.Values(p.entries[word]), func(a, b field) int { return cmp.Compare(b.count, a.count) }) {
			texts = append(texts, f.text)
		}
		if !yield(word, strings.Join(texts, "\t")) {
			return
		}
	}
}

func (p packer) write(folder string) error {
	var index, blocks bytes.Buffer
	for _, block := range glossary.Pack(p.sorted, flate.BestCompression) {
		fmt.Fprintf(&index, "%s\t%d\n", block.First, len(block.Packed))
		blocks.Write(block.Packed)
	}
	return errors.Join(
		os.WriteFile(filepath.Join(folder, "wordnet.tsv"), index.Bytes(), 0o644),
		os.WriteFile(filepath.Join(folder, "wordnet.bin"), blocks.Bytes(), 0o644),
	)
}

package words

import _ "embed"

// Credit names a source of words, with the whole text of its licence.
type Credit struct{ Name, Licence string }

var (
	//go:embed licences/wordnik.txt
	wordnikLicence string
	//go:embed licences/scowl.txt
	scowlLicence string
	//go:embed licences/en-avoid.txt
	avoidLicence string
	//go:embed licences/russian-nouns.txt
	nounsLicence string
	//go:embed licences/hunspell-ru.txt
	lebedevLicence string
	//go:embed licences/wordnet.txt
	wordnetLicence string
)

// Credits lists the sources of the embedded lists.
func Credits() []Credit {
	return []Credit{
		{"Wordnik Wordlist (English words)", wordnikLicence},
		{"SCOWL, by Kevin Atkinson (how common English words are)", scowlLicence},
		{"WordNet 3.0, by Princeton University, a shortened extract (English definitions)", wordnetLicence},
		{"word-list and an-array-of-english-words (rude English words)", avoidLicence},
		{"Russian-Nouns, by Anton Sergienko (Russian words)", nounsLicence},
		{"Alexander I. Lebedev’s dictionary, a modified extract (common Russian words)", lebedevLicence},
	}
}

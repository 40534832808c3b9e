package words

import _ "embed"

// Credit names a source of words, with the whole text of its licence. Use names the message
// under "about.use" that says what Parlor takes from it.
type Credit struct{ Name, Use, Licence string }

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
		{"Wordnik Wordlist", "en-words", wordnikLicence},
		{"SCOWL, Kevin Atkinson", "en-common", scowlLicence},
		{"WordNet 3.0, Princeton University", "en-definitions", wordnetLicence},
		{"word-list, an-array-of-english-words", "en-rude", avoidLicence},
		{"Russian-Nouns, Anton Sergienko", "ru-words", nounsLicence},
		{"Alexander I. Lebedev", "ru-common", lebedevLicence},
	}
}

package tiles

import (
	"maps"
	"slices"
	"strings"

	"parlor/engine"
	"parlor/engine/tiles/internal/tileset"
)

const (
	mostDisputes   = 5
	mostHouseWords = 500
	rulingsShown   = 50
)

// checkDispute logs "dispute WORD allow" or "dispute WORD forbid", whichever
// goes against the list.
func (s *state) checkDispute(seat engine.Seat, text string) (string, error) {
	word, err := parseEntry(s.set, text)
	if err != nil {
		return "", err
	}
	// A dispute shows the verdict, so it must not be a way round a ban on look-ups.
	if !s.lookup && s.challenge != voidMode && !s.wasChallenged(word) {
		return "", errNoLookup
	}
	if err := s.mayDispute(seat, word); err != nil {
		return "", err
	}
	if s.lexicon().judge(word).Valid {
		return "dispute " + word + " forbid", nil
	}
	return "dispute " + word + " allow", nil
}

func (s *state) wasChallenged(word string) bool {
	return slices.ContainsFunc(s.history, func(event Event) bool {
		return (event.Kind == Withdrawn || event.Kind == Upheld) && event.Play != nil &&
			slices.ContainsFunc(event.Play.Words, func(w Word) bool { return strings.EqualFold(w.Text, word) })
	})
}

func (s *state) mayDispute(seat engine.Seat, word string) error {
	own := 0
	for _, dispute := range s.disputes {
		if dispute.Word == word {
			return errAlreadyDisputed.With("word", word)
		}
		if dispute.Seat == seat {
			own++
		}
	}
	if own >= mostDisputes {
		return errTooManyDisputes.With("count", own)
	}
	return nil
}

func (s *state) dispute(seat engine.Seat, argument string) error {
	text, wish, _ := strings.Cut(argument, " ")
	word, err := parseEntry(s.set, text)
	if err != nil {
		return err
	}
	if err := s.mayDispute(seat, word); err != nil {
		return err
	}
	s.disputes = slices.Concat(s.disputes, []Dispute{{Seat: seat, Word: word, Allow: wish == "allow"}})
	return nil
}

func isRuling(verb string) bool { return verb == "allow" || verb == "forbid" || verb == "dismiss" }

func (s *state) checkRuling(move engine.Move, verb, text string) (string, error) {
	if !move.Host {
		return "", engine.ErrHostOnly
	}
	word, err := parseEntry(s.set, text)
	if err != nil {
		return "", err
	}
	if verb == "dismiss" && !slices.ContainsFunc(s.disputes, func(d Dispute) bool { return d.Word == word }) {
		return "", errNoDispute.With("word", word)
	}
	trial := *s
	if err := trial.rule(verb, word); err != nil {
		return "", err
	}
	return verb + " " + word, nil
}

// rule applies "allow WORD", "forbid WORD" or "dismiss WORD".
func (s *state) rule(verb, text string) error {
	word, err := parseEntry(s.set, text)
	if err != nil {
		return err
	}
	s.settle(word, verb)
	if verb == "dismiss" {
		return nil
	}
	ruled := map[string]bool{}
	maps.Copy(ruled, s.houseWords)
	if ruled[word] = verb == "allow"; len(ruled) > mostHouseWords {
		return errTooManyRulings.With("count", mostHouseWords)
	}
	s.houseWords = ruled
	return nil
}

// settle closes any dispute about a word, and notes how it ended.
func (s *state) settle(word, outcome string) {
	s.disputes = slices.DeleteFunc(slices.Clone(s.disputes), func(d Dispute) bool { return d.Word == word })
	earlier := s.rulings[max(len(s.rulings)-rulingsShown+1, 0):]
	s.rulings = slices.Concat(earlier, []Ruling{{Word: word, Outcome: outcome, After: len(s.history)}})
}

// Next carries the host's rulings into a rematch, as "+ADDED -REMOVED".
func (rules) Next(s *state) (carry string, goesOn bool) {
	rulings := slices.Sorted(maps.Keys(s.houseWords))
	for i, word := range rulings {
		if rulings[i] = "-" + word; s.houseWords[word] {
			rulings[i] = "+" + word
		}
	}
	return strings.Join(rulings, " "), false
}

func parseHouseWords(set *tileset.Set, carry string) (map[string]bool, error) {
	var ruled map[string]bool
	for ruling := range strings.FieldsSeq(carry) {
		if ruling[0] != '+' && ruling[0] != '-' {
			return nil, errRuling.With("ruling", ruling)
		}
		word, err := parseEntry(set, ruling[1:])
		if err != nil {
			// It was made for a game in the other language.
			continue
		}
		if ruled == nil {
			ruled = map[string]bool{}
		}
		if ruled[word] = ruling[0] == '+'; len(ruled) > mostHouseWords {
			return nil, errTooManyRulings.With("count", mostHouseWords)
		}
	}
	return ruled, nil
}

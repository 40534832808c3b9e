package sketch

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlor/engine"
	"parlor/engine/deck"
	"parlor/engine/internal/stage"
)

// LongestPhrase is in characters.
const LongestPhrase = 80

var (
	errBlank    = engine.NewError(engine.Illegal, "sketch-blank", "Write a few words first.")
	errLong     = engine.NewError(engine.Illegal, "sketch-long", "A phrase can have at most {max} characters.")
	errNoOffer  = engine.NewError(engine.Illegal, "sketch-no-offer", "Phrase “{n}” is not one of those offered.")
	errDrawNow  = engine.NewError(engine.NotNow, "sketch-draw-now", "This page takes a drawing.")
	errWriteNow = engine.NewError(engine.NotNow, "sketch-write-now", "This page takes words.")
	errMovedOn  = engine.NewError(engine.NotNow, "sketch-moved-on", "The game has moved on already.")
	errHurried  = engine.NewError(engine.NotNow, "sketch-hurried", "The last call is running already.")
	errNoPage   = engine.NewError(engine.NotFound, "sketch-no-page", "Page “{page}” has not been shown.")
	errOwnPage  = engine.NewError(engine.Illegal, "sketch-own-page", "You cannot give your own page a heart.")
	errHearted  = engine.NewError(engine.Illegal, "sketch-hearted", "This page has your heart already.")
	errRemoved  = engine.NewError(engine.Illegal, "sketch-removed", "This page was taken down.")
	errNotYours = engine.NewError(engine.Forbidden, "sketch-not-yours", "Only a host or its author can take a page down.")
)

func (r rules) Anytime(move string) bool {
	verb, _ := stage.SplitMove(move)
	return verb == "heart" || r.Directs(verb)
}

// Directs lets a host without a seat turn the pages too.
func (rules) Directs(move string) bool {
	verb, _ := stage.SplitMove(move)
	return verb == "next" || verb == "skip" || verb == "end"
}

func (r rules) Check(s state, move engine.Move) (string, error) {
	switch verb, rest := stage.SplitMove(move.Text); {
	case move.Seat != engine.House && !s.players[move.Seat].seated:
		return "", engine.ErrNotYourTurn
	case !r.Anytime(verb):
		return s.checkPage(move.Seat, move.Text)
	case verb == "heart":
		return verb + " " + rest, s.checkHeart(move.Seat, rest)
	case !move.Host:
		return "", engine.ErrHostOnly
	case verb == "end" && rest != "":
		return "", engine.ErrUnknownMove.With("move", move.Text)
	case verb == "next" && (s.phase != Showing || rest != s.key()), verb == "skip" && (s.phase != Making || rest != s.key()):
		return "", errMovedOn
	case verb == "skip" && s.hurried > 0:
		return "", errHurried
	default:
		return verb, nil
	}
}

// checkPage judges what an awaited seat hands in.
func (s state) checkPage(seat engine.Seat, move string) (string, error) {
	switch verb, rest := stage.SplitMove(move); {
	case verb == "pass" && rest == "":
		return verb, nil
	case verb != "draw" && verb != "write" && verb != "pick":
		return "", engine.ErrUnknownMove.With("move", move)
	case verb == "draw" && s.inHand(seat).task() != Draw:
		return "", errWriteNow
	case verb == "draw":
		strokes, err := Drawing(rest).Strokes()
		if err != nil {
			return "", err
		}
		return "draw " + string(drawingOf(strokes)), nil
	case s.inHand(seat).task() == Draw:
		return "", errDrawNow
	case verb == "write":
		return checkPhrase(rest)
	default:
		offers := s.offersTo(seat)
		if n, _ := strconv.Atoi(rest); n >= 1 && n <= len(offers) {
			return "pick " + cardOf(offers[n-1]), nil
		}
		return "", errNoOffer.With("n", rest)
	}
}

// offersTo lists the phrases that came with a seat's book, while that is empty.
func (s state) offersTo(seat engine.Seat) []deck.Entry {
	if p := s.players[seat]; p.deciding() && len(s.inHand(seat)) == 0 {
		return s.players[p.holds].offers
	}
	return nil
}

func checkPhrase(typed string) (string, error) {
	phrase := strings.Join(strings.FieldsFunc(norm.NFC.String(strings.ToValidUTF8(typed, "")), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control)
	}), " ")
	switch {
	case !strings.ContainsFunc(phrase, func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }):
		return "", errBlank
	case utf8.RuneCountInString(phrase) > LongestPhrase:
		return "", errLong.With("max", LongestPhrase)
	}
	return "write " + phrase, nil
}

func (s state) checkHeart(seat engine.Seat, name string) error {
	book, number, shown := s.page(name)
	if !shown {
		return errNoPage.With("page", name)
	}
	switch page := s.album[book][number]; {
	case page.Removed:
		return errRemoved
	case page.Author == seat:
		return errOwnPage
	case !page.takesHeartFrom(seat):
		return errHearted
	}
	return nil
}

// TakeDown erases a page that has been shown, and the offer of its phrase. The move's text is its name.
func (rules) TakeDown(s state, move engine.Move) (texts map[int]string, err error) {
	book, number, shown := s.page(move.Text)
	if !shown {
		return nil, errNoPage.With("page", move.Text)
	}
	page := s.album[book][number]
	if !move.Host && page.Author != move.Seat {
		return nil, errNotYours
	}
	texts = map[int]string{page.line: removed}
	for seat, p := range s.players {
		var kept []string
		for _, offer := range p.offers {
			if cardOf(offer) != cardOf(page.Card) {
				kept = append(kept, cardOf(offer))
			}
		}
		if len(kept) < len(p.offers) {
			texts[p.offerLine] = offerOf(engine.Seat(seat), kept)
		}
	}
	return texts, nil
}

// Legal has a page of the right kind first, and "pass" last.
func (rules) Legal(view View) (moves []string) {
	switch view.Task {
	case Begin:
		for i := range view.Offers {
			moves = append(moves, "pick "+strconv.Itoa(i+1))
		}
	case Draw:
		moves = append(moves, "draw "+string(drawingOf([]Stroke{ring(0, Point{Side / 2, Side / 2}, Side/4, 0, 1)})))
	case Describe:
		moves = append(moves, "write ?")
	}
	return append(moves, "pass")
}

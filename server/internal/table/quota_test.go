package table

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"parlor/internal/domain"
)

func (h *house) used(player domain.Player) int64 {
	storage, err := h.store.Storage(h.t.Context(), player.ID)
	h.ok(err)
	return storage.Used
}

// use has a player use so many megabytes, and unloads every table.
func (h *house) use(player domain.Player, megabytes int) {
	h.sql(fmt.Sprintf(`DELETE FROM charges WHERE player = %d; INSERT INTO charges VALUES (%[1]d, 1, %d)`, player.ID, megabytes<<20))
	h.restart(time.Second)
}

func TestEachPaysForWhatTheyStoreUntilItsTableIsGone(t *testing.T) {
	inHouse(t, func(h *house) {
		code := h.seat("tiles", nil, h.ann, h.bo)
		hosts, message := h.used(h.ann), strings.Repeat("a", domain.LongestMessage)
		for said := int64(1); said <= 200; said++ {
			h.ok(h.at(code).Say(h.t.Context(), h.bo, message))
			if used, text := h.used(h.bo), said*domain.LongestMessage; used < text || used > text*5/4+mostAhead {
				t.Fatalf("%d bytes of chat count as %d", text, used)
			}
		}
		equal(h, "the host's share", h.used(h.ann), hosts)
		h.ok(h.Delete(h.t.Context(), code))
		equal(h, "what is left", h.used(h.ann)+h.used(h.bo), 0)
	})
}

func TestWellPastTheQuotaAPlayerCanStoreNothingAndOthersPlayOn(t *testing.T) {
	inHouse(t, func(h *house) {
		ctx := h.t.Context()
		code, others := h.seat("tiles", nil, h.ann, h.bo), h.seat("poker", nil, h.cy)
		save := h.openSave(h.bo, domain.SaveTerms{})
		h.wait(dealing)
		h.use(h.bo, domain.DefaultQuotaMB*5/4)
		h.play(code, h.ann, "pass")
		for name, try := range map[string]func() error{
			"a move":      func() error { return h.try(code, h.bo, "pass") },
			"chat":        func() error { return h.at(code).Say(ctx, h.bo, "hi") },
			"a reaction":  func() error { return h.at(code).React(ctx, h.bo, domain.Reactions()[0]) },
			"a new start": func() error { return h.at(save).Reset(ctx, h.bo.ID, "restart") },
			"a seat":      func() error { _, err := h.at(others).Join(ctx, h.bo); return err },
			"a table":     func() error { _, err := h.Create(ctx, h.bo, Plan{Game: "tiles"}); return err },
		} {
			t.Log(name)
			h.refused(try(), errQuota)
		}
		h.ok(h.store.SavePolicy(domain.Policy{QuotaMB: 250}))
		h.play(code, h.bo, "pass")
		h.use(h.bo, 1000)
		h.ok(h.at(code).Leave(ctx, h.bo.ID))
	})
}

func TestBotsDoNotDealOnForAHostWithoutRoom(t *testing.T) {
	inHouse(t, func(h *house) {
		table, err := h.Create(h.t.Context(), h.ann, Plan{Game: "poker", Options: map[string]string{"seats": "3", "clock": "15"}, Bots: "easy"})
		h.ok(err)
		h.use(h.ann, 1000)
		h.wait(time.Hour)
		equal(h, "the pause", h.at(table.Code()).Stored().Terms.Pause, domain.PausedByHost)
		h.refused(h.at(table.Code()).Pause(h.t.Context(), false), errQuota)
	})
}

func TestADraftCountsAtItsLongestAndOnlyShrinksPastTheQuota(t *testing.T) {
	inHouse(t, func(h *house) {
		code := h.openSave(h.bo, domain.SaveTerms{})
		h.wait(dealing)
		before := h.used(h.bo)
		save := func(length int) error {
			return h.at(code).SaveDraft(h.t.Context(), h.bo.ID, Draft{Text: strings.Repeat("a", length), Seq: AnySeq})
		}
		for range 20 {
			h.ok(save(0))
			h.ok(save(10_000))
		}
		equal(h, "the draft's length", len(h.see(code, h.bo).Draft), 10_000)
		if used := h.used(h.bo) - before; used < 9000 || used > 13_000 {
			t.Fatalf("a draft of 10,000 bytes counts as %d", used)
		}
		h.use(h.bo, 1000)
		h.refused(save(11_000), errQuota)
		h.ok(save(5))
	})
}

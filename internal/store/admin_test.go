package store

import "testing"

func TestTheOwnerSeesEveryTableAtWhichAPlayerCounts(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	defer mustClose(t, s)
	addRegulars(t, s, 4)
	entries, err := s.PlayerEntries(t.Context(), "", 0, 10)
	check(t, err)
	if len(entries) != 3 {
		t.Fatalf("got %v", entries)
	}
	for _, entry := range entries {
		if entry.Tables != 4 {
			t.Errorf("player %d has %d tables, want 4", entry.ID, entry.Tables)
		}
	}
}

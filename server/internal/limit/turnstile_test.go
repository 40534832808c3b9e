package limit

import (
	"testing"
	"testing/synctest"
	"time"
)

func TestATurnstileHoldsBackOnlyTheKeyThatIsInside(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := NewTurnstile(2, time.Second)
		for _, key := range []string{"greedy", "greedy", "friend"} {
			if !gate.Enter(t.Context(), key) {
				t.Fatal(key, "was kept out")
			}
		}
		if gate.Enter(t.Context(), "greedy") {
			t.Fatal("a third got in")
		}
		time.AfterFunc(time.Second/2, func() { gate.Leave("greedy") })
		if !gate.Enter(t.Context(), "greedy") {
			t.Fatal("a place that came free was not given")
		}
		for _, key := range []string{"greedy", "greedy", "friend"} {
			gate.Leave(key)
		}
		if len(gate.lanes) > 0 {
			t.Errorf("%d lanes are left", len(gate.lanes))
		}
	})
}

package table

import (
	"reflect"
	"runtime"
	"testing"
	"time"
	"weak"
)

func TestWhatViewersShareLeavesMemoryAndComesBackTheSame(t *testing.T) {
	inHouse(t, func(h *house) {
		code := h.seat("tiles", map[string]string{"tempo": "day"}, h.ann, h.bo)
		h.wait(0)
		before := h.see(code, h.ann)
		shared := weak.Make(before.Common)
		before.Common = nil
		h.wait(time.Second)
		runtime.GC()
		equal(h, "it has left memory", shared.Value() == nil, true)
		after := h.see(code, h.ann)
		equal(h, "it is back", after.Common != nil, true)
		if after.Common = nil; !reflect.DeepEqual(before, after) {
			t.Errorf("one version of the table was\n%+v\nand is now\n%+v", before, after)
		}
	})
}

package stream

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func ended(streams ...context.Context) (list []bool) {
	for _, ctx := range streams {
		list = append(list, ctx.Err() != nil)
	}
	return list
}

func TestWhichStreamsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := NewHub(4)
		defer r.stopDrawing()
		enter := func(holder Plan) (context.Context, func()) {
			ctx, leave, err := r.enter(t.Context(), holder)
			if err != nil {
				t.Fatalf("%+v was refused", holder)
			}
			return ctx, leave
		}
		ann := Plan{Group: "ann", Most: 2}
		first, leaveFirst := enter(ann)
		second, leaveSecond := enter(ann)
		page, _ := enter(Plan{Group: "tv", Life: time.Minute})
		program, _ := enter(Plan{Group: "bot"})
		third, _ := enter(ann)
		expect := func(when string, want ...bool) {
			t.Helper()
			if got := ended(first, second, third, page, program); !slices.Equal(got, want) {
				t.Errorf("%s, ended: %v, want %v", when, got, want)
			}
		}
		expect("past the limit", true, false, false, false, false)
		leaveFirst()
		if _, _, err := r.enter(t.Context(), Plan{Group: "bo"}); err == nil {
			t.Error("a full hub took another")
		}
		leaveSecond()
		enter(Plan{Group: "bo"})
		expect("when one has left", true, true, false, false, false)
		time.Sleep(59 * time.Second)
		expect("within its life", true, true, false, false, false)
		time.Sleep(17 * time.Second)
		expect("after its life", true, true, false, true, false)
	})
}

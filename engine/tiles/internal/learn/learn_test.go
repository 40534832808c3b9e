package main

import (
	"io"
	"testing"
)

func TestFitRecoversWeights(t *testing.T) {
	fit := newFit()
	for range 50_000 {
		fit.add(nil, 300)
		fit.add([]int{1}, 300+80)
		fit.add([]int{1, 2, 2}, 300+80-2*25)
	}
	if weights := fit.solve(); weights[0] != 0 || weights[1] != 80 || weights[2] != -25 {
		t.Errorf("weights are %v", weights[:3])
	}
}

func TestTheSeedDecidesTheValues(t *testing.T) {
	learn := func(seed uint64) any { return plan{"ru", seed, 2, 10}.learn(io.Discard).Weights }
	if first := learn(1); first != learn(1) || first == learn(2) {
		t.Error("the values do not follow the seed")
	}
}

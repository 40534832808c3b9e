package main

import (
	"math"

	"parlor/engine/tiles/internal/leave"
	"parlor/engine/tiles/internal/movegen"
)

const (
	// baseline is a feature that every sample has. It takes the worth of a
	// wholly new rack, so that an empty leave is worth nothing.
	baseline = leave.Features
	unknowns = leave.Features + 1
	// caution pulls each weight towards zero as if by so many samples, which
	// tames the features that are seldom seen.
	caution = 30
)

// fit gathers the normal equations of a ridge regression.
type fit struct {
	together [unknowns][unknowns]float64
	outcomes [unknowns]float64
}

func newFit() *fit {
	f := new(fit)
	for i := range f.together {
		f.together[i][i] = caution
	}
	return f
}

func (f *fit) add(features []int, outcome float64) {
	features = append(features, baseline)
	for _, i := range features {
		f.outcomes[i] += outcome
		for _, j := range features {
			f.together[i][j]++
		}
	}
}

// solve uses the equations up, by Gaussian elimination. They are symmetric and
// positive definite, so it needs no pivoting. Each product is converted so that
// no processor fuses it with the subtraction and rounds differently.
func (f *fit) solve() (weights [leave.Features]movegen.Equity) {
	for i := range unknowns {
		for j := i + 1; j < unknowns; j++ {
			ratio := f.together[j][i] / f.together[i][i]
			for k := i; k < unknowns && ratio != 0; k++ {
				f.together[j][k] -= float64(ratio * f.together[i][k])
			}
			f.outcomes[j] -= float64(ratio * f.outcomes[i])
		}
	}
	var solution [unknowns]float64
	for i := unknowns - 1; i >= 0; i-- {
		rest := f.outcomes[i]
		for k := i + 1; k < unknowns; k++ {
			rest -= float64(f.together[i][k] * solution[k])
		}
		solution[i] = rest / f.together[i][i]
	}
	for i := range weights {
		weights[i] = movegen.Equity(math.Round(solution[i]))
	}
	return weights
}

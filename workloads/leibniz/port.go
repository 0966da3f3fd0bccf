// leibniz.c in Go, which has no vector types: `vector` keeps its lanes in four variables.
package main

import "math"

type Port struct{ terms int64 }

func newPort(size int64) *Port { return &Port{size} }

func addTerms(sum float64, first, last int64) float64 {
	sign := 1.0
	for i := first; i <= last; i++ {
		sign = -sign
		sum += sign / float64(2*i-1)
	}
	return sum
}

func (port *Port) scalar() uint64 {
	return math.Float64bits(addTerms(1, 2, port.terms+1))
}

func (port *Port) vector() uint64 {
	steps := port.terms / 4
	var sum0, sum1, sum2, sum3 float64
	divisor := 3.0
	for step := int64(0); step < steps; step++ {
		sum0 += -1 / divisor
		sum1 += 1 / (divisor + 2)
		sum2 += -1 / (divisor + 4)
		sum3 += 1 / (divisor + 6)
		divisor += 8
	}
	return math.Float64bits(addTerms(1+sum0+sum1+sum2+sum3, 2+4*steps, port.terms+1))
}

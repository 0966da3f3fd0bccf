package main

import (
	"math"
	"os"
)

type Port struct{ length, value, calls uint64 }

func newPort(label string) *Port { return &Port{length: uint64(must(os.Stat(label)).Size())} }

func (port *Port) reset() { port.value = port.length }

func (port *Port) shift() { port.length *= 10 }

func (port *Port) run() uint64 {
	port.value++
	return port.value
}

func (port *Port) drifting() uint64 {
	if port.calls++; port.calls == 3 {
		return math.MaxUint64
	}
	return 7
}

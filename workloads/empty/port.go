// empty.c in Go.
package main

type Port struct{}

func newPort(int64) *Port { return &Port{} }

func (*Port) run() uint64 { return 0 }

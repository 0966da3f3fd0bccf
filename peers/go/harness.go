// The harness for Go ports; docs/peers.md says what every harness must do.
package main

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"
	"unsafe"
)

const (
	singleCalls, quietBatchesNeeded, patience = 32, 2, 20
	fullBatchNs                               = 500_000
	gain                                      = 1.05
	clockMonotonic                            = 1
)

// Go tells only how far the monotonic clock has moved, so ask the kernel once where it stood.
var epochNs, epoch = func() (int64, time.Time) {
	var now syscall.Timespec
	syscall.Syscall(syscall.SYS_CLOCK_GETTIME, clockMonotonic, uintptr(unsafe.Pointer(&now)), 0)
	return now.Nano(), time.Now()
}()

func nowNs() int64 { return epochNs + int64(time.Since(epoch)) }

func must[T any](value T, err error) T {
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	return value
}

func integer(text string) int64 { return must(strconv.ParseInt(text, 10, 64)) }

type batch struct{ startNs, elapsedNs, calls int64 }

func (b batch) callNs() float64 { return float64(b.elapsedNs) / float64(b.calls) }

// A phase is the calls of one kernel before or after the shift.
type phase struct {
	port                      *Port
	kernel                    func(*Port) uint64
	reset                     func()
	called, settled           bool
	checksum, lowest, highest uint64
	batches                   []batch
	best                      batch
}

func (p *phase) note(value uint64) {
	if !p.called {
		p.called, p.checksum, p.lowest, p.highest = true, value, value, value
	} else if value < p.lowest {
		p.lowest = value
	} else if value > p.highest {
		p.highest = value
	}
}

func (p *phase) timeCalls(calls int64) batch {
	timed, callsBetweenResets := batch{calls: calls}, calls
	if p.reset != nil {
		callsBetweenResets = 1
	}
	for done := int64(0); done < calls; done += callsBetweenResets {
		if p.reset != nil {
			p.reset()
		}
		startNs := nowNs()
		for left := callsBetweenResets; left > 0; left-- {
			if value := p.kernel(p.port); value != p.checksum || !p.called {
				p.note(value)
			}
		}
		timed.elapsedNs += nowNs() - startNs
		if done == 0 {
			timed.startNs = startNs
		}
	}
	return timed
}

func (p *phase) runUntilSteady(steadyNs, limitNs int64) {
	startNs := nowNs()
	quietSinceNs, quietBatches, ageNs, calls := startNs, 0, 0.0, int64(1)
	for !p.settled && (len(p.batches) < singleCalls || ageNs < patience*float64(limitNs)) {
		latest := p.timeCalls(calls)
		p.batches = append(p.batches, latest)
		endNs := nowNs()
		ageNs = float64(endNs - startNs)
		quietBatches++
		if p.best.calls == 0 || latest.callNs()*gain < p.best.callNs() {
			p.best, quietSinceNs, quietBatches = latest, endNs, 0
		}
		quietLongEnough := float64(endNs-quietSinceNs) >= math.Max(float64(steadyNs), ageNs/3)
		p.settled = quietBatches >= quietBatchesNeeded && quietLongEnough
		targetNs := math.Max(math.Min(ageNs/4, fullBatchNs), ageNs/256)
		if len(p.batches) >= singleCalls && float64(endNs-latest.startNs)*3 < targetNs*2 {
			calls *= 2
		}
	}
}

func (p *phase) report(out *strings.Builder) {
	fmt.Fprintf(out, "checksum %016x\n", p.checksum)
	if p.lowest != p.highest {
		fmt.Fprintf(out, "drift %016x %016x\n", p.lowest, p.highest)
	}
	for _, b := range p.batches {
		fmt.Fprintln(out, "batch", b.startNs, b.elapsedNs, b.calls)
	}
	if p.settled {
		fmt.Fprintln(out, "settled")
	}
}

func peakRssKb() string {
	_, rest, _ := strings.Cut(string(must(os.ReadFile("/proc/self/status"))), "VmHWM:")
	return strings.Fields(rest)[0]
}

func main() {
	mode, name, size, reportPath := os.Args[1], os.Args[2], os.Args[3], os.Args[4]
	amount := integer(os.Args[5])
	setupStartNs := nowNs()
	port := setUp(size)
	setupNs := nowNs() - setupStartNs

	first := phase{port: port, kernel: kernels[name]}
	empty := phase{kernel: func(*Port) uint64 { return 0 }}
	if resettable, ok := any(port).(interface{ reset() }); ok {
		first.reset, empty.reset = resettable.reset, func() {}
	}
	shifted := first
	var report strings.Builder
	if mode == "calls" {
		first.timeCalls(amount)
		first.report(&report)
	} else {
		limitNs := integer(os.Args[6])
		first.runUntilSteady(amount, limitNs)
		first.report(&report)
		if shiftable, ok := any(port).(interface{ shift() }); ok {
			shiftable.shift()
			shifted.runUntilSteady(amount, limitNs)
			shifted.report(&report)
		}
		empty.runUntilSteady(amount/8, limitNs)
		fmt.Fprintln(&report, "setup", setupStartNs, setupNs)
		fmt.Fprintln(&report, "empty", empty.best.elapsedNs, empty.best.calls)
		fmt.Fprintln(&report, "rss", peakRssKb())
	}
	file := must(os.OpenFile(reportPath, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o666))
	must(file.WriteString(report.String()))
}

package main

import (
	"runtime"
	"runtime/debug"
	"syscall"
)

// With GOMEMLIMIT set, the heap gets huge pages, which saves about a quarter of a run's time in page
// faults. The advice is given on one untouched block, whose addresses the heap then reuses.
func init() {
	var machine syscall.Sysinfo_t
	limit := uint64(debug.SetMemoryLimit(-1))
	if syscall.Sysinfo(&machine) != nil || limit > uint64(machine.Totalram)*uint64(machine.Unit) {
		return
	}
	syscall.Madvise(make([]byte, limit), syscall.MADV_HUGEPAGE)
	runtime.GC()
}

package main

import (
	"fmt"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
)

// fail ends the program. No step can go on after an error, and none leaves a partial file.
func fail(format string, arguments ...any) {
	fmt.Fprintf(os.Stderr, "Error: "+format+".\n", arguments...)
	removeUnfinishedFile()
	os.Exit(2)
}

// failOnPanic must be deferred. Lattigo panics on operands that do not match, which only a damaged
// version-1 schedule can give it: that format has no checksum.
func failOnPanic() {
	if cause := recover(); cause != nil {
		fail("the schedule is damaged or inconsistent: %v", cause)
	}
}

func check(err error) {
	if err != nil {
		fail("%v", err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

// inParallel calls work for 0 to count - 1, on all cores.
func inParallel(count int, work func(index int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(count, runtime.GOMAXPROCS(0)) {
		workers.Add(1)
		go func() {
			defer workers.Done()
			defer failOnPanic()
			for index := int(next.Add(1)) - 1; index < count; index = int(next.Add(1)) - 1 {
				work(index)
			}
		}()
	}
	workers.Wait()
}

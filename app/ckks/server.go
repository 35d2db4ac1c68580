package main

import (
	"sync/atomic"

	"github.com/tuneinsight/lattigo/v6/circuits/ckks/bootstrapping"
	"github.com/tuneinsight/lattigo/v6/core/rlwe"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
)

// A server carries out the steps. It never has the secret key.
type server struct {
	*scheme
	schedule  *schedule
	eval      *ckks.Evaluator
	refresher *bootstrapping.Evaluator

	rotations, bootstraps atomic.Int64 // Done so far.
}

func newServer(c *scheme, schedule *schedule, keys evaluationKeys) *server {
	s := &server{scheme: c, schedule: schedule, eval: ckks.NewEvaluator(c.params, keys.steps)}
	if c.refresh != nil {
		s.refresher = must(bootstrapping.NewEvaluator(*c.refresh, keys.refresh))
	}
	return s
}

// evaluate runs one batch, and tells `done` of each step and the levels that it left.
func (s *server) evaluate(input encrypted, done func(index, level int)) encrypted {
	results := make([]encrypted, len(s.schedule.Steps))
	results[0] = input
	for index := 1; index < len(s.schedule.Steps); index++ {
		step := &s.schedule.Steps[index]
		operands := make([]encrypted, len(step.Operands))
		for i, operand := range step.Operands {
			for _, block := range results[operand.Step] {
				operands[i] = append(operands[i], s.lowered(block, operand.Level))
			}
		}
		for _, spent := range step.Frees {
			results[spent] = nil
		}
		results[index] = s.carryOut(step, operands)
		level := results[index][0].Level()
		if level != step.Level {
			fail("step %d left %d levels, but the schedule counts %d", index, level, step.Level)
		}
		done(index, level)
	}
	return results[len(results)-1]
}

// carryOut may change the operands.
func (s *server) carryOut(step *step, operands []encrypted) encrypted {
	if step.Operation == "linear" {
		return s.linear(step, operands)
	}
	result := make(encrypted, step.Blocks)
	inParallel(len(result), func(block int) {
		first, last := operands[0][block], operands[len(operands)-1][block]
		switch step.Operation {
		case "series":
			result[block] = s.series(step, first)
		case "closing":
			result[block] = s.closing(step, block, first, last)
		case "product":
			result[block] = s.product(first, last)
		case "sum":
			if len(operands) > 1 {
				check(s.eval.Add(first, s.masked(last, s.spread(step, step.Mask, block), step.Level, first.Scale), first))
			}
			result[block] = s.addSlots(first, s.spread(step, step.Offsets, block))
		case "bootstrap":
			result[block] = s.bootstrap(first)
		default:
			fail("the schedule has the unknown operation %q", step.Operation)
		}
	})
	return result
}

func (s *server) bootstrap(x *rlwe.Ciphertext) *rlwe.Ciphertext {
	s.bootstraps.Add(1)
	// At level 0 Lattigo takes the scale for a power of two, so the difference is put back afterwards.
	drift := x.Scale.Div(s.params.DefaultScale())
	x.Scale = s.params.DefaultScale()
	x.LogDimensions.Cols = s.Parameters.Bootstrapping.LogSlots
	fresh := must(s.refresher.Bootstrap(x))
	fresh.Scale = fresh.Scale.Mul(drift)
	return fresh
}

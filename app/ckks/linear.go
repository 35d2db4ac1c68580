package main

import (
	"maps"
	"slices"

	"github.com/tuneinsight/lattigo/v6/core/rlwe"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
)

// A diagonal's offset is a baby step, by which the operand is rotated, plus a giant step, by which
// a sum of products is. Each step is one rotation by a power of two away from the step that lacks
// its lowest bit, so a few keys serve every layer.

// withLowestBit returns the steps whose lowest bit is this one.
func withLowestBit(steps map[int]*rlwe.Ciphertext, bit int) []int {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(steps)), func(step int) bool { return step&-step != bit })
}

func (s *server) linear(step *step, operands []encrypted) encrypted {
	sums := make([]map[int]*rlwe.Ciphertext, step.Blocks)
	for block := range sums {
		sums[block] = map[int]*rlwe.Ciphertext{0: s.emptySum(step.Level, s.params.DefaultScale())}
	}
	// The diagonals are sorted by operand, From, To and Offset.
	for _, diagonals := range runsOf(step.Diagonals, func(d diagonal) [2]int { return [2]int{d.Operand, d.From} }) {
		babies := s.babySteps(step, operands[diagonals[0].Operand][diagonals[0].From], diagonals)
		target := func(d diagonal) [2]int { return [2]int{d.To, d.Offset - d.Offset%step.BabySteps} }
		groups := runsOf(diagonals, target)
		for _, group := range groups {
			if place := target(group[0]); sums[place[0]][place[1]] == nil {
				sums[place[0]][place[1]] = s.emptySum(step.Level, s.params.DefaultScale())
			}
		}
		inParallel(len(groups), func(i int) {
			place := target(groups[i][0])
			s.addDiagonals(step, groups[i], babies, sums[place[0]][place[1]])
		})
	}
	result := make(encrypted, step.Blocks)
	for block := range result {
		sum := s.giantSteps(step, sums[block])
		for half := step.Length / 2; half >= step.Period; half /= 2 {
			check(s.eval.Add(sum, s.rotated(sum, half), sum))
		}
		result[block] = s.addSlots(s.rescaled(sum), s.spread(step, step.Offsets, block))
	}
	return result
}

// runsOf splits the diagonals wherever the key changes.
func runsOf(diagonals []diagonal, key func(diagonal) [2]int) (runs [][]diagonal) {
	for first, last := 0, 0; first < len(diagonals); first = last {
		for last < len(diagonals) && key(diagonals[last]) == key(diagonals[first]) {
			last++
		}
		runs = append(runs, diagonals[first:last])
	}
	return runs
}

func (s *server) babySteps(step *step, x *rlwe.Ciphertext, diagonals []diagonal) map[int]*rlwe.Ciphertext {
	babies := map[int]*rlwe.Ciphertext{0: x}
	for _, d := range diagonals {
		for baby := d.Offset % step.BabySteps; baby > 0; baby &= baby - 1 {
			babies[baby] = nil
		}
	}
	for bit := step.BabySteps / 2; bit > 0; bit /= 2 {
		round := withLowestBit(babies, bit)
		rotated := make(encrypted, len(round))
		inParallel(len(round), func(i int) { rotated[i] = s.rotated(babies[round[i]-bit], bit) })
		for i, baby := range round {
			babies[baby] = rotated[i]
		}
	}
	return babies
}

// addDiagonals takes those of one giant step. Each is encoded when it is needed, since a whole
// layer's would take gigabytes.
func (s *server) addDiagonals(step *step, diagonals []diagonal, babies map[int]*rlwe.Ciphertext, sum *rlwe.Ciphertext) {
	plaintext := ckks.NewPlaintext(s.params, sum.Level())
	slots := make([]float64, step.Length*s.Batch)
	for _, d := range diagonals {
		baby := d.Offset % step.BabySteps
		clear(slots)
		for record := d.First; record < d.First+d.Count; record++ {
			position, weight := s.schedule.weight(record)
			// The giant step will rotate the product back.
			element := (position + d.Offset - baby) % step.Length
			for sample := range s.Batch {
				slots[element*s.Batch+sample] = weight
			}
		}
		check(s.eval.MulThenAdd(babies[baby], s.encodeInto(plaintext, slots, sum.Scale.Div(babies[baby].Scale)), sum))
	}
}

// giantSteps rotates each sum by its step and adds them up. It empties the map but for step 0.
func (s *server) giantSteps(step *step, sums map[int]*rlwe.Ciphertext) *rlwe.Ciphertext {
	for bit := step.BabySteps; len(sums) > 1; bit *= 2 {
		round := withLowestBit(sums, bit)
		joined := make(encrypted, len(round))
		inParallel(len(round), func(i int) {
			joined[i] = s.rotated(sums[round[i]], bit)
			if other := sums[round[i]-bit]; other != nil {
				check(s.eval.Add(joined[i], other, joined[i]))
			}
		})
		for i, giant := range round {
			delete(sums, giant)
			sums[giant-bit] = joined[i]
		}
	}
	return sums[0]
}

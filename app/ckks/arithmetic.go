package main

import (
	"github.com/tuneinsight/lattigo/v6/core/rlwe"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
)

// spread gives the slots of one block, from a value for each element. Spare slots hold 0.
func (s *server) spread(step *step, values []float64, block int) []float64 {
	slots := make([]float64, step.Period*s.Batch)
	for slot := range slots {
		if element := block*step.Period + slot/s.Batch; element < len(values) {
			slots[slot] = values[element]
		}
	}
	return slots
}

// lowered returns a copy at this level.
func (s *server) lowered(x *rlwe.Ciphertext, level int) *rlwe.Ciphertext {
	if level > x.Level() {
		fail("the schedule asks for %d levels of a ciphertext that has %d", level, x.Level())
	}
	lower := ckks.NewCiphertext(s.params, 1, level)
	*lower.MetaData = *x.MetaData
	for i := range lower.Value {
		lower.Value[i].CopyLvl(level, x.Value[i])
	}
	return lower
}

// emptySum returns a 0 to add products to. Once rescaled, it has this level and scale.
func (s *server) emptySum(level int, scale rlwe.Scale) *rlwe.Ciphertext {
	sum := ckks.NewCiphertext(s.params, 1, level+1)
	sum.Scale = scale.Mul(rlwe.NewScale(s.params.Q()[level+1]))
	return sum
}

func (s *server) addMasked(sum, x *rlwe.Ciphertext, slots []float64) {
	mask := s.encodeInto(ckks.NewPlaintext(s.params, sum.Level()), slots, sum.Scale.Div(x.Scale))
	check(s.eval.MulThenAdd(x, mask, sum))
}

func (s *server) rescaled(x *rlwe.Ciphertext) *rlwe.Ciphertext {
	check(s.eval.Rescale(x, x))
	return x
}

// masked returns x times the slots, at this level and scale.
func (s *server) masked(x *rlwe.Ciphertext, slots []float64, level int, scale rlwe.Scale) *rlwe.Ciphertext {
	sum := s.emptySum(level, scale)
	s.addMasked(sum, x, slots)
	return s.rescaled(sum)
}

// addSlots changes x, and returns it.
func (s *server) addSlots(x *rlwe.Ciphertext, slots []float64) *rlwe.Ciphertext {
	check(s.eval.Add(x, s.encodeInto(ckks.NewPlaintext(s.params, x.Level()), slots, x.Scale), x))
	return x
}

func (s *server) product(a, b *rlwe.Ciphertext) *rlwe.Ciphertext {
	return s.rescaled(must(s.eval.MulRelinNew(a, b)))
}

func (s *server) rotated(x *rlwe.Ciphertext, elements int) *rlwe.Ciphertext {
	s.rotations.Add(1)
	return must(s.eval.RotateNew(x, elements*s.Batch))
}

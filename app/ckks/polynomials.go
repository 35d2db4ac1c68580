package main

import (
	"math/bits"

	"github.com/tuneinsight/lattigo/v6/circuits/ckks/polynomial"
	"github.com/tuneinsight/lattigo/v6/core/rlwe"
	"github.com/tuneinsight/lattigo/v6/utils/bignum"
)

// series applies a Chebyshev series on [-1, 1] to every slot.
func (s *server) series(step *step, x *rlwe.Ciphertext) *rlwe.Ciphertext {
	if step.Squares {
		x = s.doubled(x)
	}
	series := bignum.NewPolynomial(bignum.Chebyshev, step.Coefficients, [2]float64{-1, 1})
	series.IsEven = !step.Odd // If false, Lattigo skips the even terms.
	return must(polynomial.NewEvaluator(s.params, s.eval).Evaluate(x, series, s.params.DefaultScale()))
}

// doubled returns T_2(x) = 2x^2 - 1.
func (s *server) doubled(x *rlwe.Ciphertext) *rlwe.Ciphertext {
	square := must(s.eval.MulRelinNew(x, x))
	check(s.eval.Add(square, square, square))
	check(s.eval.Add(square, -1, square))
	return s.rescaled(square)
}

// A closing is the mask times a sum of terms. Term k is its coefficient times T_j(w) for each power
// of two j in k, and for odd k also times z.
type closing struct {
	*server
	z         *rlwe.Ciphertext
	mask      []float64
	doublings encrypted // T_1(w), T_2(w), T_4(w), ...
	cubic     encrypted // What terms 1 to 3 of four multiply: z*w, T_2 and z*w*T_2.
}

func (s *server) closing(step *step, block int, w, z *rlwe.Ciphertext) *rlwe.Ciphertext {
	c := closing{server: s, z: z, mask: s.spread(step, step.Mask, block), doublings: encrypted{w}}
	levels := bits.Len(uint(len(step.Coefficients) - 1))
	for len(c.doublings) < levels {
		c.doublings = append(c.doublings, s.doubled(c.doublings[len(c.doublings)-1]))
	}
	if levels > 1 {
		c.cubic = encrypted{s.product(z, w), c.doublings[1]}
	}
	if levels > 2 {
		c.cubic = append(c.cubic, s.product(c.cubic[0], c.cubic[1]))
	}
	return c.sum(step.Coefficients, true, step.Level, s.params.DefaultScale())
}

func (c closing) maskTimes(factor float64) []float64 {
	slots := make([]float64, len(c.mask))
	for i, value := range c.mask {
		slots[i] = factor * value
	}
	return slots
}

// sum returns the terms' sum at this level and scale. The leading ones have no level to spare for
// their coefficients, so there z takes them.
func (c closing) sum(terms []float64, leading bool, level int, scale rlwe.Scale) *rlwe.Ciphertext {
	if len(terms) <= 4 && !leading {
		sum := c.emptySum(level, scale)
		for k, term := range terms[1:] {
			c.addMasked(sum, c.cubic[k], c.maskTimes(term))
		}
		return c.addSlots(c.rescaled(sum), c.maskTimes(terms[0]))
	}
	half := len(terms) / 2
	divisor := c.doublings[bits.Len(uint(half))-1]
	quotientScale := scale.Mul(rlwe.NewScale(c.params.Q()[level+1])).Div(divisor.Scale)
	if half == 1 {
		quotient := c.masked(c.z, c.maskTimes(terms[1]), level+1, quotientScale)
		return c.addSlots(c.product(quotient, divisor), c.maskTimes(terms[0]))
	}
	result := c.product(c.sum(terms[half:], leading, level+1, quotientScale), divisor)
	check(c.eval.Add(result, c.sum(terms[:half], false, level, result.Scale), result))
	return result
}

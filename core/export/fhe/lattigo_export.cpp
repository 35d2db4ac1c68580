#include <fmt/core.h>

#include "core/export/fhe/fhe_source.h"
#include "core/export/fhe/slot_activation.h"
#include "core/export/fhe/source_text.h"

namespace ligar {
namespace {

constexpr std::string_view kGoOpening = R"(
package ligardesign

import (
	"errors"
	"math/bits"

	"github.com/tuneinsight/lattigo/v6/circuits/ckks/polynomial"
	"github.com/tuneinsight/lattigo/v6/core/rlwe"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
	"github.com/tuneinsight/lattigo/v6/utils/bignum"
)

// Layer is one activation layer. Scales, factors, masks and offsets have a value for each neuron.
type Layer struct {
	Name         string
	Levels       int         // What Activate consumes.
	Smooth       bool        // Then its one stage is the whole activation, and it has no masks.
	Stages       [][]float64 // Chebyshev series on [-1, 1], odd unless the layer is smooth.
	Scales       []float64   // A neuron's polynomial holds while |z| is at most this.
	InputFactors []float64   // See Activate.
	LinearMask   []float64
	SignMask     []float64 // 0 for a stable neuron.

	// A refitted last stage takes the place of the product with z. See closer.
	Closing  []float64
	EvenMask []float64

	// With OutputFactors, the one stage is a single polynomial, and a neuron's value is what Activate
	// returns times its factor. Fold them into the weights that read this layer.
	OutputFactors []float64
	Offsets       []float64
	Shift         float64 // Is added to x.
	Squares       bool    // Then the stage takes 2x^2 - 1.

	// A single polynomial holds between these, which on one side may reach beyond Scales.
	LowerEnds, UpperEnds []float64
}

// Layers are in the network's order.
var Layers = []Layer{
)";

constexpr std::string_view kGoClosing = R"(}

// Refresh returns the ciphertext with at least this many levels left, bootstrapping it if need be.
// A bootstrap is only accurate on values in [-1, 1]. What Activate passes lies there, but for the
// last stage's small overshoot. Scale anything else first, such as a layer's result. z is never
// passed. It must have two levels left, or one more than a Closing takes.
type Refresh func(ct *rlwe.Ciphertext, levels int) (*rlwe.Ciphertext, error)

// Activate applies the layer's activation within Levels levels. The result has the scale of z,
// unless the layer has no stages. refresh may be nil. A smooth layer does not read z. It and a single
// polynomial give the default scale, and leave their value at 0 in the spare slots.
//
// Slot i of z holds the potential of neuron first + i. Slot i of x holds that potential times the
// neuron's InputFactors entry, and spare slots of x hold 0. Fold those factors into a copy of the
// linear layer, or spend a level on multiplying z by them.
func (layer Layer) Activate(eval *ckks.Evaluator, z, x *rlwe.Ciphertext, first int, refresh Refresh) (*rlwe.Ciphertext, error) {
	params := *eval.GetParameters()
	if params.LevelsConsumedPerRescaling() != 1 {
		return nil, errors.New("a rescaling must consume one level")
	}
	if first < 0 || first >= len(layer.Scales) {
		return nil, errors.New("the layer has no such neuron")
	}
	if layer.Levels == 0 {
		return x.CopyNew(), nil
	}
	last := min(first+z.Slots(), len(layer.Scales))
	if layer.OutputFactors != nil {
		return layer.applySingle(eval, z, x, first, last, refresh)
	}
	x, err := layer.applyStages(eval, x, refresh)
	if err != nil || layer.Smooth {
		return x, err
	}
	if layer.Closing != nil {
		return layer.applyClosing(eval, z, x, first, last, refresh)
	}
	sign, err := withLevels(x, 1, refresh)
	if err != nil {
		return nil, err
	}
	factor := z
	if len(layer.Stages) > 0 {
		if factor, err = maskFor(eval, z, layer.SignMask[first:last], sign, sign.Level(), z.Scale); err != nil {
			return nil, err
		}
	}
	result, err := eval.MulRelinNew(factor, sign)
	if err != nil {
		return nil, err
	}
	if err = addMasked(eval, z, layer.LinearMask[first:last], result); err != nil {
		return nil, err
	}
	return result, eval.Rescale(result, result)
}

func (layer Layer) applyStages(eval *ckks.Evaluator, x *rlwe.Ciphertext, refresh Refresh) (_ *rlwe.Ciphertext, err error) {
	params := *eval.GetParameters()
	evaluator := polynomial.NewEvaluator(params, eval)
	for _, stage := range layer.Stages {
		if x, err = withLevels(x, bits.Len(uint(len(stage)-1)), refresh); err != nil {
			return nil, err
		}
		series := bignum.NewPolynomial(bignum.Chebyshev, stage, [2]float64{-1, 1})
		series.IsEven = layer.Smooth || layer.OutputFactors != nil // If false, Lattigo skips the even terms.
		if x, err = evaluator.Evaluate(x, series, params.DefaultScale()); err != nil {
			return nil, err
		}
	}
	return x, nil
}

func withLevels(ct *rlwe.Ciphertext, levels int, refresh Refresh) (_ *rlwe.Ciphertext, err error) {
	if refresh != nil {
		if ct, err = refresh(ct, levels); err != nil {
			return nil, err
		}
	}
	if ct.Level() < levels {
		return nil, errors.New("x has too few levels left")
	}
	return ct, nil
}

func (layer Layer) applySingle(eval *ckks.Evaluator, z, x *rlwe.Ciphertext, first, last int, refresh Refresh) (*rlwe.Ciphertext, error) {
	x, err := eval.AddNew(x, layer.Shift)
	if err != nil {
		return nil, err
	}
	if x, err = withLevels(x, layer.Levels, refresh); err != nil {
		return nil, err
	}
	if layer.Squares {
		if x, err = doubled(eval, x); err != nil {
			return nil, err
		}
	}
	if x, err = layer.applyStages(eval, x, nil); err != nil {
		return nil, err
	}
	if err = eval.Add(x, layer.Offsets[first:last], x); err != nil {
		return nil, err
	}
	return x, addLinear(eval, z, layer.LinearMask[first:last], x)
}

// closer sums Closing[k] times the product of T_j(w), over the powers of two j that add up to k. For
// odd k that is multiplied by SignMask * z, and for even k by EvenMask.
type closer struct {
	eval               *ckks.Evaluator
	z                  *rlwe.Ciphertext
	doublings          []*rlwe.Ciphertext // T_1(w), T_2(w), T_4(w), ...
	cubic              []*rlwe.Ciphertext // What the terms 1 to 3 of four multiply: z*w, T_2, z*w*T_2.
	evenMask, signMask []float64
}

func (layer Layer) applyClosing(eval *ckks.Evaluator, z, w *rlwe.Ciphertext, first, last int, refresh Refresh) (*rlwe.Ciphertext, error) {
	levels := bits.Len(uint(len(layer.Closing) - 1))
	w, err := withLevels(w, levels, refresh)
	if err != nil {
		return nil, err
	}
	if z.Level() <= levels {
		return nil, errors.New("z has too few levels left")
	}
	c := closer{eval, z, []*rlwe.Ciphertext{w}, nil, layer.EvenMask[first:last], layer.SignMask[first:last]}
	for len(c.doublings) < levels {
		next, err := doubled(eval, c.doublings[len(c.doublings)-1])
		if err != nil {
			return nil, err
		}
		c.doublings = append(c.doublings, next)
	}
	zw, err := product(eval, z, w)
	if err != nil {
		return nil, err
	}
	c.cubic = []*rlwe.Ciphertext{zw, c.doublings[1], nil}
	if levels > 2 {
		if c.cubic[2], err = product(eval, zw, c.doublings[1]); err != nil {
			return nil, err
		}
	}
	result, err := c.sum(layer.Closing, true, min(w.Level(), z.Level()-1)-levels, z.Scale)
	if err != nil {
		return nil, err
	}
	return result, addLinear(eval, z, layer.LinearMask[first:last], result)
}

// sum returns the terms' sum at this level and scale. The leading ones have no level to spare for
// their coefficients, so there z takes them.
func (c closer) sum(terms []float64, leading bool, level int, scale rlwe.Scale) (*rlwe.Ciphertext, error) {
	params := *c.eval.GetParameters()
	if len(terms) == 2 && leading {
		masked, err := maskFor(c.eval, c.z, times(c.signMask, terms[1]), c.doublings[0], level+1, scale)
		if err != nil {
			return nil, err
		}
		result, err := product(c.eval, masked, c.doublings[0])
		if err != nil {
			return nil, err
		}
		return result, c.eval.Add(result, times(c.evenMask, terms[0]), result)
	}
	unscaled := scale.Mul(rlwe.NewScale(params.Q()[level+1]))
	if len(terms) <= 4 && !leading {
		result := zeroLike(params, c.z, level+1, unscaled)
		for k := 1; k < len(terms); k++ {
			mask := [][]float64{c.evenMask, c.signMask}[k%2]
			if err := addMasked(c.eval, c.cubic[k-1], times(mask, terms[k]), result); err != nil {
				return nil, err
			}
		}
		if err := c.eval.Rescale(result, result); err != nil {
			return nil, err
		}
		return result, c.eval.Add(result, times(c.evenMask, terms[0]), result)
	}
	half := len(terms) / 2
	divisor := c.doublings[bits.Len(uint(half))-1]
	quotient, err := c.sum(terms[half:], leading, level+1, unscaled.Div(divisor.Scale))
	if err != nil {
		return nil, err
	}
	result, err := product(c.eval, quotient, divisor)
	if err != nil {
		return nil, err
	}
	remainder, err := c.sum(terms[:half], false, level, result.Scale)
	if err != nil {
		return nil, err
	}
	return result, c.eval.Add(result, remainder, result)
}

func times(mask []float64, factor float64) []float64 {
	values := make([]float64, len(mask))
	for i, value := range mask {
		values[i] = factor * value
	}
	return values
}

func product(eval *ckks.Evaluator, a, b *rlwe.Ciphertext) (*rlwe.Ciphertext, error) {
	result, err := eval.MulRelinNew(a, b)
	if err != nil {
		return nil, err
	}
	return result, eval.Rescale(result, result)
}

// doubled returns T_2(x) = 2x^2 - 1.
func doubled(eval *ckks.Evaluator, x *rlwe.Ciphertext) (*rlwe.Ciphertext, error) {
	square, err := product(eval, x, x)
	if err != nil {
		return nil, err
	}
	if err = eval.Add(square, square, square); err != nil {
		return nil, err
	}
	return square, eval.Add(square, -1, square)
}

func zeroLike(params ckks.Parameters, ct *rlwe.Ciphertext, level int, scale rlwe.Scale) *rlwe.Ciphertext {
	zero := ckks.NewCiphertext(params, 1, level)
	*zero.MetaData = *ct.MetaData
	zero.Scale = scale
	return zero
}

// maskedAt returns mask * z at this level and scale.
func maskedAt(eval *ckks.Evaluator, z *rlwe.Ciphertext, mask []float64, level int, scale rlwe.Scale) (*rlwe.Ciphertext, error) {
	params := *eval.GetParameters()
	if level < 0 {
		return nil, errors.New("z has too few levels left")
	}
	masked := zeroLike(params, z, level+1, scale.Mul(rlwe.NewScale(params.Q()[level+1])))
	if err := addMasked(eval, z, mask, masked); err != nil {
		return nil, err
	}
	return masked, eval.Rescale(masked, masked)
}

// maskFor returns mask * z at up to this level, so that its rescaled product with other has this scale.
func maskFor(eval *ckks.Evaluator, z *rlwe.Ciphertext, mask []float64, other *rlwe.Ciphertext, level int, scale rlwe.Scale) (*rlwe.Ciphertext, error) {
	if level = min(level, z.Level()-1); level < 1 {
		return nil, errors.New("z has too few levels left")
	}
	return maskedAt(eval, z, mask, level, scale.Mul(rlwe.NewScale(eval.GetParameters().Q()[level])).Div(other.Scale))
}

// addLinear adds mask * z to sum, which is rescaled already.
func addLinear(eval *ckks.Evaluator, z *rlwe.Ciphertext, mask []float64, sum *rlwe.Ciphertext) error {
	linear, err := maskedAt(eval, z, mask, min(sum.Level(), z.Level()-1), sum.Scale)
	if err != nil {
		return err
	}
	return eval.Add(sum, linear, sum)
}

// addMasked adds mask * z to sum, which is yet to be rescaled.
func addMasked(eval *ckks.Evaluator, z *rlwe.Ciphertext, mask []float64, sum *rlwe.Ciphertext) error {
	return eval.MulThenAdd(eval.DropLevelNew(z, z.Level()-sum.Level()), mask, sum)
}
)";

std::string goLayer(const Layer& layer, const LayerDesign& design) {
  const SlotActivation slots = slotActivation(*layer.activation, design, Backend::Lattigo);
  std::string text = fmt::format("\t{{\n\t\tName: {},\n\n\t\tLevels: {},\n\n",
                                 stringLiteral(layer.name), layerDepth(design, Backend::Lattigo));
  if (slots.smooth) text += "\t\tSmooth: true,\n\n";
  if (!slots.stages.empty()) {
    text += "\t\tStages: [][]float64{\n";
    for (const auto& stage : slots.stages) {
      text += fmt::format("\t\t\t{},\n", bracedNumbers(stage, "\t\t\t", "\t"));
    }
    text += "\t\t},\n";
  }
  const auto field = [](std::string_view name, const std::vector<double>& values) {
    if (values.empty()) return std::string();
    return fmt::format("\t\t{}: []float64{},\n", name, bracedNumbers(values, "\t\t", "\t"));
  };
  if (slots.shift != 0) text += fmt::format("\n\t\tShift: {},\n\n", slots.shift);
  if (slots.squares) text += "\n\t\tSquares: true,\n\n";
  return text + field("Scales", slots.scales) + field("InputFactors", slots.inputFactors) +
         field("LinearMask", slots.linearMask) + field("SignMask", slots.signMask) +
         field("Closing", slots.closing) + field("EvenMask", slots.evenMask) +
         field("OutputFactors", slots.outputFactors) + field("Offsets", slots.offsets) +
         field("LowerEnds", slots.lowerEnds) + field("UpperEnds", slots.upperEnds) + "\t},\n";
}

}  // namespace

const FheSource kLattigoSource{kGoOpening, goLayer, kGoClosing};

}  // namespace ligar

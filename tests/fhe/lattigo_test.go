// Runs the exported file under real CKKS. The ring is far too small to be secure, for speed.
package ligardesign

import (
	"encoding/json"
	"math"
	"os"
	"testing"

	"github.com/tuneinsight/lattigo/v6/circuits/ckks/polynomial"
	"github.com/tuneinsight/lattigo/v6/core/rlwe"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
	"github.com/tuneinsight/lattigo/v6/utils/bignum"
)

var cases struct {
	Layers []struct {
		Potentials, Results []float64
		Spare               float64
	}
	Lattigo []struct {
		Degree, Levels, Products int
		Odd                      bool
	}
}

var (
	params = must(ckks.NewParametersFromLiteral(ckks.ParametersLiteral{
		LogN:            6, // Fewer slots than a layer's neurons.
		LogQ:            []int{60, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50, 50},
		LogP:            []int{61},
		LogDefaultScale: 50,
	}))
	keys   = rlwe.NewKeyGenerator(params)
	secret = keys.GenSecretKeyNew()
	eval   = ckks.NewEvaluator(params, rlwe.NewMemEvaluationKeySet(keys.GenRelinearizationKeyNew(secret)))
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func init() {
	check(json.Unmarshal(must(os.ReadFile("cases.json")), &cases))
}

func slots(values []float64) []float64 {
	padded := make([]float64, params.MaxSlots())
	copy(padded, values)
	return padded
}

func encrypt(values []float64, level int) *rlwe.Ciphertext {
	plaintext := ckks.NewPlaintext(params, level)
	check(ckks.NewEncoder(params).Encode(slots(values), plaintext))
	return must(rlwe.NewEncryptor(params, secret).EncryptNew(plaintext))
}

func decrypt(ct *rlwe.Ciphertext) []float64 {
	values := slots(nil)
	check(ckks.NewEncoder(params).Decode(rlwe.NewDecryptor(params, secret).DecryptNew(ct), values))
	return values
}

// activate runs a layer from this level, and compares it with the clear results.
func activate(t *testing.T, index, first, level int, refresh Refresh) *rlwe.Ciphertext {
	layer, z := Layers[index], cases.Layers[index].Potentials
	x := make([]float64, len(z))
	for i := range x {
		x[i] = z[i] * layer.InputFactors[i]
	}
	result := must(layer.Activate(eval, encrypt(z[first:], level), encrypt(x[first:], level), first, refresh))
	expected := slots(cases.Layers[index].Results[first:])
	for i, value := range decrypt(result) {
		if first+i >= len(z) {
			expected[i] = cases.Layers[index].Spare
		} else if layer.OutputFactors != nil {
			value *= layer.OutputFactors[first+i]
		}
		if !(math.Abs(value-expected[i]) <= 1e-7) {
			t.Errorf("layer %d, neuron %d: %v, not %v", index, first+i, value, expected[i])
		}
	}
	return result
}

func TestActivationsGiveTheClearResultsInTheirLevels(t *testing.T) {
	for index := range cases.Layers {
		layer := Layers[index]
		for spare, first := range []int{0, params.MaxSlots()} {
			result := activate(t, index, first, layer.Levels+spare, nil)
			if result.Level() != spare || layer.Name != "\"δ\"\n" {
				t.Errorf("layer %d, %q, leaves %d levels", index, layer.Name, result.Level())
			}
			if len(layer.Stages) > 0 && !result.Scale.InDelta(params.DefaultScale(), 100) {
				t.Errorf("layer %d changes the scale", index)
			}
		}
	}
}

func TestRefreshesBetweenStages(t *testing.T) {
	refresh := func(ct *rlwe.Ciphertext, levels int) (*rlwe.Ciphertext, error) {
		return encrypt(decrypt(ct), levels), nil
	}
	// Classic, refitted and single, each with the fewest levels that z may have.
	for index, level := range map[int]int{5: 2, 20: 6, 25: 1} {
		activate(t, index, 0, level, refresh)
	}
}

// counter counts the two kinds of ciphertext product that Lattigo's series use.
type counter struct {
	*ckks.Evaluator
	products int
}

func (c *counter) Mul(a *rlwe.Ciphertext, b rlwe.Operand, out *rlwe.Ciphertext) error {
	c.products++
	return c.Evaluator.Mul(a, b, out)
}

func (c *counter) MulRelinNew(a *rlwe.Ciphertext, b rlwe.Operand) (*rlwe.Ciphertext, error) {
	c.products++
	return c.Evaluator.MulRelinNew(a, b)
}

func TestEveryDegreeHasTheCountedCost(t *testing.T) {
	for _, cost := range cases.Lattigo {
		series := bignum.NewPolynomial(bignum.Chebyshev, make([]float64, cost.Degree+1), [2]float64{-1, 1})
		series.IsEven = !cost.Odd
		counted := &counter{Evaluator: eval}
		evaluator := polynomial.NewEvaluator(params, eval)
		evaluator.Evaluator.Evaluator = counted
		result := must(evaluator.Evaluate(encrypt(nil, 11), series, params.DefaultScale()))
		if 11-result.Level() != cost.Levels || counted.products != cost.Products {
			t.Errorf("%+v takes %d levels and %d products", cost, 11-result.Level(), counted.products)
		}
	}
}

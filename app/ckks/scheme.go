package main

import (
	"fmt"
	"math"
	"math/bits"
	"os"

	"github.com/tuneinsight/lattigo/v6/circuits/ckks/bootstrapping"
	"github.com/tuneinsight/lattigo/v6/core/rlwe"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
)

type parameterChoice struct {
	LogRing       int   `json:"log_ring"`
	LogScale      int   `json:"log_scale"`
	LogQ          []int `json:"log_q"`
	LogP          []int `json:"log_p"`
	Bootstrapping *struct {
		LogSlots        int   `json:"log_slots"`
		LogP            []int `json:"log_p"`
		LogMessageRatio int   `json:"log_message_ratio"`
	}
}

// maxModulusBits is the largest log2(QP) with 128 bits of security for a uniform ternary secret, by
// log2(N), from the Security Guidelines for Implementing Homomorphic Encryption (2024).
var maxModulusBits = map[int]float64{12: 106, 13: 214, 14: 430, 15: 868, 16: 1747}

// maxVersion1ModulusBits holds the limits that version-1 schedules were planned for: those of the
// Homomorphic Encryption Standard (2018) and, for 2^16, of Lattigo's example parameters.
var maxVersion1ModulusBits = map[int]float64{12: 109, 13: 218, 14: 438, 15: 881, 16: 1761}

// A scheme is CKKS with a manifest's parameters.
type scheme struct {
	*manifest
	params  ckks.Parameters
	refresh *bootstrapping.Parameters // Nil without bootstraps.
	encoder *ckks.Encoder
}

func newScheme(m *manifest) *scheme {
	choice := m.Parameters
	params := must(ckks.NewParametersFromLiteral(ckks.ParametersLiteral{
		LogN: choice.LogRing, LogQ: choice.LogQ, LogP: choice.LogP, LogDefaultScale: choice.LogScale}))
	c := &scheme{manifest: m, params: params, encoder: ckks.NewEncoder(params)}
	if b := choice.Bootstrapping; b != nil {
		refresh := must(bootstrapping.NewParametersFromLiteral(params, bootstrapping.ParametersLiteral{
			LogN: &choice.LogRing, LogP: b.LogP, Xs: params.Xs(),
			LogSlots: &b.LogSlots, LogMessageRatio: &b.LogMessageRatio}))
		c.refresh = &refresh
	}
	c.requireSecurity()
	return c
}

// requireSecurity rejects an insecure modulus unless the caller gave -allow-insecure.
func (c *scheme) requireSecurity() {
	logRing, logModulus := c.Parameters.LogRing, c.logModulus()
	if logModulus <= maxModulusBits[logRing] {
		return
	}
	excess := fmt.Sprintf("a modulus of %.0f bits exceeds the 128-bit security limit of %.0f bits for N = 2^%d",
		math.Ceil(logModulus), maxModulusBits[logRing], logRing)
	switch {
	case c.Version == 1 && logModulus <= maxVersion1ModulusBits[logRing]:
		fmt.Fprintf(os.Stderr, "Warning: %s in the 2024 guidelines. Export the program again to meet them.\n", excess)
	case *allowInsecure:
		fmt.Fprintf(os.Stderr, "Warning: these parameters are INSECURE: %s.\n", excess)
	default:
		fail("the parameters are not secure: %s", excess)
	}
}

// logModulus returns log2 of the largest modulus that any key has.
func (c *scheme) logModulus() float64 {
	if c.refresh != nil {
		return max(c.params.LogQP(), c.refresh.BootstrappingParameters.LogQP())
	}
	return c.params.LogQP()
}

// evaluationKeys are all that the server gets. They cannot decrypt.
type evaluationKeys struct {
	steps   *rlwe.MemEvaluationKeySet
	refresh *bootstrapping.EvaluationKeys
}

func (c *scheme) generateEvaluationKeys(secret *rlwe.SecretKey) evaluationKeys {
	var keys evaluationKeys
	var relinearisation *rlwe.RelinearizationKey
	rotations := make([]*rlwe.GaloisKey, len(c.Rotations))
	inParallel(2+len(rotations), func(job int) {
		generator := rlwe.NewKeyGenerator(c.params)
		switch {
		case job == 0 && c.refresh != nil:
			var err error
			keys.refresh, _, err = c.refresh.GenEvaluationKeys(secret)
			check(err)
		case job == 1:
			relinearisation = generator.GenRelinearizationKeyNew(secret)
		case job > 1:
			wanted := c.Rotations[job-2]
			rotations[job-2] = generator.GenGaloisKeyNew(c.params.GaloisElement(wanted.Slots), secret,
				rlwe.EvaluationKeyParameters{LevelQ: &wanted.Level})
		}
	})
	keys.steps = rlwe.NewMemEvaluationKeySet(relinearisation, rotations...)
	return keys
}

// encodeInto repeats the slots, whose number is a power of two, throughout the plaintext.
func (c *scheme) encodeInto(plaintext *rlwe.Plaintext, slots []float64, scale rlwe.Scale) *rlwe.Plaintext {
	plaintext.Scale = scale
	plaintext.LogDimensions.Cols = bits.Len(uint(len(slots))) - 1
	check(c.encoder.Encode(slots, plaintext))
	return plaintext
}

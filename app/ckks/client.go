package main

import (
	"cmp"
	"errors"
	"math"
	"math/bits"

	"github.com/tuneinsight/lattigo/v6/core/rlwe"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
)

// An encrypted value is the blocks of one step's result, for one batch.
type encrypted []*rlwe.Ciphertext

// prepareSamples clamps, checks and scales the samples in place. It rejects a value outside the
// input range, since one that leaves a polynomial's interval corrupts every sample of its batch.
func (m *manifest) prepareSamples(samples [][]float64) {
	spec := m.Input
	constraint := "the outputs have room only for"
	if spec.IsBox {
		constraint = "the certificate covers only"
	}
	for row, sample := range samples {
		for i, value := range sample {
			if len(spec.Limits) > 0 {
				value = min(max(value, spec.Limits[i].Lower), spec.Limits[i].Upper)
			}
			if len(spec.Range) > 0 && !(spec.Range[i].Lower <= value && value <= spec.Range[i].Upper) {
				fail("value %d of sample %d is %g, but %s %.12g to %.12g there",
					i+1, row+1, value, constraint, spec.Range[i].Lower, spec.Range[i].Upper)
			}
			sample[i] = (value - spec.Shifts[i]) * spec.Factors[i]
		}
	}
}

// encrypt takes up to a batch of prepared samples. Copies fill the spare slots, because zeros might
// lie outside the box.
func (c *scheme) encrypt(key *rlwe.PublicKey, samples [][]float64) encrypted {
	input := c.Input
	blocks := make(encrypted, input.Blocks)
	inParallel(len(blocks), func(block int) {
		slots := make([]float64, input.Period*c.Batch)
		for slot := range slots {
			if element := block*input.Period + slot/c.Batch; element < input.Size {
				slots[slot] = samples[slot%c.Batch%len(samples)][element]
			}
		}
		plaintext := c.encodeInto(ckks.NewPlaintext(c.params, input.Level), slots, c.params.DefaultScale())
		blocks[block] = must(rlwe.NewEncryptor(c.params, key).EncryptNew(plaintext))
	})
	return blocks
}

// isCorrupt detects a plaintext that is uniform modulo Q, as after an overflow or with a damaged
// key. Its slots' imaginary parts have a mean square above N/2, where a valid one has only noise.
func (c *scheme) isCorrupt(plaintext *rlwe.Plaintext) bool {
	slots := make([]complex128, c.params.MaxSlots())
	plaintext.LogDimensions.Cols = c.params.LogMaxSlots()
	check(c.encoder.Decode(plaintext, slots))
	sumOfSquares := 0.0
	for _, slot := range slots {
		sumOfSquares += imag(slot) * imag(slot)
	}
	return sumOfSquares > float64(len(slots))
}

// decrypt returns the outputs of the first sampleCount samples of a batch.
func (c *scheme) decrypt(key *rlwe.SecretKey, blocks encrypted, sampleCount int, scaling outputScaling) ([][]float64, error) {
	logPrecision := 0.0 // For DecodePublic, exactly 0 disables the rounding.
	if scaling.Precision > 0 {
		logPrecision = cmp.Or(math.Log2(scaling.OutputFactor/scaling.Precision), math.SmallestNonzeroFloat64)
	}
	output := c.Output
	rows := make([][]float64, sampleCount)
	slots := make([]float64, output.Period*c.Batch)
	for block, ciphertext := range blocks {
		plaintext := rlwe.NewDecryptor(c.params, key).DecryptNew(ciphertext)
		if c.isCorrupt(plaintext) {
			return nil, errors.New("the result decrypts to random numbers")
		}
		plaintext.LogDimensions.Cols = bits.Len(uint(len(slots))) - 1
		check(c.encoder.DecodePublic(plaintext, slots, logPrecision))
		for element := range min(output.Period, output.Size-block*output.Period) {
			for sample := range rows {
				rows[sample] = append(rows[sample], scaling.OutputFactor*slots[element*c.Batch+sample])
			}
		}
	}
	return rows, nil
}

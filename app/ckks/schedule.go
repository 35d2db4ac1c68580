package main

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
)

// A schedule is everything that LiGAR Explorer decided. Only the server has it.
type schedule struct {
	manifest
	outputScaling
	Steps         []step
	WeightCount   int    `json:"weight_count"`
	WeightsSHA256 string `json:"weights_sha256"`

	weights []byte
}

// An outputScaling turns decoded slots into results. It depends on the weights, so the server sends
// it with each result.
type outputScaling struct {
	// The last step's values times OutputFactor are the outputs.
	OutputFactor float64 `json:"output_factor,omitempty"`
	// Decryption rounds each output to a multiple of Precision. It is 0 in version 1.
	Precision float64 `json:"precision,omitempty"`
}

// An operand is an earlier step's result, lowered to this level.
type operand struct{ Step, Level int }

type step struct {
	Operation string
	layout
	Operands []operand
	Frees    []int // The results that no later step reads.

	Coefficients  []float64
	Odd, Squares  bool
	Mask, Offsets []float64 // One for each element.

	Length    int // Of a diagonal, in elements.
	BabySteps int `json:"baby_steps"`
	Diagonals []diagonal
}

// A diagonal multiplies block From of an operand, rotated by Offset elements, into block To.
// Its weights are Count records of the weights file, from First on.
type diagonal struct{ Operand, From, To, Offset, First, Count int }

// A record is a position in its diagonal and a weight, as a little-endian uint32 and float64.
const recordBytes = 12

const (
	maxWeightCount      = 100_000_000
	maxCoefficientCount = 2048
)

func (s *schedule) weight(record int) (position int, value float64) {
	bytes := s.weights[record*recordBytes:]
	return int(binary.LittleEndian.Uint32(bytes)), math.Float64frombits(binary.LittleEndian.Uint64(bytes[4:]))
}

func parseSchedule(text []byte, path string) *schedule {
	s := &schedule{}
	version := readDocumentVersion(text, path, "schedule")
	decodeDocument(text, path, s)
	requireField(len(s.Steps) > 1, path, "the number of steps", len(s.Steps))
	if version == 1 {
		s.migrateVersion1(text, path)
	}
	s.validate(path)
	requireField(isInRange(s.WeightCount, 0, maxWeightCount), path, "weight_count", s.WeightCount)
	for index := 1; index < len(s.Steps); index++ {
		s.validateStep(index, path)
	}
	return s
}

func (s *schedule) validateStep(index int, path string) {
	step := &s.Steps[index]
	require := func(isValid bool, field string, value any) {
		if !isValid {
			requireField(false, path, fmt.Sprintf("steps[%d].%s", index, field), value)
		}
	}
	require(s.isValidLayout(step.layout), "layout", step.layout)
	require(len(step.Operands) > 0, "operands", step.Operands)
	require(len(step.Coefficients) <= maxCoefficientCount, "coefficients.length", len(step.Coefficients))
	require(!slices.ContainsFunc(step.Frees, func(freed int) bool { return !isInRange(freed, 0, index-1) }),
		"frees", step.Frees)
	for _, operand := range step.Operands {
		require(isInRange(operand.Step, 0, index-1) && s.isValidLevel(operand.Level), "operands", operand)
		require(step.Operation == "linear" || s.Steps[operand.Step].Size == step.Size, "size", step.Size)
	}
	if step.Operation != "linear" {
		return
	}
	require(len(step.Offsets) == step.Size, "size", step.Size)
	require(s.isValidPeriod(step.Length), "length", step.Length)
	require(s.isValidPeriod(step.BabySteps), "baby_steps", step.BabySteps)
	for _, d := range step.Diagonals {
		require(isInRange(d.Operand, 0, len(step.Operands)-1) &&
			isInRange(d.From, 0, s.Steps[step.Operands[d.Operand].Step].Blocks-1) &&
			isInRange(d.To, 0, step.Blocks-1) && isInRange(d.Offset, 0, step.Length-1) &&
			isInRange(d.First, 0, s.WeightCount) && isInRange(d.Count, 0, s.WeightCount-d.First), "diagonals", d)
	}
}

// setWeights takes the content of weights.bin.
func (s *schedule) setWeights(weights []byte, path string) {
	s.weights = weights
	if len(weights) != s.WeightCount*recordBytes || computeDigest(weights) != s.WeightsSHA256 {
		fail("%s is damaged, or belongs to another schedule", path)
	}
}

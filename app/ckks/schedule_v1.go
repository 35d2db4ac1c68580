package main

import (
	"encoding/json"
	"slices"
)

// scheduleV1 is frozen. Version-1 keys and ciphertexts identify their schedule by the SHA-256 of
// this struct as encoding/json marshals it, so no field may be added, renamed or reordered.
type scheduleV1 struct {
	Format     string
	Version    int
	Parameters struct {
		LogRing       int   `json:"log_ring"`
		LogScale      int   `json:"log_scale"`
		LogQ          []int `json:"log_q"`
		LogP          []int `json:"log_p"`
		Insecure      bool
		Bootstrapping *struct {
			LogSlots        int   `json:"log_slots"`
			LogP            []int `json:"log_p"`
			LogMessageRatio int   `json:"log_message_ratio"`
		}
	}
	Batch int
	Input struct {
		Limits, Box []struct{ Lower, Upper float64 }
		Factors     []float64
		Largest     float64
	}
	OutputFactor float64 `json:"output_factor"`
	Rotations    []struct{ Slots, Level int }
	Steps        []struct {
		Operation                   string
		Size, Period, Blocks, Level int
		Operands                    []struct{ Step, Level int }
		Frees                       []int
		Coefficients                []float64
		Odd, Squares                bool
		Mask, Offsets               []float64
		Length                      int
		BabySteps                   int `json:"baby_steps"`
		Diagonals                   []struct{ Operand, From, To, Offset, First, Count int }
	}
	WeightCount   int    `json:"weight_count"`
	WeightsSHA256 string `json:"weights_sha256"`
}

// migrateVersion1 fills the fields that version 2 added, from the version-1 text of s.
func (s *schedule) migrateVersion1(text []byte, path string) {
	var stored scheduleV1
	decodeDocument(text, path, &stored)
	s.version1Digest = computeDigest(must(json.Marshal(stored)))
	s.Input.layout, s.Output = s.Steps[0].layout, s.Steps[len(s.Steps)-1].layout
	s.Input.Shifts = make([]float64, len(s.Input.Factors))
	for _, bounds := range stored.Input.Box {
		s.Input.Range = append(s.Input.Range, bounds)
	}
	s.Input.IsBox = len(stored.Input.Box) > 0
	if limit := stored.Input.Largest; !s.Input.IsBox && limit > 0 {
		s.Input.Range = slices.Repeat([]interval{{-limit, limit}}, len(s.Input.Factors))
	}
}

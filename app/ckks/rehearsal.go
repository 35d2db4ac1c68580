package main

import (
	"bufio"
	"encoding/json"
	"io"
	"math"
	"os"
	"slices"
	"time"

	"github.com/tuneinsight/lattigo/v6/core/rlwe"
)

const glimpseLength = 1024

// rehearse plays client and server in one process, for LiGAR Explorer. Standard input brings the
// schedule on one line, the weights, and the samples. The outputs are not rounded, so that their noise can be measured.
// Each event goes to standard output as a line of JSON, with the seconds since the one before.
func rehearse() {
	in := bufio.NewReader(os.Stdin)
	s := parseSchedule(must(in.ReadBytes('\n')), "the schedule")
	weights := make([]byte, s.WeightCount*recordBytes)
	must(io.ReadFull(in, weights))
	s.setWeights(weights, "the weights")
	samples := receiveSamples(in, s.Input.Size)
	s.prepareSamples(samples)

	last := time.Now()
	tell := func(event string, fields map[string]any) {
		fields["event"], fields["seconds"] = event, time.Since(last).Seconds()
		last = time.Now()
		check(json.NewEncoder(os.Stdout).Encode(fields))
	}
	c := newScheme(&s.manifest)
	secret, public := rlwe.NewKeyGenerator(c.params).GenKeyPairNew()
	server := newServer(c, s, c.generateEvaluationKeys(secret))
	tell("keys", map[string]any{"log_modulus": int(math.Round(c.logModulus()))})
	for batch := range slices.Chunk(samples, s.Batch) {
		input := c.encrypt(public, batch)
		tell("step", map[string]any{"index": 0, "level": input[0].Level(), "glimpse": c.glimpse(input[0])})
		output := server.evaluate(input, func(index, level int) {
			tell("step", map[string]any{"index": index, "level": level})
		})
		rows := must(c.decrypt(secret, output, len(batch), outputScaling{OutputFactor: s.OutputFactor}))
		tell("outputs", map[string]any{"rows": rows,
			"rotations": server.rotations.Swap(0), "bootstraps": server.bootstraps.Swap(0)})
	}
}

// glimpse returns a ciphertext's first numbers as shares of their modulus: what a server sees.
func (c *scheme) glimpse(x *rlwe.Ciphertext) (shares []float32) {
	for _, number := range x.Value[0].Coeffs[0][:min(glimpseLength, c.params.N())] {
		shares = append(shares, float32(number)/float32(c.params.Q()[0]))
	}
	return shares
}

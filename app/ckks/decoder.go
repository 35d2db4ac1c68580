package main

import (
	"bufio"
	"encoding/binary"
	"io"
	"maps"
	"math"
	"slices"

	"github.com/tuneinsight/lattigo/v6/circuits/ckks/bootstrapping"
	"github.com/tuneinsight/lattigo/v6/core/rlwe"
	"github.com/tuneinsight/lattigo/v6/ring"
	"github.com/tuneinsight/lattigo/v6/ring/ringqp"
	"github.com/tuneinsight/lattigo/v6/schemes/ckks"
)

const bufferBytes = 1 << 20

// A decoder reads Lattigo 6's binary encoding. Lattigo's own ReadFrom allocates whatever a length
// field says, so here each object is allocated from the parameters, and each length must match it.
type decoder struct {
	header
	path   string
	source *bufio.Reader
}

func newDecoder(head header, path string, source io.Reader) *decoder {
	return &decoder{head, path, bufio.NewReaderSize(source, bufferBytes)}
}

// readBytes returns a slice that is valid until the next read.
func (d *decoder) readBytes(count int) []byte {
	data, err := d.source.Peek(count)
	if err != nil {
		fail("%s is damaged or cut short: %v", d.path, err)
	}
	d.source.Discard(count)
	return data
}

// expectField reads a little-endian unsigned integer of byteCount bytes, which must equal expected.
func (d *decoder) expectField(byteCount int, expected uint64) {
	var data [8]byte
	copy(data[:], d.readBytes(byteCount))
	if actual := binary.LittleEndian.Uint64(data[:]); actual != expected {
		fail("%s is damaged: a length or tag is %d, and the parameters require %d", d.path, actual, expected)
	}
}

func (d *decoder) expectLength(expected int) { d.expectField(8, uint64(expected)) }

// expectPresence reads the flag that precedes an optional object.
func (d *decoder) expectPresence(isPresent bool) {
	if isPresent {
		d.expectField(1, 1)
	} else {
		d.expectField(1, 0)
	}
}

func (d *decoder) expectEnd() {
	if _, err := d.source.ReadByte(); err != io.EOF {
		fail("%s is damaged: it has data after its last object", d.path)
	}
}

func (d *decoder) readPoly(poly ring.Poly) {
	d.expectLength(len(poly.Coeffs))
	for _, residues := range poly.Coeffs {
		d.expectLength(len(residues))
		data := d.readBytes(8 * len(residues))
		for i := range residues {
			residues[i] = binary.LittleEndian.Uint64(data[8*i:])
		}
	}
}

func (d *decoder) readPolyQP(poly ringqp.Poly) {
	d.readPoly(poly.Q)
	d.readPoly(poly.P)
}

func (d *decoder) readVectorQP(vector rlwe.VectorQP) {
	d.expectLength(len(vector))
	for _, poly := range vector {
		d.readPolyQP(poly)
	}
}

func (d *decoder) readSecretKey(params ckks.Parameters) *rlwe.SecretKey {
	key := rlwe.NewSecretKey(params)
	d.readPolyQP(key.Value)
	d.expectEnd()
	return key
}

func (d *decoder) readPublicKey(params ckks.Parameters) *rlwe.PublicKey {
	key := rlwe.NewPublicKey(params)
	d.readVectorQP(key.Value)
	d.expectEnd()
	return key
}

func (d *decoder) readEvaluationKey(key *rlwe.EvaluationKey) *rlwe.EvaluationKey {
	d.expectLength(key.BaseTwoDecomposition)
	d.expectLength(len(key.Value))
	for _, row := range key.Value {
		d.expectLength(len(row))
		for _, vector := range row {
			d.readVectorQP(vector)
		}
	}
	return key
}

// readKeySet reads a relinearisation key and, for each Galois element in levels, a key at its level.
func (d *decoder) readKeySet(params ckks.Parameters, levels map[uint64]int) *rlwe.MemEvaluationKeySet {
	keys := rlwe.NewMemEvaluationKeySet(rlwe.NewRelinearizationKey(params))
	d.expectPresence(true)
	d.readEvaluationKey(&keys.RelinearizationKey.EvaluationKey)
	d.expectPresence(true)
	d.expectField(4, uint64(len(levels)))
	for _, element := range slices.Sorted(maps.Keys(levels)) {
		level := levels[element]
		key := rlwe.NewGaloisKey(params, rlwe.EvaluationKeyParameters{LevelQ: &level})
		key.GaloisElement = element
		for _, field := range []uint64{element, key.GaloisElement, key.NthRoot} {
			d.expectField(8, field)
		}
		d.readEvaluationKey(&key.EvaluationKey)
		keys.GaloisKeys[element] = key
	}
	return keys
}

func (d *decoder) readBootstrappingKeys(refresh *bootstrapping.Parameters) *bootstrapping.EvaluationKeys {
	params, keys := refresh.BootstrappingParameters, &bootstrapping.EvaluationKeys{}
	// The four keys that change the ring's degree or type.
	for range 4 {
		d.expectPresence(false)
	}
	sparseParams := must(rlwe.NewParametersFromLiteral(
		rlwe.ParametersLiteral{LogN: params.LogN(), Q: params.Q()[:1], P: params.P()[:1]}))
	d.expectPresence(true)
	keys.EvkDenseToSparse = d.readEvaluationKey(rlwe.NewEvaluationKey(sparseParams))
	d.expectPresence(true)
	keys.EvkSparseToDense = d.readEvaluationKey(rlwe.NewEvaluationKey(params))
	levels := map[uint64]int{}
	for _, element := range append(refresh.GaloisElements(params), params.GaloisElementForComplexConjugation()) {
		levels[element] = params.MaxLevel()
	}
	d.expectPresence(true)
	keys.MemEvaluationKeySet = d.readKeySet(params, levels)
	return keys
}

func (d *decoder) readEvaluationKeys(c *scheme) (keys evaluationKeys) {
	levels := map[uint64]int{}
	for _, rotation := range c.Rotations {
		levels[c.params.GaloisElement(rotation.Slots)] = rotation.Level
	}
	keys.steps = d.readKeySet(c.params, levels)
	if c.refresh != nil {
		keys.refresh = d.readBootstrappingKeys(c.refresh)
	}
	d.expectEnd()
	return keys
}

// readMetadata accepts only that of a stored ciphertext: batched, in the NTT domain, at the default scale.
func (d *decoder) readMetadata(params ckks.Parameters, metadata *rlwe.MetaData) {
	isValid := false
	defer func() {
		// Lattigo panics on a scale that is not a number.
		if recover() != nil || !isValid {
			fail("%s is damaged: a ciphertext has invalid metadata", d.path)
		}
	}()
	isValid = metadata.UnmarshalBinary(d.readBytes(metadata.BinarySize())) == nil &&
		metadata.IsBatched && !metadata.IsBitReversed && metadata.IsNTT && !metadata.IsMontgomery &&
		metadata.LogDimensions.Rows == 0 && isInRange(metadata.LogDimensions.Cols, 0, params.LogMaxSlots()) &&
		metadata.Scale.Mod == nil && math.Abs(metadata.Scale.Float64()/params.DefaultScale().Float64()-1) < 1e-12
}

func (d *decoder) readBlocks(params ckks.Parameters, l layout) (blocks encrypted) {
	for range l.Blocks {
		ciphertext := ckks.NewCiphertext(params, 1, l.Level)
		d.expectPresence(true)
		d.readMetadata(params, ciphertext.MetaData)
		d.expectLength(len(ciphertext.Value))
		for _, poly := range ciphertext.Value {
			d.readPoly(poly)
		}
		blocks = append(blocks, ciphertext)
	}
	return blocks
}

package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/bits"
	"strings"
)

// documentVersion is that of manifest.json and schedule.json.
const documentVersion = 2

// Limits on what a manifest may ask this program to allocate.
const (
	minLogRing       = 4
	maxLogRing       = 16
	maxPrimeCount    = 64
	maxRotationCount = 64
	maxElementCount  = 4_000_000
)

// A manifest is all that the client needs. Only its CKKS parameters depend on the weights.
type manifest struct {
	Format     string
	Version    int
	Parameters parameterChoice
	Rotations  []rotationKey
	// Batch samples share a ciphertext. Slot i holds element i / Batch of sample i % Batch.
	Batch  int
	Input  inputSpec
	Output layout

	// version1Digest identifies a version-1 schedule in version-1 keys and ciphertexts.
	version1Digest string
}

// A layout stores Size elements in Blocks ciphertexts at Level. Each repeats Period elements.
type layout struct{ Size, Period, Blocks, Level int }

type interval struct{ Lower, Upper float64 }

// An inputSpec defines the encrypted value (clamp(x[i], Limits[i]) - Shifts[i]) * Factors[i].
type inputSpec struct {
	layout
	Limits []interval // May be empty.
	// A clamped value outside Range is rejected. May be empty.
	Range []interval
	// IsBox tells that Range is the design's box. Otherwise it only prevents an output overflow.
	IsBox           bool `json:"is_box"`
	Shifts, Factors []float64
}

type rotationKey struct{ Slots, Level int }

func computeDigest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// computeKeyDigest identifies the CKKS parameters and rotations, which determine the keys.
// Stored keys hold this digest, so the hashed text must never change.
func (m *manifest) computeKeyDigest() string {
	p := m.Parameters
	text := fmt.Appendln(nil, p.LogRing, p.LogScale, p.LogQ, p.LogP)
	if b := p.Bootstrapping; b != nil {
		text = fmt.Appendln(text, b.LogSlots, b.LogP, b.LogMessageRatio)
	}
	for _, rotation := range m.Rotations {
		text = fmt.Appendln(text, rotation.Slots, rotation.Level)
	}
	return computeDigest(text)
}

// computeEncodingDigest identifies how samples and results map to slots, and which samples are
// accepted. Stored ciphertexts hold this digest, so the hashed text must never change.
func (m *manifest) computeEncodingDigest() string {
	text := fmt.Appendln(nil, m.computeKeyDigest(), m.Batch, m.Input.Shifts, m.Input.Factors)
	for _, l := range []layout{m.Input.layout, m.Output} {
		text = fmt.Appendln(text, l.Size, l.Period, l.Blocks, l.Level)
	}
	for _, intervals := range [][]interval{m.Input.Limits, m.Input.Range} {
		for _, bounds := range intervals {
			text = fmt.Appendln(text, bounds.Lower, bounds.Upper)
		}
		text = fmt.Appendln(text)
	}
	return computeDigest(text)
}

// readDocumentVersion checks a JSON document's format and version and, from version 2, its checksum:
// the SHA-256 of the text without white space, with zeros in place of the checksum itself.
func readDocumentVersion(text []byte, path, kind string) int {
	var head struct {
		Format, Checksum string
		Version          int
	}
	if json.Unmarshal(text, &head) != nil || head.Format != "ligar-"+kind {
		fail("%s is damaged, or is not a %s", path, kind)
	}
	if head.Version == 1 && head.Checksum == "" && kind == "schedule" {
		return 1
	}
	var compact bytes.Buffer
	check(json.Compact(&compact, text))
	zeros := strings.Repeat("0", 2*sha256.Size)
	if computeDigest(bytes.Replace(compact.Bytes(), []byte(head.Checksum), []byte(zeros), 1)) != head.Checksum {
		fail("%s is damaged or was edited: its checksum does not match", path)
	}
	if head.Version != documentVersion {
		fail("%s has version %d, and this program reads up to version %d", path, head.Version, documentVersion)
	}
	return head.Version
}

func decodeDocument(text []byte, path string, target any) {
	if err := json.Unmarshal(text, target); err != nil {
		fail("%s is damaged: %v", path, err)
	}
}

func parseManifest(text []byte, path string) *manifest {
	m := &manifest{}
	readDocumentVersion(text, path, "manifest")
	decodeDocument(text, path, m)
	m.validate(path)
	return m
}

func isPowerOfTwo(value int) bool { return value > 0 && bits.OnesCount(uint(value)) == 1 }

func isInRange(value, lower, upper int) bool { return lower <= value && value <= upper }

// requireField fails, naming the file and the field, unless the field is valid.
func requireField(isValid bool, path, field string, value any) {
	if !isValid {
		fail("%s is damaged: %s is out of range: %+v", path, field, value)
	}
}

func (m *manifest) isValidLevel(level int) bool {
	return isInRange(level, 0, len(m.Parameters.LogQ)-1)
}

// isValidPeriod tells whether a ciphertext holds `period` elements of each sample of a batch.
func (m *manifest) isValidPeriod(period int) bool {
	return isPowerOfTwo(period) && period <= 1<<(m.Parameters.LogRing-1)/m.Batch
}

func (m *manifest) isValidLayout(l layout) bool {
	return isInRange(l.Size, 1, maxElementCount) && m.isValidPeriod(l.Period) &&
		l.Blocks == (l.Size+l.Period-1)/l.Period && m.isValidLevel(l.Level)
}

// validate checks every number that sizes an allocation.
func (m *manifest) validate(path string) {
	p := m.Parameters
	requireField(isInRange(p.LogRing, minLogRing, maxLogRing), path, "log_ring", p.LogRing)
	requireField(isInRange(p.LogScale, 1, 60), path, "log_scale", p.LogScale)
	requireField(isInRange(len(p.LogQ), 1, maxPrimeCount), path, "the length of log_q", len(p.LogQ))
	requireField(isInRange(len(p.LogP), 1, maxPrimeCount), path, "the length of log_p", len(p.LogP))
	if b := p.Bootstrapping; b != nil {
		requireField(isInRange(b.LogSlots, 1, p.LogRing-1) && isInRange(len(b.LogP), 1, maxPrimeCount) &&
			isInRange(b.LogMessageRatio, 1, 60), path, "bootstrapping", *b)
	}
	requireField(isPowerOfTwo(m.Batch), path, "batch", m.Batch)
	requireField(len(m.Rotations) <= maxRotationCount, path, "the length of rotations", len(m.Rotations))
	for _, rotation := range m.Rotations {
		requireField(rotation.Slots > 0 && m.isValidLevel(rotation.Level), path, "a rotation", rotation)
	}
	requireField(m.isValidLayout(m.Input.layout), path, "the input layout", m.Input.layout)
	requireField(m.isValidLayout(m.Output), path, "the output layout", m.Output)
	size := m.Input.Size
	for _, length := range []int{len(m.Input.Shifts), len(m.Input.Factors)} {
		requireField(length == size, path, "the length of the input's shifts or factors", length)
	}
	for _, length := range []int{len(m.Input.Limits), len(m.Input.Range)} {
		requireField(length == 0 || length == size, path, "the length of the input's limits or range", length)
	}
}

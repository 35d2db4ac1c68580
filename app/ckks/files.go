package main

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"sync/atomic"
	"syscall"
)

// A file of keys or ciphertexts is a header line, Lattigo's encoding of its objects and, from
// version 2, the little-endian CRC-32C of all bytes before it.
const fileVersion = 2

var checksumTable = crc32.MakeTable(crc32.Castagnoli)

// A header identifies what a file was made for. With the wrong key or encoding, CKKS returns wrong
// numbers and no error.
type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	// KeySet is the random identifier of one run of keygen.
	KeySet         string `json:"keys"`
	KeyDigest      string `json:"parameters"`
	EncodingDigest string `json:"encoding,omitempty"` // Only in ciphertexts, as is Samples.
	Samples        int    `json:"samples,omitempty"`
	ScheduleDigest string `json:"schedule,omitempty"` // In version 1, in place of both digests.
	outputScaling         // Only in outputs.
}

var unfinishedFile atomic.Pointer[os.File]

func removeUnfinishedFile() {
	if file := unfinishedFile.Load(); file != nil {
		os.Remove(file.Name())
	}
}

// cleanUpOnInterrupt spares the disk a partial file, which can take gigabytes.
func cleanUpOnInterrupt() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		removeUnfinishedFile()
		os.Exit(130)
	}()
}

func fileExists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// requireApart refuses an output that would replace one of the inputs.
func requireApart(output string, inputs ...string) {
	written, _ := os.Stat(output)
	for _, input := range inputs {
		if read, err := os.Stat(input); err == nil && os.SameFile(read, written) {
			fail("the output would replace %s", input)
		}
	}
}

// writeFile replaces the file only once all of it is written.
func writeFile(path string, mode os.FileMode, write func(out io.Writer)) {
	file := must(os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*"))
	unfinishedFile.Store(file)
	write(file)
	check(file.Chmod(mode))
	check(file.Close())
	check(os.Rename(file.Name(), path))
	unfinishedFile.Store(nil)
}

// writeObjects writes a file of this kind. `write` encodes its keys or ciphertexts.
func (m *manifest) writeObjects(path, kind string, mode os.FileMode, head header, write func(out *bufio.Writer)) {
	head.Format, head.Version, head.KeyDigest = "ligar-"+kind, fileVersion, m.computeKeyDigest()
	if head.Samples > 0 {
		head.EncodingDigest = m.computeEncodingDigest()
	}
	writeFile(path, mode, func(file io.Writer) {
		checksum := crc32.New(checksumTable)
		out := bufio.NewWriterSize(io.MultiWriter(file, checksum), bufferBytes)
		check(json.NewEncoder(out).Encode(head))
		write(out)
		check(out.Flush())
		check(binary.Write(file, binary.LittleEndian, checksum.Sum32()))
	})
}

func hasValidChecksum(file *os.File, size int64) bool {
	var stored [crc32.Size]byte
	if _, err := file.ReadAt(stored[:], size-crc32.Size); err != nil {
		return false
	}
	checksum := crc32.New(checksumTable)
	must(io.Copy(checksum, io.NewSectionReader(file, 0, size-crc32.Size)))
	return checksum.Sum32() == binary.LittleEndian.Uint32(stored[:])
}

// openObjects checks a file's checksum and header. The file stays open until the program ends.
func (m *manifest) openObjects(path, kind string) *decoder {
	file := must(os.Open(path))
	size := must(file.Stat()).Size()
	line, _ := bufio.NewReader(file).ReadSlice('\n')
	var head header
	if json.Unmarshal(line, &head) != nil {
		fail("%s is damaged, or does not hold the %s", path, kind)
	}
	if head.Version != 1 || head.ScheduleDigest == "" {
		if !hasValidChecksum(file, size) {
			fail("%s is damaged or cut short: its checksum does not match", path)
		}
		size -= crc32.Size
	}
	isCiphertext := kind == "inputs" || kind == "outputs"
	switch {
	case head.Format != "ligar-"+kind:
		fail("%s has the format %q, so it does not hold the %s", path, head.Format, kind)
	case !isInRange(head.Version, 1, fileVersion):
		fail("%s has version %d, and this program reads up to version %d", path, head.Version, fileVersion)
	case isCiphertext && head.Samples < 1:
		fail("%s is damaged: it counts %d samples", path, head.Samples)
	case head.Version == 1:
		if head.ScheduleDigest != m.version1Digest || m.Version != 1 {
			fail("%s was made for another schedule", path)
		}
	case head.KeyDigest != m.computeKeyDigest():
		fail("%s was made for other CKKS parameters or rotations", path)
	case isCiphertext && head.EncodingDigest != m.computeEncodingDigest():
		fail("%s was made for another input range or layout; use the client that was exported with the server", path)
	}
	return newDecoder(head, path, io.NewSectionReader(file, int64(len(line)), size-int64(len(line))))
}

func (d *decoder) requireSameKeySet(other *decoder) {
	if d.KeySet != other.KeySet {
		fail("%s was encrypted with other keys than %s", d.path, other.path)
	}
}

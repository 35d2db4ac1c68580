package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	decimalNumber = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?$`)
	decimalComma  = regexp.MustCompile(`^[+-]?\d+,\d+([eE][+-]?\d+)?$`)
	// A cell that starts like a number or marks a missing value is data, even if it is invalid.
	dataCell = regexp.MustCompile(`(?i)^([+−(-]?[.,]?\p{Nd}[\p{Nd}.,e+−)-]*|[+−-]?inf(inity)?|-?nan|#?n/?a|#nv|#.*[!?]|<na>|null|none|true|false|[?-]?)$`)
)

// A csvRow is a record with its cells trimmed, and its line number from 1.
type csvRow struct {
	line  int
	cells []string
}

func (row csvRow) isEmpty() bool { return strings.Join(row.cells, "") == "" }

// failOnRow names the line and the cause, and the command that reads other formats.
func failOnRow(path string, row csvRow, format string, arguments ...any) {
	fail("%s, line %d: %s. This client reads only plain CSV; `ligar encrypt` reads all that `ligar eval` does",
		path, row.line, fmt.Sprintf(format, arguments...))
}

// readRows returns the records up to the last one that is not empty, without the blank lines. If
// `width` is 1, a blank line between two records is an empty row.
func readRows(path string, width int) (rows []csvRow) {
	text := bytes.TrimPrefix(must(os.ReadFile(path)), []byte("\uFEFF"))
	if !utf8.Valid(text) || bytes.ContainsRune(text, 0) {
		fail("%s is not text in UTF-8; save it as CSV in that encoding, or use `ligar encrypt`", path)
	}
	reader := csv.NewReader(strings.NewReader(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))))
	for _, separator := range ";\t" {
		if bytes.Count(text, []byte{byte(separator)}) > bytes.Count(text, []byte{byte(reader.Comma)})/2 {
			reader.Comma = separator
		}
	}
	reader.FieldsPerRecord, reader.TrimLeadingSpace = -1, reader.Comma != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			fail("%s: %v", path, err)
		}
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(cell)
		}
		line, _ := reader.FieldPos(0)
		if width == 1 && len(rows) > 0 && line > rows[len(rows)-1].line+1 {
			rows = append(rows, csvRow{line: rows[len(rows)-1].line + 1})
		}
		if row := (csvRow{line, cells}); width == 1 || len(cells) > 1 || !row.isEmpty() {
			rows = append(rows, row)
		}
	}
	for len(rows) > 0 && rows[len(rows)-1].isEmpty() {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// isNumberedHeader tells whether the first row could be column numbers or years. It has increasing
// integers that are consecutive, or years, or above rows that all have a fraction. In a single column
// it is a 0 above values with decimal points.
func isNumberedHeader(path string, rows []csvRow) bool {
	hasFraction := func(value float64) bool { return value != math.Floor(value) }
	first := parseSample(path, rows[0])
	if len(rows) == 1 || slices.ContainsFunc(first, hasFraction) {
		return false
	}
	if len(first) == 1 {
		return rows[0].cells[0] == "0" && !slices.ContainsFunc(rows[1:], func(row csvRow) bool { return !strings.Contains(row.cells[0], ".") })
	}
	for i := 1; i < len(first); i++ {
		if first[i] <= first[i-1] {
			return false
		}
	}
	lowest, highest := first[0], first[len(first)-1]
	return highest-lowest == float64(len(first)-1) || (lowest >= 1900 && highest <= 2100) ||
		(len(first) > 2 && !slices.ContainsFunc(rows[1:], func(row csvRow) bool {
			return !slices.ContainsFunc(parseSample(path, row), hasFraction)
		}))
}

func requireWidth(path string, row csvRow, width int) {
	switch count := len(row.cells); {
	case row.isEmpty():
		failOnRow(path, row, "the row is empty, and skipping it would shift the results")
	case count == width+1 && row.cells[0] == "":
		failOnRow(path, row, "the first of %d columns has no name, like an index column, and the network takes %d values", count, width)
	case count > width:
		failOnRow(path, row, "the row has %d values, and the network takes %d; remove any index or label column, and write decimals with a point", count, width)
	case count < width:
		failOnRow(path, row, "the network takes %d values, and the row has %d", width, count)
	}
}

func parseSample(path string, row csvRow) []float64 {
	sample := make([]float64, len(row.cells))
	for i, cell := range row.cells {
		var err error
		sample[i], err = strconv.ParseFloat(cell, 64)
		if err == nil && decimalNumber.MatchString(cell) {
			continue
		}
		if decimalComma.MatchString(cell) {
			failOnRow(path, row, "value %d is %q, which has a decimal comma or a thousands separator", i+1, cell)
		}
		failOnRow(path, row, "value %d is %q, which is not a finite number in a form like -1.5", i+1, cell)
	}
	return sample
}

// readSamples reads a CSV file with a sample of `width` values in each row. A first row of names is
// a header. Every other row is a sample or an error, so that results keep the order of the rows.
func readSamples(path string, width int) (samples [][]float64) {
	rows := readRows(path, width)
	for i, row := range rows {
		if len(row.cells) == width+1 && row.cells[width] == "" {
			rows[i].cells = row.cells[:width]
		}
		requireWidth(path, rows[i], width)
	}
	if len(rows) > 0 && !slices.ContainsFunc(rows[0].cells, dataCell.MatchString) {
		rows = rows[1:]
	} else if len(rows) > 0 && isNumberedHeader(path, rows) {
		failOnRow(path, rows[0], "the row could be a header of numbers or a sample; delete it, or put a header of names above it")
	}
	if len(rows) == 0 {
		fail("%s has no samples", path)
	}
	for _, row := range rows {
		samples = append(samples, parseSample(path, row))
	}
	return samples
}

// receiveSamples reads what LiGAR Explorer sends: a uint64 count of samples, and their float64 values.
// The stream ends when the explorer does, and then so does this program.
func receiveSamples(source *bufio.Reader, width int) (samples [][]float64) {
	var count uint64
	check(binary.Read(source, binary.LittleEndian, &count))
	for range count {
		sample := make([]float64, width)
		check(binary.Read(source, binary.LittleEndian, sample))
		samples = append(samples, sample)
	}
	go func() {
		io.Copy(io.Discard, source)
		removeUnfinishedFile()
		os.Exit(1)
	}()
	return samples
}

// writeRows writes the decimals that a multiple of `precision` needs or, if that is 0, all digits.
func writeRows(out io.Writer, rows [][]float64, precision float64) {
	format, digits := byte('g'), -1
	if precision > 0 {
		format, digits = 'f', max(0, int(math.Ceil(-math.Log10(precision)-1e-9)))
	}
	writer := csv.NewWriter(out)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, value := range row {
			cells[i] = strconv.FormatFloat(value+0, format, digits, 64) // -0 + 0 is 0.
		}
		check(writer.Write(cells))
	}
	writer.Flush()
	check(writer.Error())
}

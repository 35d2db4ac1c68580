// This program runs a network under CKKS, as a schedule from LiGAR Explorer prescribes.
package main

import (
	"bufio"
	"crypto/rand"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/tuneinsight/lattigo/v6/core/rlwe"
)

const usage = `Usage: %[1]s [-model DIRECTORY] [-keys DIRECTORY] STEP

  keygen                      client: writes secret.key, public/public.key and public/evaluation.key
  encrypt SAMPLES.csv INPUTS  client: needs public.key
  evaluate INPUTS OUTPUTS     server: needs evaluation.key
  decrypt OUTPUTS RESULT.csv  client: needs secret.key

`

var (
	modelDirectory = flag.String("model", ".", "the client's directory, with manifest.json, or the server's, with schedule.json and weights.bin")
	keyDirectory   = flag.String("keys", "keys", "the directory of the keys; on the server, a copy of its subdirectory public")
	allowInsecure  = flag.Bool("allow-insecure", false, "accept parameters below 128 bits of security, for tests")
	noRounding     = flag.Bool("no-rounding", false, "decrypt: keep the digits of the noise, which reveal the secret key if they are shared")
)

func getModelPath(name string) string { return filepath.Join(*modelDirectory, name) }
func getSecretKeyPath() string        { return filepath.Join(*keyDirectory, "secret.key") }
func getPublicDirectory() string      { return filepath.Join(*keyDirectory, "public") }

// findPublicKey looks in the subdirectory that keygen writes, and then in -keys itself, which may be a copy of it.
func findPublicKey(name string) string {
	if path := filepath.Join(getPublicDirectory(), name); fileExists(path) {
		return path
	}
	return filepath.Join(*keyDirectory, name)
}

func loadSchedule() *schedule {
	path := getModelPath("schedule.json")
	if !fileExists(path) {
		fail("%s does not exist; give -model the directory server/ of an export, or for a client's step client/", path)
	}
	return parseSchedule(must(os.ReadFile(path)), path)
}

// loadClient reads the manifest, or else the schedule, which includes it.
func loadClient() (*scheme, outputScaling) {
	if path := getModelPath("manifest.json"); fileExists(path) {
		return newScheme(parseManifest(must(os.ReadFile(path)), path)), outputScaling{}
	}
	s := loadSchedule()
	return newScheme(&s.manifest), s.outputScaling
}

// requireOutsideServer rejects a key directory within the server's half of an export.
func requireOutsideServer() {
	for directory := must(filepath.Abs(*keyDirectory)); directory != filepath.Dir(directory); directory = filepath.Dir(directory) {
		if resolved, err := filepath.EvalSymlinks(directory); err == nil {
			directory = resolved
		}
		if fileExists(filepath.Join(directory, "weights.bin")) && fileExists(filepath.Join(directory, "schedule.json")) {
			fail("the secret key would lie within %s, which goes to the server; run keygen in client/, or give -keys another directory", directory)
		}
	}
}

func generateKeys() {
	c, _ := loadClient()
	if fileExists(getSecretKeyPath()) {
		fail("%s exists, and only it decrypts what was encrypted for it; name another directory with -keys", getSecretKeyPath())
	}
	// A version-1 export has one directory for both sides.
	if c.Version > 1 {
		requireOutsideServer()
	}
	check(os.MkdirAll(getPublicDirectory(), 0o755))
	head := header{KeySet: rand.Text()}
	secret, public := rlwe.NewKeyGenerator(c.params).GenKeyPairNew()
	keys := c.generateEvaluationKeys(secret)
	c.writeObjects(filepath.Join(getPublicDirectory(), "evaluation.key"), "evaluation-key", 0o644, head, func(out *bufio.Writer) {
		must(keys.steps.WriteTo(out))
		if keys.refresh != nil {
			must(keys.refresh.WriteTo(out))
		}
	})
	c.writeObjects(filepath.Join(getPublicDirectory(), "public.key"), "public-key", 0o644, head,
		func(out *bufio.Writer) { must(public.WriteTo(out)) })
	// Last, so that an interrupted run can be repeated.
	c.writeObjects(getSecretKeyPath(), "secret-key", 0o600, head, func(out *bufio.Writer) { must(secret.WriteTo(out)) })
}

func writeBlocks(out *bufio.Writer, blocks encrypted) {
	for _, block := range blocks {
		must(block.WriteTo(out))
	}
}

func encryptSamples(c *scheme, samples [][]float64, outputPath string) {
	c.prepareSamples(samples)
	keyFile := c.openObjects(findPublicKey("public.key"), "public-key")
	public := keyFile.readPublicKey(c.params)
	c.writeObjects(outputPath, "inputs", 0o644, header{KeySet: keyFile.KeySet, Samples: len(samples)}, func(out *bufio.Writer) {
		for batch := range slices.Chunk(samples, c.Batch) {
			writeBlocks(out, c.encrypt(public, batch))
		}
	})
}

func encryptFile(inputPath, outputPath string) {
	c, _ := loadClient()
	encryptSamples(c, readSamples(inputPath, c.Input.Size), outputPath)
}

// encryptStream serves `ligar encrypt`, which has read the samples from the first path.
func encryptStream(_, outputPath string) {
	c, _ := loadClient()
	encryptSamples(c, receiveSamples(bufio.NewReader(os.Stdin), c.Input.Size), outputPath)
}

func evaluateFile(inputPath, outputPath string) {
	s := loadSchedule()
	c := newScheme(&s.manifest)
	inputs, keyFile := c.openObjects(inputPath, "inputs"), c.openObjects(findPublicKey("evaluation.key"), "evaluation-key")
	inputs.requireSameKeySet(keyFile)
	s.setWeights(must(os.ReadFile(getModelPath("weights.bin"))), getModelPath("weights.bin"))
	server := newServer(c, s, keyFile.readEvaluationKeys(c))
	head := header{KeySet: inputs.KeySet, Samples: inputs.Samples, outputScaling: s.outputScaling}
	c.writeObjects(outputPath, "outputs", 0o644, head, func(out *bufio.Writer) {
		for remaining := inputs.Samples; remaining > 0; remaining -= c.Batch {
			writeBlocks(out, server.evaluate(inputs.readBlocks(c.params, c.Input.layout), func(int, int) {}))
		}
		inputs.expectEnd()
	})
}

func decryptFile(inputPath, outputPath string) {
	c, scaling := loadClient()
	outputs, keyFile := c.openObjects(inputPath, "outputs"), c.openObjects(getSecretKeyPath(), "secret-key")
	outputs.requireSameKeySet(keyFile)
	secret := keyFile.readSecretKey(c.params)
	if outputs.Version > 1 {
		scaling = outputs.outputScaling
	}
	requireField(scaling.OutputFactor > 0 && scaling.Precision >= 0, inputPath, "the output scaling", scaling)
	if *noRounding {
		scaling.Precision = 0
	}
	writeFile(outputPath, 0o600, func(out io.Writer) {
		for remaining := outputs.Samples; remaining > 0; remaining -= c.Batch {
			rows, err := c.decrypt(secret, outputs.readBlocks(c.params, c.Output), min(remaining, c.Batch), scaling)
			if err != nil {
				fail("%s: %v: a key or ciphertext is damaged, or a sample left a polynomial's interval", inputPath, err)
			}
			writeRows(out, rows, scaling.Precision)
		}
		outputs.expectEnd()
	})
}

func main() {
	defer failOnPanic()
	flag.Usage = func() {
		fmt.Fprintf(os.Stderr, usage, filepath.Base(os.Args[0]))
		flag.PrintDefaults()
	}
	flag.Parse()
	cleanUpOnInterrupt()
	fileSteps := map[string]func(inputPath, outputPath string){
		"encrypt": encryptFile, "encrypt-stream": encryptStream, "evaluate": evaluateFile, "decrypt": decryptFile}
	switch name := flag.Arg(0); {
	case name == "rehearse" && flag.NArg() == 1:
		rehearse()
	case name == "keygen" && flag.NArg() == 1:
		generateKeys()
	case fileSteps[name] != nil && flag.NArg() == 3:
		requireApart(flag.Arg(2), flag.Arg(1), getSecretKeyPath(), findPublicKey("public.key"), findPublicKey("evaluation.key"),
			getModelPath("manifest.json"), getModelPath("schedule.json"), getModelPath("weights.bin"))
		fileSteps[name](flag.Arg(1), flag.Arg(2))
	default:
		flag.Usage()
		os.Exit(2)
	}
}

#include "core/import/network_file.h"

#include <map>

#include "core/import/file_content.h"
#include "core/import/file_kind.h"
#include "core/import/onnx/lowering.h"
#include "core/import/samples/stored_array.h"
#include "core/import/text/nnet_format.h"
#include "core/import/text/text_content.h"
#include "core/support/files.h"
#include "core/support/refusal.h"

namespace ligar {
namespace {

constexpr std::string_view kFromPyTorch =
    "is a PyTorch file. Build the model and load its weights in Python, then export it to ONNX, "
    "with the shape of one of your samples:\n"
    "  model.eval()\n"
    "  torch.onnx.export(model, (torch.zeros(1, 1, 28, 28),), \"model.onnx\")";
constexpr std::string_view kFromSafetensors =
    "holds weights without a model. Build the model in Python, then export it to ONNX, with the "
    "shape of one of your samples:\n"
    "  model.load_state_dict(safetensors.torch.load_file(\"model.safetensors\"))\n"
    "  model.eval()\n"
    "  torch.onnx.export(model, (torch.zeros(1, 1, 28, 28),), \"model.onnx\")";
constexpr std::string_view kFromKeras =
    "is a Keras file. Export it to ONNX in Python, with Keras 3.8 or later:\n"
    "  model = keras.saving.load_model(path)\n"
    "  model(samples[:1])\n"
    "  model.export(\"model.onnx\", format=\"onnx\")";
constexpr std::string_view kFromPickle =
    "is a Python pickle. Export a scikit-learn model to ONNX in Python:\n"
    "  model = joblib.load(path)\n"
    "  exported = skl2onnx.to_onnx(model, samples[:1].astype(\"float32\"))\n"
    "  onnx.save(exported, \"model.onnx\")\n"
    "For a PyTorch model, use torch.onnx.export.";

const std::map<std::string, std::string_view> kExportAdvice = {
    {".pt", kFromPyTorch},    {".pth", kFromPyTorch},   {".keras", kFromKeras},
    {".h5", kFromKeras},      {".hdf5", kFromKeras},    {".pkl", kFromPickle},
    {".pickle", kFromPickle}, {".joblib", kFromPickle}, {".safetensors", kFromSafetensors}};

/// In lower case, and before any ".gz".
std::string extensionOf(std::string_view fileName) {
  std::string name = lowerCase(fileName);
  if (name.ends_with(".gz")) name.resize(name.size() - 3);
  return std::filesystem::path(name).extension().string();
}

/// Checkpoints are also called .ckpt, .bin, .tar or nothing at all.
std::optional<std::string_view> exportAdvice(std::string_view bytes, const std::string& name) {
  using namespace std::string_view_literals;
  constexpr std::size_t kHeadBytes = 512;
  const std::string_view head = bytes.substr(0, kHeadBytes);
  const auto holds = [&](std::string_view part) {
    return head.find(part) != std::string_view::npos;
  };
  const bool isPickle = head.starts_with('\x80');
  // torch.save wrote a pickled magic number before version 1.6, and writes a ZIP archive since.
  if ((isPickle && holds("\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19"sv)) ||
      (head.starts_with("PK") && holds("/data.pkl"))) {
    return kFromPyTorch;
  }
  if (const auto named = kExportAdvice.find(extensionOf(name)); named != kExportAdvice.end())
    return named->second;
  if (head.starts_with("\x89HDF")) return kFromKeras;
  if (isPickle) return kFromPickle;
  return std::nullopt;
}

bool isNnet(std::string_view bytes, const std::string& name) {
  return !startsLikeOnnx(bytes) && (extensionOf(name) == ".nnet" || startsLikeNnet(bytes));
}

onnx_import::Graph parseOnnx(std::string_view bytes, const std::string& name) {
  try {
    if (findArray(bytes)) refuse("holds an array of samples or labels, not a network");
    return onnx_import::parseGraph(bytes);
  } catch (const InputError&) {
    const auto advice = exportAdvice(bytes, name);
    if (!advice) throw;
    refuse("{}", *advice);
  }
}

NetworkOrPolynomial decodeModel(std::string_view bytes, const std::string& name,
                                const std::optional<std::filesystem::path>& folder) {
  Provenance source;
  onnx_import::Graph graph;
  {  // The unpacked bytes are freed before the weights are decoded.
    const FileContent content = withContext(name, [&] { return FileContent(bytes); });
    source = content.provenance(name);
    if (isNnet(content.bytes(), name)) return parseNnet(content.bytes(), source);
    graph = withContext(name, [&] { return parseOnnx(content.bytes(), name); });
  }
  return withContext(name, [&] { return onnx_import::lower(std::move(graph), folder, source); });
}

NetworkOrPolynomial validated(NetworkOrPolynomial model) {
  if (const auto* network = std::get_if<Network>(&model)) network->validate();
  return model;
}

Network requireNetwork(NetworkOrPolynomial model) {
  if (const auto* polynomial = std::get_if<PolynomialModel>(&model)) {
    refuse(
        "{}: the model is already polynomial, so there is nothing to approximate. Its first "
        "product "
        "is the {}: both factors depend on the input. `ligar info` counts its depth, and `ligar "
        "eval` runs it",
        polynomial->source.name, polynomial->firstProduct);
  }
  return std::get<Network>(std::move(model));
}

}  // namespace

NetworkOrPolynomial readModel(const std::filesystem::path& path) {
  return validated(decodeModel(readBytes(path), path.filename().string(),
                               std::filesystem::absolute(path).parent_path()));
}

Network readNetwork(const std::filesystem::path& path) {
  return requireNetwork(readModel(path));
}

Network readInNormalisedUnits(const std::filesystem::path& path) {
  const std::string name = path.filename().string();
  const std::string bytes = readBytes(path);
  const FileContent content = withContext(name, [&] { return FileContent(bytes); });
  if (!isNnet(content.bytes(), name))
    refuse("{}: only a .nnet file defines normalised units", name);
  return requireNetwork(validated(parseNnet(content.bytes(), content.provenance(name), true)));
}

Network parseNetwork(std::string_view bytes, const std::string& name) {
  return requireNetwork(validated(decodeModel(bytes, name, std::nullopt)));
}

PolynomialModel parsePolynomialModel(std::string_view bytes, const std::string& name) {
  NetworkOrPolynomial model = decodeModel(bytes, name, std::nullopt);
  if (std::holds_alternative<Network>(model)) {
    refuse("{}: is not a polynomial model: it multiplies no two values that depend on the input",
           name);
  }
  return std::get<PolynomialModel>(std::move(model));
}

bool isNamedLikeNetwork(const std::filesystem::path& path) {
  const std::string extension = extensionOf(path.filename().string());
  return extension == ".nnet" || kExportAdvice.contains(extension);
}

}  // namespace ligar

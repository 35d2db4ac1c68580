#include "core/import/onnx/graph.h"

#include <algorithm>
#include <google/protobuf/unknown_field_set.h>
#include <google/protobuf/wire_format_lite.h>
#include <nlohmann/json.hpp>
#include <onnx/onnx_pb.h>

#include "core/import/file_kind.h"
#include "core/import/onnx/functions.h"
#include "core/import/onnx/metadata.h"
#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

using Proto = onnx::TensorProto;

bool isStandard(const std::string& domain) {
  return domain.empty() || domain == "ai.onnx";
}

/// Parsing takes a hundred times more memory for a node than its bytes do, so they are counted
/// first. Damage ends the count, and is left for the parser to report.
void requireFewNodes(std::string_view bytes) {
  using Wire = google::protobuf::internal::WireFormatLite;
  google::protobuf::io::CodedInputStream stream(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                                static_cast<int>(bytes.size()));
  std::size_t nodes = 0;
  while (const std::uint32_t tag = stream.ReadTag()) {
    const bool isGraph = Wire::GetTagFieldNumber(tag) == onnx::ModelProto::kGraphFieldNumber;
    if (!isGraph && Wire::GetTagFieldNumber(tag) != onnx::ModelProto::kFunctionsFieldNumber) {
      if (!Wire::SkipField(&stream, tag)) return;
      continue;
    }
    const auto outer = stream.ReadLengthAndPushLimit();
    while (const std::uint32_t field = stream.ReadTag()) {
      nodes +=
          Wire::GetTagFieldNumber(field) == (isGraph ? int{onnx::GraphProto::kNodeFieldNumber}
                                                     : int{onnx::FunctionProto::kNodeFieldNumber});
      if (nodes > limits::kNodes) refuse("the graph exceeds the limit of {} nodes", limits::kNodes);
      if (!Wire::SkipField(&stream, field)) return;
    }
    stream.PopLimit(outer);
  }
}

/// Writes numbers as raw_data would hold them. Narrow types are the low bytes of wider fields.
template <typename Numbers>
void appendRaw(StoredTensor& tensor, const Numbers& numbers) {
  const std::size_t size = elementType(tensor.dataType).value_or(ElementType{}).size;
  for (const auto number : numbers) {
    using Bits = std::conditional_t<sizeof number == 4, std::uint32_t, std::uint64_t>;
    const std::uint64_t bits = std::bit_cast<Bits>(number);
    for (std::size_t at = 0; at < size; ++at) tensor.bytes += static_cast<char>(bits >> 8 * at);
  }
}

StoredTensor takeTensor(Proto& proto) {
  StoredTensor tensor{.shape = {proto.dims().begin(), proto.dims().end()},
                      .dataType = proto.data_type(),
                      .bytes = std::move(*proto.mutable_raw_data()),
                      .strings = {proto.string_data().begin(), proto.string_data().end()}};
  if (proto.data_location() == Proto::EXTERNAL) {
    tensor.external["location"] = "";
    for (const auto& entry : proto.external_data()) tensor.external[entry.key()] = entry.value();
  }
  if (!tensor.bytes.empty()) return tensor;
  switch (tensor.dataType) {
    case Proto::FLOAT:
      appendRaw(tensor, proto.float_data());
      break;
    case Proto::DOUBLE:
      appendRaw(tensor, proto.double_data());
      break;
    case Proto::INT64:
      appendRaw(tensor, proto.int64_data());
      break;
    case Proto::UINT32:
    case Proto::UINT64:
      appendRaw(tensor, proto.uint64_data());
      break;
    default:
      appendRaw(tensor, proto.int32_data());
  }
  return tensor;
}

template <typename Numbers>
StoredTensor tensorOf(int dataType, const Integers& shape, const Numbers& numbers) {
  StoredTensor tensor{.shape = shape, .dataType = dataType};
  appendRaw(tensor, numbers);
  return tensor;
}

std::optional<StoredTensor> takeConstant(Node& node) {
  if (node.type != "Constant" || node.attributes.size() != 1 || node.outputs.size() != 1) {
    return std::nullopt;
  }
  Node::Attribute& value = node.attributes.begin()->second;
  if (auto* tensor = std::get_if<StoredTensor>(&value)) return std::move(*tensor);
  if (const auto* one = std::get_if<std::int64_t>(&value))
    return tensorOf(Proto::INT64, {}, std::vector{*one});
  if (const auto* one = std::get_if<double>(&value))
    return tensorOf(Proto::DOUBLE, {}, std::vector{*one});
  if (const auto* list = std::get_if<Integers>(&value))
    return tensorOf(Proto::INT64, {std::ssize(*list)}, *list);
  if (const auto* list = std::get_if<std::vector<double>>(&value))
    return tensorOf(Proto::DOUBLE, {std::ssize(*list)}, *list);
  return std::nullopt;
}

Node::Attribute convert(onnx::AttributeProto& attribute) {
  if (!attribute.ref_attr_name().empty()) return AttributeReference{attribute.ref_attr_name()};
  switch (attribute.type()) {
    case onnx::AttributeProto::INT:
      return attribute.i();
    case onnx::AttributeProto::FLOAT:
      return double{attribute.f()};
    case onnx::AttributeProto::STRING:
      return attribute.s();
    case onnx::AttributeProto::INTS:
      return Integers(attribute.ints().begin(), attribute.ints().end());
    case onnx::AttributeProto::FLOATS:
      return std::vector<double>(attribute.floats().begin(), attribute.floats().end());
    case onnx::AttributeProto::STRINGS:
      return std::vector<std::string>(attribute.strings().begin(), attribute.strings().end());
    case onnx::AttributeProto::TENSOR:
      return takeTensor(*attribute.mutable_t());
    default:
      return {};
  }
}

// Fields that ONNX added after 1.12, the version of the headers.
constexpr int kNodeOverload = 8;
constexpr int kFunctionDefaults = 11;
constexpr int kFunctionOverload = 13;

std::vector<std::string> fieldByNumber(const google::protobuf::MessageLite& message, int number) {
  google::protobuf::UnknownFieldSet fields;
  fields.ParseFromString(message.SerializeAsString());
  std::vector<std::string> values;
  for (int at = 0; at < fields.field_count(); ++at) {
    const google::protobuf::UnknownField& field = fields.field(at);
    if (field.number() == number &&
        field.type() == google::protobuf::UnknownField::TYPE_LENGTH_DELIMITED)
      values.emplace_back(field.length_delimited());
  }
  return values;
}

/// What Node::type holds, for a node or for the function that it calls.
template <typename Message>
std::string fullType(const Message& message, const std::string& name, int overloadField) {
  if (isStandard(message.domain())) return name;
  std::string type = message.domain() + "." + name;
  for (const std::string& overload : fieldByNumber(message, overloadField)) {
    if (!overload.empty()) type += ":" + overload;
  }
  return type;
}

Node convert(onnx::NodeProto& proto) {
  Node node{.type = fullType(proto, proto.op_type(), kNodeOverload),
            .name = proto.name(),
            .inputs = {proto.input().begin(), proto.input().end()},
            .outputs = {proto.output().begin(), proto.output().end()}};
  if (node.name.empty() && !node.outputs.empty()) node.name = node.outputs[0];
  for (auto& attribute : *proto.mutable_attribute()) {
    node.attributes[attribute.name()] = convert(attribute);
  }
  return node;
}

Functions takeFunctions(onnx::ModelProto& model) {
  Functions functions;
  for (onnx::FunctionProto& proto : *model.mutable_functions()) {
    Function function{.inputs = {proto.input().begin(), proto.input().end()},
                      .outputs = {proto.output().begin(), proto.output().end()}};
    for (onnx::NodeProto& node : *proto.mutable_node()) function.nodes.push_back(convert(node));
    for (const std::string& bytes : fieldByNumber(proto, kFunctionDefaults)) {
      onnx::AttributeProto attribute;
      if (!attribute.ParseFromString(bytes)) refuse("the function '{}' is damaged", proto.name());
      function.defaults[attribute.name()] = convert(attribute);
    }
    functions[fullType(proto, proto.name(), kFunctionOverload)] = std::move(function);
  }
  return functions;
}

GraphInput convert(const onnx::ValueInfoProto& proto) {
  const auto& tensor = proto.type().tensor_type();
  GraphInput input{.name = proto.name()};
  input.type = elementType(tensor.elem_type()).value_or(input.type);
  if (!tensor.has_shape()) return input;
  Integers& shape = input.shape.emplace();
  for (const auto& axis : tensor.shape().dim()) shape.push_back(axis.dim_value());
  return input;
}

std::vector<std::string> parseClasses(const std::string& text) {
  try {
    return nlohmann::json::parse(text).get<std::vector<std::string>>();
  } catch (const nlohmann::json::exception&) {
    refuse("its metadata '{}' is not a list of names", onnx_metadata::kClasses);
  }
}

void readMetadata(const onnx::ModelProto& model, Graph& graph) {
  using namespace onnx_metadata;
  if (const std::string& description = model.doc_string(); description.starts_with(kTunedFrom)) {
    constexpr std::size_t kDigestLength = 64;
    const std::string text = description.substr(kTunedFrom.size(), kDigestLength);
    graph.tuning = {text.substr(0, text.find_first_not_of("0123456789abcdef"))};
  }
  for (const auto& entry : model.metadata_props()) {
    if (entry.key() == kOutputKind) graph.givesProbability = entry.value() == kProbability;
    if (entry.key() == kClasses) graph.classes = parseClasses(entry.value());
    if (entry.key() == kClampedInput) graph.clampedInput = entry.value();
    if (entry.key() == kTrainingSamples && graph.tuning)
      graph.tuning->samplesSha256 = entry.value();
  }
}

}  // namespace

std::optional<ElementType> elementType(std::int64_t dataType) {
  using enum ElementType::Kind;
  static const std::map<std::int64_t, ElementType> kTypes = {
      {Proto::FLOAT16, {Float, 2}},   {Proto::FLOAT, {Float, 4}},
      {Proto::DOUBLE, {Float, 8}},    {Proto::BFLOAT16, {BrainFloat, 2}},
      {Proto::INT8, {Signed, 1}},     {Proto::INT16, {Signed, 2}},
      {Proto::INT32, {Signed, 4}},    {Proto::INT64, {Signed, 8}},
      {Proto::UINT8, {Unsigned, 1}},  {Proto::UINT16, {Unsigned, 2}},
      {Proto::UINT32, {Unsigned, 4}}, {Proto::UINT64, {Unsigned, 8}},
      {Proto::BOOL, {Boolean, 1}}};
  const auto found = kTypes.find(dataType);
  return found == kTypes.end() ? std::nullopt : std::optional(found->second);
}

Graph parseGraph(std::string_view bytes) {
  requireFewNodes(bytes);
  onnx::ModelProto model;
  if (!model.ParseFromArray(bytes.data(), static_cast<int>(bytes.size())) || !model.has_graph()) {
    if (startsLikeOnnx(bytes)) refuse("the ONNX model is truncated or damaged");
    refuse("is not an ONNX model or a .nnet file");
  }
  Graph graph;
  const auto readOpset = [&](const auto& owner) {
    for (const auto& opset : owner.opset_import()) {
      if (isStandard(opset.domain())) graph.opset = opset.version();
    }
  };
  std::ranges::for_each(model.functions(), readOpset);  // They must agree with the model's.
  readOpset(model);
  // scikit-learn's linear models may have no standard operator at all.
  const bool needsOpset =
      model.opset_import().empty() ||
      std::ranges::any_of(model.graph().node(), isStandard, &onnx::NodeProto::domain);
  if (graph.opset < 1 && needsOpset)
    refuse("the ONNX model names no operator set; it may be truncated");
  readMetadata(model, graph);
  onnx::GraphProto& proto = *model.mutable_graph();
  if (proto.sparse_initializer_size() > 0) refuse("sparse initializers are not supported");
  for (Proto& tensor : *proto.mutable_initializer()) {
    graph.constants[tensor.name()] = takeTensor(tensor);
  }
  std::vector<Node> nodes;
  for (onnx::NodeProto& node : *proto.mutable_node()) nodes.push_back(convert(node));
  for (Node& node : withoutCalls(std::move(nodes), takeFunctions(model))) {
    if (auto constant = takeConstant(node)) {
      graph.constants[node.outputs[0]] = std::move(*constant);
    } else {
      graph.nodes.push_back(std::move(node));
    }
  }
  for (const auto& input : proto.input()) {
    if (!graph.constants.contains(input.name())) graph.inputs.push_back(convert(input));
  }
  for (const auto& output : proto.output()) graph.outputs.push_back(output.name());
  return graph;
}

}  // namespace ligar::onnx_import

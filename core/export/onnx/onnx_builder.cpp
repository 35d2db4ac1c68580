#include "core/export/onnx/onnx_builder.h"

#include <onnx/onnx_pb.h>

namespace ligar {
namespace {

onnx::TensorProto::DataType dataType(OnnxBuilder::Precision precision) {
  return precision == OnnxBuilder::Precision::Single ? onnx::TensorProto::FLOAT
                                                     : onnx::TensorProto::DOUBLE;
}

void declare(onnx::ValueInfoProto& value, const std::string& name,
             const OnnxBuilder::Integers& shape, onnx::TensorProto::DataType elementType) {
  value.set_name(name);
  auto& type = *value.mutable_type()->mutable_tensor_type();
  type.set_elem_type(elementType);
  auto& axes = *type.mutable_shape();
  for (const std::int64_t length : shape) {
    if (length == OnnxBuilder::kBatch) {
      axes.add_dim()->set_dim_param("batch");
    } else {
      axes.add_dim()->set_dim_value(length);
    }
  }
}

onnx::TensorProto& addInitializer(onnx::GraphProto& graph, const OnnxBuilder::Integers& shape,
                                  onnx::TensorProto::DataType type) {
  onnx::TensorProto& tensor = *graph.add_initializer();
  tensor.set_name("constant_" + std::to_string(graph.initializer_size()));
  tensor.set_data_type(type);
  tensor.mutable_dims()->Add(shape.begin(), shape.end());
  return tensor;
}

struct AttributeWriter {
  onnx::AttributeProto& attribute;

  void operator()(std::int64_t value) const {
    attribute.set_type(onnx::AttributeProto::INT);
    attribute.set_i(value);
  }
  void operator()(double value) const {
    attribute.set_type(onnx::AttributeProto::FLOAT);
    attribute.set_f(static_cast<float>(value));
  }
  void operator()(const std::string& value) const {
    attribute.set_type(onnx::AttributeProto::STRING);
    attribute.set_s(value);
  }
  void operator()(const OnnxBuilder::Integers& values) const {
    attribute.set_type(onnx::AttributeProto::INTS);
    attribute.mutable_ints()->Add(values.begin(), values.end());
  }
};

}  // namespace

OnnxBuilder::OnnxBuilder(int opset, Precision precision)
    : model_(std::make_unique<onnx::ModelProto>()), precision_(precision) {
  model_->set_ir_version(8);
  model_->set_producer_name("LiGAR Explorer");
  model_->add_opset_import()->set_version(opset);
  model_->mutable_graph()->set_name("network");
}

OnnxBuilder::OnnxBuilder(const OnnxBuilder& other)
    : model_(std::make_unique<onnx::ModelProto>(*other.model_)), precision_(other.precision_) {}

OnnxBuilder::~OnnxBuilder() = default;

std::string OnnxBuilder::input(const std::string& name, const Integers& shape) {
  declare(*model_->mutable_graph()->add_input(), name, shape, dataType(precision_));
  return name;
}

std::string OnnxBuilder::byteInput(const std::string& name, const Integers& shape) {
  declare(*model_->mutable_graph()->add_input(), name, shape, onnx::TensorProto::UINT8);
  return node("Cast", {name}, {{"to", std::int64_t{dataType(precision_)}}});
}

std::string OnnxBuilder::constant(const Integers& shape, std::span<const double> values) {
  onnx::TensorProto& tensor = addInitializer(*model_->mutable_graph(), shape, dataType(precision_));
  if (precision_ == Precision::Single) {
    for (const double value : values) tensor.add_float_data(static_cast<float>(value));
  } else {
    tensor.mutable_double_data()->Add(values.begin(), values.end());
  }
  return tensor.name();
}

std::string OnnxBuilder::integers(const Integers& shape, const Integers& values) {
  auto& tensor = addInitializer(*model_->mutable_graph(), shape, onnx::TensorProto::INT64);
  tensor.mutable_int64_data()->Add(values.begin(), values.end());
  return tensor.name();
}

std::string OnnxBuilder::node(const std::string& type, const std::vector<std::string>& inputs,
                              const Attributes& attributes, const std::string& name) {
  onnx::NodeProto& node = *model_->mutable_graph()->add_node();
  node.set_op_type(type);
  node.set_name(name.empty() ? type + "_" + std::to_string(model_->graph().node_size()) : name);
  node.add_output(node.name());
  for (const std::string& input : inputs) node.add_input(input);
  for (const auto& [key, value] : attributes) {
    onnx::AttributeProto& attribute = *node.add_attribute();
    attribute.set_name(key);
    std::visit(AttributeWriter{attribute}, value);
  }
  return node.name();
}

void OnnxBuilder::output(const std::string& tensor, const Integers& shape) {
  declare(*model_->mutable_graph()->add_output(), tensor, shape, dataType(precision_));
}

void OnnxBuilder::describe(const std::string& text) {
  model_->set_doc_string(text);
}

void OnnxBuilder::addMetadata(const std::string& key, const std::string& value) {
  auto& entry = *model_->add_metadata_props();
  entry.set_key(key);
  entry.set_value(value);
}

std::size_t OnnxBuilder::nodeCount() const {
  return model_->graph().node_size();
}

std::string OnnxBuilder::bytes() const {
  return model_->SerializeAsString();
}

}  // namespace ligar

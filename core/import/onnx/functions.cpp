#include "core/import/onnx/functions.h"

#include <algorithm>

#include "core/support/limits.h"

namespace ligar::onnx_import {
namespace {

/// An attribute that neither the caller nor the function gives is left out.
void bindAttributes(Node& node, const Node& caller, const Function& function) {
  std::map<std::string, Node::Attribute> bound;
  for (auto& [key, value] : node.attributes) {
    const auto* reference = std::get_if<AttributeReference>(&value);
    if (!reference) {
      bound[key] = std::move(value);
    } else if (caller.has(reference->name)) {
      bound[key] = caller.attributes.at(reference->name);
    } else if (function.defaults.contains(reference->name)) {
      bound[key] = function.defaults.at(reference->name);
    }
  }
  node.attributes = std::move(bound);
}

/// Roughly what a copy of the node takes.
std::size_t bytesOf(const Node& node) {
  std::size_t bytes = node.name.size();
  for (const std::string& name : node.inputs) bytes += sizeof(std::string) + name.size();
  for (const std::string& name : node.outputs) bytes += sizeof(std::string) + name.size();
  for (const auto& [key, value] : node.attributes) {
    bytes += sizeof value + key.size();
    if (const auto* tensor = std::get_if<StoredTensor>(&value)) bytes += tensor->bytes.size();
    if (const auto* list = std::get_if<Integers>(&value))
      bytes += list->size() * sizeof(std::int64_t);
    if (const auto* list = std::get_if<std::vector<double>>(&value))
      bytes += list->size() * sizeof(double);
  }
  return bytes;
}

class Inliner {
 public:
  explicit Inliner(const Functions& functions) : functions_(functions) {}

  void add(Node node, std::size_t depth) {
    if (++visited_ > limits::kNodes)
      refuse("the graph exceeds the limit of {} nodes", limits::kNodes);
    const auto called = functions_.find(node.type);
    if (called == functions_.end()) return nodes_.push_back(std::move(node));
    if (depth == limits::kCallDepth) {
      refuse("the function '{}' exceeds the limit of {} nested calls", node.type,
             limits::kCallDepth);
    }
    addBody(node, called->second, depth + 1);
  }

  std::vector<Node> finish() { return std::move(nodes_); }

 private:
  void addBody(const Node& caller, const Function& function, std::size_t depth) {
    // An input that the caller leaves out is left out in the body too.
    std::map<std::string, std::string> names = {{"", ""}};
    for (std::size_t at = 0; at < function.inputs.size(); ++at) {
      names[function.inputs[at]] = at < caller.inputs.size() ? caller.inputs[at] : "";
    }
    for (std::size_t at = 0; at < std::min(function.outputs.size(), caller.outputs.size()); ++at) {
      if (!caller.outputs[at].empty()) names.emplace(function.outputs[at], caller.outputs[at]);
    }
    // Callers' names need not be unique, but tensors' must.
    const std::string scope = fmt::format("{}#{}/", caller.type, visited_);
    const auto rename = [&](std::string& name) {
      name = names.contains(name) ? names.at(name) : scope + name;
    };
    for (Node node : function.nodes) {
      std::ranges::for_each(node.inputs, rename);
      std::ranges::for_each(node.outputs, rename);
      node.name = caller.name + "/" + node.name;
      bindAttributes(node, caller, function);
      bytes_ += bytesOf(node);
      if (bytes_ > limits::kUnpackedBytes) {
        refuse("its functions unpack to more than the limit of {} MiB",
               limits::kUnpackedBytes / limits::kMebibyte);
      }
      add(std::move(node), depth);
    }
  }

  const Functions& functions_;
  std::vector<Node> nodes_;
  std::size_t visited_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Node> withoutCalls(std::vector<Node> nodes, const Functions& functions) {
  Inliner inliner(functions);
  for (Node& node : nodes) inliner.add(std::move(node), 0);
  return inliner.finish();
}

}  // namespace ligar::onnx_import

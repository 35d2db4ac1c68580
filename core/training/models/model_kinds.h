#pragma once

#include <string_view>

namespace ligar::training {

enum class Family {
  Relu,      ///< ReLU and no norms, so that LiGAR can convert it.
  Uld,       ///< PolyNorm, PolyAct and linear attention.
  Ordinary,  ///< LayerNorm, ReLU and softmax attention.
};

enum class Architecture { Mlp, Cnn, Vit };

struct ModelKind {
  std::string_view name;
  Family family;
  Architecture architecture;
};

/// Throws InputError, listing the models, if there is none of this name.
const ModelKind& modelKind(std::string_view name);

inline bool isPolynomial(std::string_view model) {
  return modelKind(model).family == Family::Uld;
}

}  // namespace ligar::training

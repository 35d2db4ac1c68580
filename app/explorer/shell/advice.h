#pragma once

#include <QString>
#include <functional>
#include <vector>

namespace ligar {

class Workspace;

/// Something that the user could change, with what it was found to cost.
struct Advice {
  QString key;     ///< Names its button.
  QString text;    ///< Rich text.
  QString button;  ///< Empty if there is nothing to try.
  std::function<void()> follow;
};

/// From the current design and the alternatives that have been tried so far.
std::vector<Advice> adviceFor(Workspace& workspace);

}  // namespace ligar

#pragma once

#include <QStringList>

#include "widgets/plot/figure.h"

namespace ligar {

/// What the side panel says of the page in view.
struct VerdictText {
  QString headline;                     ///< Plain text. The others are rich text.
  Standing tone = Standing::OutOfDate;  ///< Gives the headline its colour.
  QString cost;
  QStringList paragraphs;
  bool advises = true;  ///< Whether the advice on the open network belongs beside it.
};

/// Rich text in the colour of a warning.
QString warningText(const QString& html);
/// Rich text that makes a count of levels the headline figure.
QString levelsHeadline(int levels);

}  // namespace ligar

#pragma once

#include "widgets/export/page_size.h"

namespace ligar {

struct ExportOptions {
  PageSize size;
  bool title = false;  ///< A paper has a caption instead.
  Typeface typeface = Typeface::Usual;
  bool translated = false;  ///< Of the words and numbers that drawing adds to the figure's own.
};

}  // namespace ligar

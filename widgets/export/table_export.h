#pragma once

#include <QString>

#include "core/export/reports/table.h"

class QWidget;

namespace ligar {

/// A heading, title or cell of core's tables, in the window's language.
QString tableWord(const std::string& english);

/// Asks for a file, a format and for LaTeX a width, and writes the table. Returns at once.
void askAndSaveTable(QWidget* parent, const Table& table);

}  // namespace ligar

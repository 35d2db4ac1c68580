#pragma once

#include <QWidget>

#include "core/study/parameters.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace ligar {

class Document;

inline constexpr std::size_t kMostSweepValues = 8;

/// Reads numbers between spaces or semicolons. A comma separates only before a space, since it may
/// be a decimal mark. Repeats are dropped. Throws InputError with a translated message.
std::vector<double> parseSweepValues(const QString& text, SweptParameter parameter);

/// Edits the document's sweep. While that is over a parameter which is not on offer here, the
/// controls keep a sweep of their own.
class SweepControls : public QWidget {
  Q_OBJECT

 public:
  SweepControls(Document& document, const std::vector<SweptParameter>& offered,
                QWidget* parent = nullptr);

  Sweep sweep() const;
  /// A run without results for each value, around the document's parameters.
  std::vector<Run> runs() const;
  /// Lists the levels and the total degree of those runs, as far as they are known.
  void showCosts(std::span<const Run> runs);

 signals:
  void changed();

 private:
  QWidget* addMethodNote();
  void followDocument();
  void acceptText();
  void choose(const Sweep& sweep);

  Document& document_;
  SweptParameter shown_;
  QComboBox* parameter_;
  QLineEdit* values_;
  QLabel* complaint_;
  QLabel* costs_;
  QWidget* otherMethod_;
};

}  // namespace ligar

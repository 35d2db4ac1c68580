#pragma once

#include <QLabel>

namespace ligar {

class Document;
struct Inputs;
struct SampleWarning;

/// Says what was read as samples, and what about them looks wrong.
class SamplePreview : public QLabel {
  Q_OBJECT

 public:
  explicit SamplePreview(const Document& document, QWidget* parent = nullptr);

  /// Plain sentences, none if the samples look right.
  static QStringList warnings(const Inputs& inputs);
  static QString wording(const SampleWarning& warning);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  static QString name(const Inputs& inputs);
  static QString facts(const Inputs& inputs);
  void refresh();

  const Document& document_;
};

}  // namespace ligar

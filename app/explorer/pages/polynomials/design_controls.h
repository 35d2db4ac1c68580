#pragma once

#include <QGridLayout>
#include <QWidget>

#include "widgets/controls/panel_parts.h"

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QSpinBox;

namespace ligar {

class Document;

/// The choices that only a design has.
class DesignControls : public QWidget {
  Q_OBJECT

 public:
  DesignControls(Document& document, QWidget* parent);

 private:
  template <typename Field>
  Field* add(QGridLayout* row, const char* name, const QString& label, const QString& help) {
    auto* field = new Field(row->parentWidget());
    addField(*row, field, {name, label, help}, 4);
    return field;
  }

  void showChoices();
  void readChoices();
  void readNoiseReserve();

  Document& document_;
  QGridLayout* row_;
  QGridLayout* more_;
  QComboBox* evidence_;
  QDoubleSpinBox* margin_;
  QComboBox* scales_;
  QComboBox* form_;
  QComboBox* backend_;
  QSpinBox* degree_;
  QLineEdit* noise_;
  QSpinBox* depthLimit_;
  QSpinBox* levels_;
  QLabel* complaint_;
};

}  // namespace ligar

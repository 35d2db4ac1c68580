#pragma once

#include <QObject>

#include "core/study/export_choices.h"

namespace ligar {

/// Keeps the choices for the exports of all plots and tables inside its parent.
class ExportSettings : public QObject {
  Q_OBJECT

 public:
  using QObject::QObject;

  /// Those that hold for a widget. Outside any, the defaults hold and nothing is kept.
  static ExportChoices choicesFor(const QObject* widget);
  static void keepFor(const QObject* widget, const ExportChoices& choices);

  virtual ExportChoices choices() const = 0;
  virtual void keep(const ExportChoices& choices) = 0;
};

}  // namespace ligar

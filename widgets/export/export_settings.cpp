#include "widgets/export/export_settings.h"

namespace ligar {
namespace {

ExportSettings* settingsAround(const QObject* object) {
  for (; object != nullptr; object = object->parent()) {
    for (QObject* child : object->children())
      if (auto* settings = qobject_cast<ExportSettings*>(child)) return settings;
  }
  return nullptr;
}

}  // namespace

ExportChoices ExportSettings::choicesFor(const QObject* widget) {
  const ExportSettings* settings = settingsAround(widget);
  return settings != nullptr ? settings->choices() : ExportChoices();
}

void ExportSettings::keepFor(const QObject* widget, const ExportChoices& choices) {
  if (ExportSettings* settings = settingsAround(widget)) settings->keep(choices);
}

}  // namespace ligar

#pragma once

#include <QSpinBox>
#include <functional>
#include <limits>
#include <vector>

#include "app/explorer/model/training_data.h"
#include "widgets/controls/panel_parts.h"

namespace ligar {

/// Rows of fields that edit values in place. They only show those, so a checkpoint's are never
/// rounded. Changing them starts nothing.
class SettingsPanel : public QWidget {
  Q_OBJECT

 public:
  /// Shows the values as they are now.
  void refresh();

 signals:
  void changed();

 protected:
  SettingsPanel(const char* objectName, QWidget* parent);

  /// Further fields go to a second row, which a button of this name shows.
  void addHiddenRow(const char* buttonName);
  /// Puts a field at the end of the last row.
  void add(QWidget* field, const FieldLabel& label, int stretch = 2);
  template <typename Whole>
  QSpinBox* addWhole(const FieldLabel& label, Whole& value, int least, int largest);
  void addNumber(const FieldLabel& label, double& value, Interval range, double step);
  /// `names` follows the enum's order.
  template <typename Enum>
  void addChoice(const FieldLabel& label, Enum& value, const QStringList& names, int stretch = 3) {
    addIndex(
        label, names, stretch, [&value] { return static_cast<int>(value); },
        [&value](int index) { value = static_cast<Enum>(index); });
  }
  /// Asks for `files` before it calls `choose` with those as the source.
  void addSource(const char* name, const std::vector<DataSource>& offered, const DataSource& source,
                 TrainingFiles& files, const std::function<void(DataSource)>& choose);
  /// Has the latest field and its caption enabled only while this holds.
  void enableWhile(const std::function<bool()>& condition);
  void onRefresh(std::function<void()> refresher) { refreshers_.push_back(std::move(refresher)); }

 private:
  QWidget* addRow();
  void addIndex(const FieldLabel& label, const QStringList& names, int stretch,
                const std::function<int()>& get, const std::function<void(int)>& set);

  std::vector<std::function<void()>> refreshers_;
  QGridLayout* row_ = nullptr;
  QList<QWidget*> latest_;
};

template <typename Whole>
QSpinBox* SettingsPanel::addWhole(const FieldLabel& label, Whole& value, int least, int largest) {
  auto* box = new QSpinBox(this);
  box->setRange(least, largest);
  add(box, label);
  onRefresh([box, &value] {
    const QSignalBlocker blocker(box);
    const auto shown = static_cast<int>(std::min<std::uint64_t>(
        std::optional<std::uint64_t>(value).value_or(0), std::numeric_limits<int>::max()));
    box->setMaximum(std::max(box->maximum(), shown));
    box->setValue(shown);
  });
  connect(box, &QSpinBox::valueChanged, this, [this, &value](int edited) {
    value = edited;
    emit changed();
  });
  return box;
}

}  // namespace ligar

#pragma once

#include <QWidget>

#include "app/explorer/pages/what_if/listed_run.h"

class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace ligar {

class Workspace;

/// The current run and the pins, with what the user can do to them. Row 0 is the current run.
class PinList : public QWidget {
  Q_OBJECT

 public:
  explicit PinList(Workspace& workspace, QWidget* parent = nullptr);

  void showRuns(const std::vector<ListedRun>& runs);
  bool overlaid(std::size_t row) const;

 signals:
  void overlayChanged();

 private:
  void addPinAction(const char* name, const QString& text, const QString& tip,
                    const QKeySequence& key, void (PinList::*slot)());
  std::optional<std::size_t> chosenPin() const;
  void showColumns(const std::vector<ListedRun>& runs);
  void enableActions();
  void acceptEdit(QTreeWidgetItem* item);
  void rename();
  void restore();
  void remove();

  Workspace& workspace_;
  QTreeWidget* tree_;
  QPushButton* pin_;
  bool currentHidden_ = false;
  std::vector<Run> hiddenPins_;  ///< Known by their parameters, which outlast renaming and undo.
  bool filling_ = false;
};

}  // namespace ligar

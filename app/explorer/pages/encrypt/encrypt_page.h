#pragma once

#include "app/explorer/pages/page.h"

class QProgressBar;
class QPushButton;
class QSpinBox;

namespace ligar {

class MessageBar;

/// What the present design costs under encryption, and a run of one sample to watch.
class EncryptPage : public Page {
  Q_OBJECT

 public:
  explicit EncryptPage(Workspace& workspace);

  QPushButton& runButton() const { return *run_; }
  VerdictText verdict() const override;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QLayout* addControls();
  void redraw() override;
  void refreshControls();
  void drawSample();
  void drawCost();
  /// Null unless it is of the chosen sample.
  const Rehearsal* shownRehearsal() const;
  QString activity(const Rehearsal& rehearsal) const;

  EncryptionJob& job_;
  QSpinBox* sample_;
  QPushButton* run_;
  QPushButton* stop_;
  QProgressBar* bar_;
  QWidget* exports_;
  MessageBar* problem_;
  PlotWidget* clear_;
  PlotWidget* cipher_;
  PlotWidget* outputs_;
  PlotWidget* levels_;
  PlotWidget* cost_;
};

}  // namespace ligar

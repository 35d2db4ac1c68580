#pragma once

#include <QTimer>

#include "app/explorer/pages/page.h"

class QProgressBar;
class QPushButton;

namespace ligar {

class MessageBar;
class TuneControls;

/// Tunes the open network, with live plots. A built-in example starts when this is first shown.
class TunePane : public Page {
  Q_OBJECT

 public:
  explicit TunePane(Workspace& workspace);

  PlotWidget& rangePlot() const { return *ranges_; }
  VerdictText verdict() const override;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QLayout* addButtons();
  void tune();
  void saveModel();
  void openModel();
  void redraw() override;
  void refreshButtons();
  void present(PlotWidget& plot, Figure figure, const QString& whyEmpty);

  TuneJob& job_;
  QTimer redrawTimer_;
  TuneControls* controls_;
  MessageBar* problem_;
  QProgressBar* bar_;
  QPushButton* tune_;
  QPushButton* stop_;
  QPushButton* resume_;
  QPushButton* save_;
  QPushButton* open_;
  PlotWidget* ranges_;
  PlotWidget* quality_;
  PlotWidget* roads_;
};

}  // namespace ligar

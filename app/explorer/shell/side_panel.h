#pragma once

#include <QWidget>
#include <functional>
#include <vector>

#include "widgets/controls/log_slider.h"

class QVBoxLayout;

namespace ligar {

class Document;
class PageTabs;
class VerdictBox;
class Workspace;
struct BudgetOptions;

/// The open inputs, the parameters and the verdict.
class SidePanel : public QWidget {
  Q_OBJECT

 public:
  SidePanel(Workspace& workspace, const PageTabs& pages);

  /// The buttons under the verdict, for the window to connect.
  QAction* pinAction() const { return pin_; }
  QAction* exportAction() const { return export_; }

  /// Keeps only the sliders and the verdict, for an audience.
  void setCompact(bool compact);

 protected:
  void changeEvent(QEvent* event) override;

 private:
  using Field = std::function<double&(BudgetOptions&)>;

  QLabel* addSource(const QString& objectName);
  void addMore();
  void addSlider(const QString& objectName, const LogSlider::Options& options,
                 const QString& explanation, const QKeySequence& shortcut, const Field& field);
  void addButtons(Workspace& workspace);
  void fitToFont();
  void showInputs();
  void showParameters();

  Document& document_;
  QVBoxLayout* layout_;
  bool compact_ = false;
  QLabel* network_;
  QLabel* samples_;
  QAction* pin_ = nullptr;
  QAction* export_ = nullptr;
  VerdictBox* verdict_ = nullptr;
  std::vector<std::pair<LogSlider*, Field>> sliders_;
};

}  // namespace ligar

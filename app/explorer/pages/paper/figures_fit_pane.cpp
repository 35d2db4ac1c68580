#include "app/explorer/pages/paper/figures_fit_pane.h"

#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <set>

#include "widgets/controls/panel_parts.h"
#include "widgets/plot/plot_widget.h"

namespace ligar {
namespace {

// Figure 3b fits each degree at many slopes.
constexpr int kHighestDegree = 100;
constexpr std::size_t kMostDegrees = 4;
constexpr int kFieldGap = 12;

/// Empty unless every word is a degree.
std::set<int> parseDegrees(const QString& text) {
  static const QRegularExpression separator(R"([\s,;；，、]+)");
  std::set<int> degrees;
  for (const QString& word : text.split(separator, Qt::SkipEmptyParts)) {
    const int degree = word.toInt();
    if (degree < 1 || degree > kHighestDegree) return {};
    degrees.insert(degree);
  }
  return degrees;
}

}  // namespace

FiguresFitPane::FiguresFitPane(QWidget* parent)
    : QWidget(parent),
      slope_(new QDoubleSpinBox(this)),
      width_(new QDoubleSpinBox(this)),
      degreeField_(new QLineEdit(this)),
      complaint_(plainLabel("fitComplaint", this)),
      fits_(new PlotWidget(this, "figure3a")),
      errors_(new PlotWidget(this, "figure3b")) {
  PlotWidget::pair(*fits_, *errors_);
  complaint_->hide();
  auto* plots = new QHBoxLayout;
  plots->addWidget(fits_, 1);
  plots->addWidget(errors_, 1);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(addControls());
  layout->addWidget(complaint_);
  layout->addLayout(plots, 1);

  connect(slope_, &QDoubleSpinBox::valueChanged, this, &FiguresFitPane::compute);
  connect(width_, &QDoubleSpinBox::valueChanged, this, &FiguresFitPane::compute);
  connect(degreeField_, &QLineEdit::editingFinished, this, &FiguresFitPane::acceptDegrees);
  connect(&runner_, &JobRunner::failed, this, &FiguresFitPane::complain);
}

QLayout* FiguresFitPane::addControls() {
  const Interval range = FitOptions().range;
  slope_->setRange(0.01, 0.99);
  slope_->setSingleStep(0.05);
  slope_->setValue(range.upper / range.width());
  width_->setRange(0.01, 1000);
  width_->setValue(range.width());
  QStringList words;
  for (const int degree : degrees_) words << QString::number(degree);
  degreeField_->setText(words.join("; "));

  auto* row = new QHBoxLayout;
  addInlineField(*row, slope_,
                 {"chordSlope", tr("Chord &slope"),
                  tr("u / (u − l): the share of the range that lies above 0")});
  row->addSpacing(kFieldGap);
  addInlineField(
      *row, width_,
      {"rangeWidth", tr("Range &width"), tr("u − l: the errors grow in proportion to it")});
  row->addSpacing(kFieldGap);
  addInlineField(*row, degreeField_,
                 {"fitDegrees", tr("&Degrees"), tr("The degrees to fit, such as 1; 5; 20")});
  row->addSpacing(kFieldGap);
  row->addStretch(1);
  return row;
}

void FiguresFitPane::showEvent(QShowEvent* event) {
  QWidget::showEvent(event);
  compute();
}

void FiguresFitPane::acceptDegrees() {
  const std::set<int> degrees = parseDegrees(degreeField_->text());
  if (degrees.empty() || degrees.size() > kMostDegrees) {
    return complain(
        tr("Give up to %1 whole degrees from 1 to %2.").arg(kMostDegrees).arg(kHighestDegree));
  }
  complaint_->hide();
  degrees_.assign(degrees.begin(), degrees.end());
  compute();
}

void FiguresFitPane::compute() {
  const double upper = slope_->value() * width_->value();
  const FitOptions options{{upper - width_->value(), upper}, degrees_};
  if (options == requested_) return;
  requested_ = options;
  showPlots();
  runner_.start([this, options](const JobControl& control, const JobRunner::Deliver& deliver) {
    for (const auto& [fit, shown] :
         {std::pair{&fitOnRange, &onRange_}, std::pair{&fitAtEverySlope, &bySlope_}}) {
      Fits fits{options};
      if (!fit(fits, control)) return;
      deliver([this, shown = shown, fits] {
        *shown = fits;
        showPlots();
      });
    }
  });
}

void FiguresFitPane::showPlots() {
  const auto show = [this](PlotWidget& plot, Figure figure, const Fits& fits) {
    figure.placeholder = tr("Computing…");
    if (fits.options != requested_) figure.mark(Standing::OutOfDate);
    plot.setFigure(std::move(figure));
  };
  show(*fits_, onRange_.onRange.empty() ? Figure() : fitsFigure(onRange_), onRange_);
  show(*errors_, errorBySlopeFigure(bySlope_), bySlope_);
}

void FiguresFitPane::changeEvent(QEvent* event) {
  QWidget::changeEvent(event);
  if (event->type() == QEvent::LanguageChange) showPlots();
}

void FiguresFitPane::complain(const QString& message) {
  complaint_->setText("⚠ " + message);
  complaint_->show();
}

}  // namespace ligar

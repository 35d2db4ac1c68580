#include "widgets/plot/axis_style.h"

#include <qcustomplot.h>

#include "widgets/plot/colors.h"

namespace ligar {
namespace {

/// As many ticks as are wanted and the type has room for. The axes are not laid out yet.
int fittingTicks(const QCPAxis& axis, int wanted) {
  const QCustomPlot& plot = *axis.parentPlot();
  const int line = plot.fontMetrics().height();
  const int height = plot.viewport().height() - axis.axisRect()->minimumMargins().top() - 3 * line;
  const double fitting = axis.orientation() == Qt::Horizontal
                             ? plot.viewport().width() / (4.5 * plot.fontInfo().pixelSize())
                             : height / (1.9 * line);
  return std::clamp(static_cast<int>(fitting), 1, wanted);
}

template <typename Base>
class FittedTicker : public Base {
 public:
  FittedTicker(const QCPAxis& axis, int wanted) : axis_(axis), wanted_(wanted) {}

  void generate(const QCPRange& range, const QLocale& locale, QChar format, int precision,
                QVector<double>& ticks, QVector<double>* subTicks,
                QVector<QString>* labels) override {
    this->setTickCount(fittingTicks(axis_, wanted_));
    Base::generate(range, locale, format, precision, ticks, subTicks, labels);
  }

 private:
  const QCPAxis& axis_;
  int wanted_;
};

/// Writes a true minus sign.
class PlainTicker : public QCPAxisTicker {
 protected:
  QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override {
    // The sum of steps can miss 0 by a rounding error.
    if (std::abs(tick) < 1e-9 * step_) return "0";
    return (tick < 0 ? "−" : "") +
           QCPAxisTicker::getTickLabel(std::abs(tick), locale, format, precision);
  }
  double getTickStep(const QCPRange& range) override {
    const double least = range.size() / (mTickCount + 1.5);
    const double decade = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5, 10}) {
      step_ = factor * decade;
      if (step_ >= least) break;
    }
    return step_;
  }

 private:
  double step_ = 0;
};

/// Writes powers of ten as such, and the ticks of a zoomed axis as plain numbers.
class DecadeTicker : public QCPAxisTickerLog {
 protected:
  QVector<double> createTickVector(double step, const QCPRange& range) override {
    const double decades = std::log10(range.upper / range.lower);
    if (decades < 1.6) return QCPAxisTickerLog::createTickVector(step, range);
    // The base class rounds its stride down, which can double the number of ticks.
    const int stride = qCeil(decades / (mTickCount + 1.5));
    QVector<double> ticks;
    for (int exponent = stride * qFloor(std::log10(range.lower) / stride);
         exponent <= std::log10(range.upper) + stride; exponent += stride)
      ticks << std::pow(10.0, exponent);
    return ticks;
  }

  QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override {
    const double exponent = std::log10(tick);
    if (std::abs(exponent - std::round(exponent)) > 1e-9)
      return QCPAxisTickerLog::getTickLabel(tick, locale, format, precision);
    QString label = "10";
    for (const QChar digit : QString::number(std::lround(exponent)))
      label += digit == '-' ? QChar(u'⁻') : QChar(u"⁰¹²³⁴⁵⁶⁷⁸⁹"[digit.digitValue()]);
    return label;
  }
};

QSharedPointer<QCPAxisTicker> tickerFor(Scale scale, const QCPAxis& axis) {
  const int wanted = axis.orientation() == Qt::Horizontal ? 8 : 4;
  if (scale == Scale::Logarithmic)
    return QSharedPointer<FittedTicker<DecadeTicker>>::create(axis, 4);
  if (scale == Scale::Linear)
    return QSharedPointer<FittedTicker<PlainTicker>>::create(axis, wanted);
  auto ticker = QSharedPointer<FittedTicker<QCPAxisTickerFixed>>::create(axis, wanted);
  ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
  return ticker;
}

}  // namespace

void styleAxis(QCPAxis& drawn, const Axis& axis, const QPalette& palette, Medium medium) {
  const QColor ink = palette.color(QPalette::Text);
  drawn.setScaleType(axis.scale == Scale::Logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
  drawn.setTicker(tickerFor(axis.scale, drawn));
  drawn.setVisible(axis.scale != Scale::Unmarked);
  drawn.setNumberPrecision(8);
  drawn.setSubTicks(false);
  drawn.setTickLabels(axis.numbered);
  drawn.setTickLength(0, 3);
  drawn.setTickLabelPadding(3);
  drawn.setBasePen(withAlpha(ink, 0.5F));
  drawn.setTickPen(withAlpha(ink, 0.5F));
  drawn.setTickLabelColor(withAlpha(ink, medium == Medium::Print ? 1.0F : 0.8F));
  drawn.setTickLabelFont(drawn.parentPlot()->font());
  drawn.grid()->setVisible(axis.scale == Scale::Linear || axis.scale == Scale::Logarithmic);
  drawn.grid()->setPen(withAlpha(ink, 0.08F));
  drawn.grid()->setZeroLinePen(withAlpha(ink, 0.25F));
}

}  // namespace ligar

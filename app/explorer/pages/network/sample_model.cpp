#include "app/explorer/pages/network/sample_model.h"

#include <QGuiApplication>
#include <QImage>
#include <cmath>
#include <numeric>

#include "core/ligar/coverage.h"
#include "widgets/image_shape.h"
#include "widgets/plot/colors.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

/// Null unless the samples are images.
QImage thumbnail(const Samples& samples, std::size_t sample) {
  const std::optional<ImageShape> shape = imageShapeOf(samples);
  if (!shape) return {};
  const auto values = samples.values.row(sample);
  const auto extremes = std::ranges::minmax(values);
  const double width = extremes.max - extremes.min;
  const auto level = [&](std::size_t pixel, std::size_t color) {
    const std::size_t at = shape->indexOf(pixel, color);
    return width > 0 && std::isfinite(width) ? qRound((values[at] - extremes.min) / width * 255)
                                             : 0;
  };
  QImage image(static_cast<int>(shape->columns), static_cast<int>(shape->rows),
               QImage::Format_RGB32);
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      const std::size_t pixel = y * shape->columns + x;
      image.setPixel(x, y, qRgb(level(pixel, 0), level(pixel, 1), level(pixel, 2)));
    }
  }
  return image.scaled(SampleModel::kThumbnailSize, SampleModel::kThumbnailSize, Qt::KeepAspectRatio,
                      Qt::SmoothTransformation);
}

QString firstValues(const Samples& samples, std::size_t sample) {
  constexpr std::size_t kShown = 6;
  QStringList texts;
  for (std::size_t input = 0; input < std::min(kShown, samples.values.columns()); ++input) {
    texts << formatNumber(samples.values(sample, input));
    if (!samples.radii.empty()) texts.back() += " ± " + formatNumber(samples.radii(sample, input));
  }
  if (samples.values.columns() > kShown) texts << "…";
  return texts.join("; ");
}

}  // namespace

void SampleModel::show(std::shared_ptr<const Samples> samples, const Budget* budget,
                       Standing standing) {
  const Budget none;
  const Budget& shown = budget != nullptr ? *budget : none;
  standing_ = standing;
  covered_ = shown.covered;
  const std::vector<double> costs = neededDegrees(shown);
  if (samples != samples_ || costs != costs_) {
    beginResetModel();
    samples_ = std::move(samples);
    costs_ = costs;
    order_ = samplesByCost(shown);
    if (samples_ && order_.empty()) {
      order_.resize(samples_->size());
      std::iota(order_.begin(), order_.end(), 0);
    }
    hasThumbnails_ = samples_ && samples_->radii.empty() && !thumbnail(*samples_, 0).isNull();
    endResetModel();
  } else if (!order_.empty()) {
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
  }
}

int SampleModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int SampleModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : ColumnCount;
}

QVariant SampleModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const std::size_t sample = order_[index.row()];
  if (role == Qt::DisplayRole) return text(sample, index.column());
  if (role == Qt::DecorationRole && index.column() == Sample && hasThumbnails_)
    return thumbnail(*samples_, sample);
  if (role == Qt::ToolTipRole && index.column() == Values) return text(sample, Values);
  if (role == Qt::ForegroundRole && !costs_.empty() &&
      (standing_ == Standing::OutOfDate || !isCovered(sample))) {
    return standingColor(standing_ == Standing::OutOfDate ? standing_ : Standing::Provisional,
                         QGuiApplication::palette());
  }
  return {};
}

QVariant SampleModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
    return QAbstractTableModel::headerData(section, orientation, role);
  return QStringList{tr("Sample"), tr("Label"), tr("Degree needed"), tr("Certificate"),
                     tr("First values")}
      .value(section);
}

QString SampleModel::text(std::size_t sample, int column) const {
  if (column == Sample) return formatCount(sample + 1);
  if (column == Label)
    return samples_->labels.empty() ? "–" : QString::number(samples_->labels[sample]);
  if (column == Values) return firstValues(*samples_, sample);
  if (costs_.empty()) return "–";
  if (column == Cost)
    return std::isfinite(costs_[sample]) ? formatNumber(costs_[sample]) : tr("overflow");
  if (standing_ == Standing::OutOfDate) return standingName(standing_);
  if (!isCovered(sample)) return tr("✘ Left out");
  return standing_ == Standing::Certified ? tr("✔ Covered") : tr("Not certified");
}

bool SampleModel::isCovered(std::size_t sample) const {
  return std::ranges::binary_search(covered_, sample);
}

}  // namespace ligar

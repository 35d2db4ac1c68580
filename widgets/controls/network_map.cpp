#include "widgets/controls/network_map.h"

#include <QCoreApplication>
#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QToolTip>
#include <numeric>

#include "widgets/plot/colors.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr int kBlockGap = 14;
constexpr int kBlockPadding = 4;
constexpr int kBlockLines = 3;
/// In lines of text, as is the next.
constexpr int kWidestBlock = 13;
constexpr int kNarrowestBlock = 5;

/// For a map that is short of room.
QString withoutActivation(const NetworkBlock& block) {
  return block.summary.section(',', 0, 0);
}

}  // namespace

NetworkMap::NetworkMap(QWidget* parent) : QAbstractScrollArea(parent) {
  setObjectName("networkMap");
  setAccessibleName(tr("The network's layers and their levels"));
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  layOut();
}

void NetworkMap::setNetwork(const Network* network) {
  blocks_ = network != nullptr ? blocksOf(*network) : std::vector<NetworkBlock>();
  levels_.clear();
  selected_.reset();
  layOut();
}

void NetworkMap::setLevels(std::vector<int> levels, Standing standing) {
  if (levels == levels_ && standing == standing_) return;
  levels_ = std::move(levels);
  standing_ = standing;
  viewport()->update();
}

void NetworkMap::select(std::size_t layer, bool byUser) {
  if (std::exchange(selected_, layer) == layer) return;
  viewport()->update();
  for (std::size_t index = 0; index < blocks_.size(); ++index) {
    if (!blocks_[index].holds(layer)) continue;
    setAccessibleDescription(blocks_[index].name + ' ' + blocks_[index].summary);
    const QRect box = rectOf(index);
    if (byUser && (box.left() < 0 || box.right() > viewport()->width()))
      horizontalScrollBar()->setValue(edges_[index] + (box.width() - viewport()->width()) / 2);
  }
}

std::optional<int> NetworkMap::levelsOf(const NetworkBlock& block) const {
  if (block.layerCount == 0 || block.firstLayer + block.layerCount > levels_.size())
    return std::nullopt;
  const auto own = std::span(levels_).subspan(block.firstLayer, block.layerCount);
  return std::reduce(own.begin(), own.end());
}

void NetworkMap::layOut() {
  const QFontMetrics metrics = fontMetrics();
  const int line = metrics.height();
  const auto widthOfEnd = [&](const NetworkBlock& block) {
    return std::max(metrics.horizontalAdvance(block.name),
                    metrics.horizontalAdvance(block.summary)) +
           4 * kBlockPadding;
  };
  const int count = static_cast<int>(blocks_.size());
  int room = width() - 2 * frameWidth() - count * kBlockGap;
  int least = kNarrowestBlock * line;
  headroom_ = kBlockPadding;
  for (std::size_t index = 0; index < blocks_.size(); ++index) {
    const NetworkBlock& block = blocks_[index];
    if (block.layerCount == 0) room -= widthOfEnd(block);
    least =
        std::max(least, metrics.horizontalAdvance(withoutActivation(block)) + 2 * kBlockPadding);
    if (!block.sources.empty() && block.sources.front() + 1 < index) headroom_ = line;
  }
  const int usual = std::max(least, std::min(room / std::max(1, count - 2), kWidestBlock * line));
  const int spare = room - usual * (count - 2);
  edges_ = {(kBlockGap + std::max(0, spare)) / 2};
  for (const NetworkBlock& block : blocks_)
    edges_.push_back(edges_.back() + kBlockGap +
                     (block.layerCount > 0 ? usual : widthOfEnd(block)));

  QScrollBar& bar = *horizontalScrollBar();
  bar.setRange(0, count > 0 ? std::max(0, -spare) : 0);
  bar.setPageStep(width());
  bar.setSingleStep(usual / 3);
  setFixedHeight(headroom_ + kBlockLines * line + 3 * kBlockPadding + 2 * frameWidth() +
                 (bar.maximum() > 0 ? bar.sizeHint().height() : 0));
  viewport()->update();
}

QRect NetworkMap::rectOf(std::size_t block) const {
  return {edges_[block] - horizontalScrollBar()->value(), headroom_,
          edges_[block + 1] - edges_[block] - kBlockGap,
          kBlockLines * fontMetrics().height() + 2 * kBlockPadding};
}

const NetworkBlock* NetworkMap::blockAt(QPoint position) const {
  for (std::size_t index = 0; index < blocks_.size(); ++index)
    if (rectOf(index).contains(position)) return &blocks_[index];
  return nullptr;
}

QString NetworkMap::levelsText(int levels) const {
  return (standing_ == Standing::Measured ? "◇ " : "") + levelCount(levels);
}

void NetworkMap::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(viewport());
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(font());
  paintLinks(painter);
  for (std::size_t index = 0; index < blocks_.size(); ++index)
    if (rectOf(index).intersects(viewport()->rect())) paintBlock(painter, index);
}

void NetworkMap::paintLinks(QPainter& painter) const {
  const QColor ink = withAlpha(palette().color(QPalette::Text), 0.6F);
  for (std::size_t index = 0; index < blocks_.size(); ++index) {
    const QRectF to = rectOf(index);
    for (const std::size_t source : blocks_[index].sources) {
      const QRectF from = rectOf(source);
      const bool skips = source + 1 < index;
      const QPointF start = skips ? from.topRight() - QPointF(from.width() / 4, 0)
                                  : QPointF(from.right(), from.center().y());
      const QPointF end =
          skips ? to.topLeft() + QPointF(to.width() / 4, 0) : QPointF(to.left(), to.center().y());
      const QPointF lift(0, skips ? 1.1 * headroom_ : 0);
      QPainterPath link(start);
      link.cubicTo(start - lift, end - lift, end);
      painter.strokePath(link, QPen(ink, 1.2));
      painter.setPen(Qt::NoPen);
      painter.setBrush(ink);
      painter.drawPolygon(
          (skips ? QPolygonF({{0, 0}, {-6, -2}, {-1, -6}}) : QPolygonF({{0, 0}, {-5, -3}, {-5, 3}}))
              .translated(end));
    }
  }
}

void NetworkMap::paintBlock(QPainter& painter, std::size_t index) const {
  const NetworkBlock& block = blocks_[index];
  const QRect box = rectOf(index);
  const QColor ink = palette().color(QPalette::Text);
  const bool chosen = selected_ && block.holds(*selected_);
  painter.setPen(chosen ? QPen(palette().highlight(), hasFocus() ? 3 : 2) : withAlpha(ink, 0.3F));
  painter.setBrush(block.layerCount > 0 ? withAlpha(ink, 0.04F) : QColor(Qt::transparent));
  painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);

  const int line = fontMetrics().height();
  QRect row(box.topLeft() + QPoint(kBlockPadding, kBlockPadding),
            QSize(box.width() - 2 * kBlockPadding, line));
  if (block.layerCount == 0) row.translate(0, line / 2);
  const auto write = [&](const QString& text, bool bold, float alpha) {
    QFont type = font();
    type.setBold(bold);
    painter.setFont(type);
    painter.setPen(withAlpha(ink, alpha));
    // The end of a long path is what tells it from the others.
    painter.drawText(row, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideLeft, row.width()));
    row.translate(0, line);
  };
  write(block.name, block.layerCount > 0, 1);
  const bool fits = fontMetrics().horizontalAdvance(block.summary) <= row.width();
  write(fits ? block.summary : withoutActivation(block), false, 0.7F);
  const std::optional<int> levels = levelsOf(block);
  if (!levels) return;
  int most = 1;
  for (const NetworkBlock& other : blocks_) most = std::max(most, levelsOf(other).value_or(0));
  const float strength = standing_ == Standing::OutOfDate ? 0.4F : 1;
  painter.fillRect(QRect(row.topLeft(), QSize(row.width() * *levels / most, line)),
                   withAlpha(seriesColor(0, palette()), 0.35F * strength));
  write(levelsText(*levels), false, strength);
}

void NetworkMap::resizeEvent(QResizeEvent* /*event*/) {
  layOut();
}

void NetworkMap::changeEvent(QEvent* event) {
  QAbstractScrollArea::changeEvent(event);
  if (event->type() == QEvent::FontChange) layOut();
}

void NetworkMap::mousePressEvent(QMouseEvent* event) {
  const NetworkBlock* block = blockAt(event->pos());
  if (block == nullptr || block->layerCount == 0 || event->button() != Qt::LeftButton) return;
  // Further clicks go through a MaxPool's rounds.
  const bool goesOn = selected_ && block->holds(*selected_) && block->holds(*selected_ + 1);
  emit layerChosen(goesOn ? *selected_ + 1 : block->firstLayer);
}

void NetworkMap::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) return event->ignore();
  if (!selected_) return emit layerChosen(0);
  emit layerChosen(event->key() == Qt::Key_Left ? *selected_ - 1 : *selected_ + 1);
}

void NetworkMap::wheelEvent(QWheelEvent* event) {
  QCoreApplication::sendEvent(horizontalScrollBar(), event);
}

bool NetworkMap::viewportEvent(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
  const auto& help = *static_cast<QHelpEvent*>(event);
  QStringList lines;
  if (const NetworkBlock* block = blockAt(help.pos())) {
    lines << "<b>" + block->name.toHtmlEscaped() + "</b>" << block->summary;
    if (block->layerCount == 1) lines << tr("Layer %1").arg(block->firstLayer + 1);
    if (block->layerCount > 1) {
      lines << tr("Layers %1 to %2, one for each round of comparisons")
                   .arg(block->firstLayer + 1)
                   .arg(block->firstLayer + block->layerCount);
    }
    if (const std::optional<int> levels = levelsOf(*block))
      lines << levelsText(*levels) + " · " + standingName(standing_);
  }
  QToolTip::showText(help.globalPos(), lines.join("<br>"), viewport());
  return true;
}

}  // namespace ligar

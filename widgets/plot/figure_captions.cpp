#include "widgets/plot/figure_captions.h"

#include <QAbstractTextDocumentLayout>
#include <QTextDocument>
#include <memory>

#include "widgets/plot/colors.h"
#include "widgets/plot/series_look.h"
#include "widgets/wording.h"

namespace ligar {
namespace {

constexpr int kMargin = 8;
constexpr int kKeyWidth = 18;
/// On screen, the legend ends at this share of the height, so that the data keep their room.
constexpr double kLowestLegend = 0.4;
constexpr int kAlwaysListed = 3;

/// Rich text that wraps at a width, and that measures the same on every device.
std::unique_ptr<QTextDocument> layOut(const QString& html, const QFont& font, double width) {
  auto text = std::make_unique<QTextDocument>();
  text->setDocumentMargin(0);
  text->setUseDesignMetrics(true);
  text->setDefaultFont(font);
  text->setHtml(html);
  if (width > 0 && text->size().width() > width) text->setTextWidth(width);
  return text;
}

class Captions : public QCPLayerable {
 public:
  Captions(QCustomPlot& plot, const Figure& figure, const QPalette& palette, Medium medium)
      : QCPLayerable(&plot, "legend"),
        figure_{.title = figure.title,
                .note = medium == Medium::Screen ? figure.noteAndRemark() : figure.note,
                .placeholder = figure.placeholder,
                .x = figure.x,
                .y = figure.y,
                .standing = figure.standing,
                .tag = figure.tag,
                .legend = figure.legend},
        labels_(figure.shownLabels()),
        palette_(palette),
        scale_(strokeScale(plot)),
        hasData_(figure.hasData()),
        hasHeading_(medium == Medium::Screen && !figure.title.isEmpty()) {
    if (!hasHeading_ && !figure.title.isEmpty()) addEntry("<b>" + figure.title + "</b>", {});
    for (const Series& series : figure.series)
      addEntry(series.name, lookOf(series, palette, scale_));
    if (!hasHeading_) addEntry(figure_.note, {});
    headingWidth_ = hasHeading_ ? headingWidth() : 0;
    if (!hasHeading_ && figure.standing) addEntry(standingName(*figure.standing), {});
    plot.xAxis->setPadding(figure.x.label.isEmpty() ? 0 : row() + 2);
    plot.yAxis->setPadding(row() + kMargin);
    connect(&plot, &QCustomPlot::beforeReplot, this, [this] { flowEntries(); });
    flowEntries();
  }

 protected:
  void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
    painter->setAntialiasing(true);
  }

  void draw(QCPPainter* painter) override {
    if (hasHeading_) drawHeading(*painter);
    const QRectF area = mParentPlot->axisRect()->rect();
    if (!hasData_) {
      write(*painter, figure_.placeholder, QRectF(mParentPlot->viewport()).center(), 0.5, dim());
      return;
    }
    for (const Entry& entry : std::span(entries_).first(entries_.size() - unlisted_))
      drawEntry(*painter, entry);
    if (unlisted_ > 0) {
      const QPointF corner = entries_[entries_.size() - unlisted_].corner;
      write(*painter, QObject::tr("and %1 more").arg(unlisted_),
            corner + QPointF(0, row() / 2.0 - 1), 0, dim());
    }
    for (const PointLabel& label : labels_) drawLabel(*painter, label, area);
    drawInsideLegend(*painter, area);
    write(*painter, "<b>" + figure_.tag + "</b>", {kMargin / 2.0, 0.5 * row() + 1}, 0, ink());
    const double bottom = mParentPlot->viewport().bottom();
    write(*painter, figure_.x.label, {area.center().x(), bottom - 0.5 * row() - 2}, 0.5, dim());
    painter->translate(0.5 * (kMargin + row()), area.center().y());
    painter->rotate(-90);
    write(*painter, figure_.y.label, {}, 0.5, dim());
  }

 private:
  /// A series in the legend or, without a look, a text on a line of its own.
  struct Entry {
    QString html;
    std::optional<Look> look;
    double keyWidth = 0;
    std::unique_ptr<QTextDocument> text;
    QPointF corner;
  };

  int row() const { return mParentPlot->fontMetrics().height() + 2; }
  QColor ink() const { return palette_.color(QPalette::Text); }
  QColor dim() const { return withAlpha(ink(), hasHeading_ ? 0.7F : 1.0F); }

  void addEntry(const QString& html, const std::optional<Look>& look) {
    if (html.isEmpty() || (look && figure_.legend == LegendPlace::None)) return;
    (look && figure_.legend != LegendPlace::Above ? inside_ : entries_)
        .push_back({html, look, look ? scale_ * (kKeyWidth + 4) : 0});
  }

  /// With room for the longest standing, so that the plot stays put as that changes.
  double headingWidth() const {
    const auto widthOf = [this](const QString& html) {
      return layOut(html, mParentPlot->font(), 0)->size().width();
    };
    return widthOf("<b>" + figure_.title + "</b>") + widthOf(figure_.note) + 3.5 * kMargin + row() +
           (figure_.standing ? kMargin + widthOf(standingName(Standing::OutOfDate)) : 0);
  }

  bool noteWraps() const {
    return !figure_.note.isEmpty() && headingWidth_ > mParentPlot->viewport().width();
  }

  /// Sets the legend in as many columns as fit, and makes room for it above the axes.
  void flowEntries() {
    const double left = hasHeading_ ? kMargin : 4 * row();
    const double room = mParentPlot->viewport().width() - left - kMargin / 2.0;
    const double gap = 1.25 * kMargin * scale_;
    double widest = 0;
    double total = -gap;
    for (Entry& entry : entries_) {
      entry.text = layOut(entry.html, mParentPlot->font(), room - entry.keyWidth);
      if (!entry.look) continue;
      widest = std::max(widest, entry.keyWidth + entry.text->size().width());
      total += entry.keyWidth + entry.text->size().width() + gap;
    }
    const int keys = std::max<int>(1, std::ranges::count_if(entries_, [](const Entry& entry) {
                                     return entry.look.has_value();
                                   }));
    const int fitting =
        total <= room ? keys : std::max(1, static_cast<int>((room + gap) / (widest + gap)));
    const int rows = (keys + fitting - 1) / fitting;
    const int columns = (keys + rows - 1) / rows;
    double bottom = hasHeading_ ? kMargin + (noteWraps() ? 2 : 1) * row() : 2;
    QPointF at;
    int placed = 0;
    unlisted_ = 0;
    for (Entry& entry : entries_) {
      if (hasHeading_ && placed > std::max(columns, kAlwaysListed) && placed % columns == 0 &&
          bottom + row() > kLowestLegend * mParentPlot->viewport().height()) {
        // The count takes the last entry's place.
        unlisted_ = entries_.size() - placed + 1;
        break;
      }
      if (!entry.look || placed++ % columns == 0) at = {left, bottom};
      entry.corner = at;
      bottom = std::max(bottom, at.y() + entry.text->size().height() + 2);
      at.rx() += gap + (rows > 1 ? widest : entry.keyWidth + entry.text->size().width());
    }
    if (!figure_.tag.isEmpty()) bottom = std::max<double>(bottom, row());
    const bool unmarked = figure_.y.scale == Scale::Unmarked;
    mParentPlot->axisRect()->setMinimumMargins(
        {unmarked ? kMargin : 4 * row(), qCeil(bottom) + kMargin - 2,
         unmarked ? kMargin : 2 * kMargin, unmarked ? row() + kMargin : kMargin / 2});
  }

  static void paint(QCPPainter& painter, const QTextDocument& text, QPointF corner,
                    const QColor& color) {
    QAbstractTextDocumentLayout::PaintContext context;
    context.palette.setColor(QPalette::Text, color);
    painter.save();
    painter.translate(corner);
    text.documentLayout()->draw(&painter, context);
    painter.restore();
  }

  /// Puts the text's left (anchor 0), centre or right (1) at the point, and returns its width.
  double write(QCPPainter& painter, const QString& html, QPointF at, double anchor,
               const QColor& color) const {
    const auto text = layOut(html, mParentPlot->font(), 0);
    const QSizeF size = text->size();
    paint(painter, *text, at - QPointF(anchor * size.width(), size.height() / 2), color);
    return size.width();
  }

  void drawHeading(QCPPainter& painter) const {
    const double y = 0.5 * (kMargin + row());
    // The corner is the export button's.
    double right = mParentPlot->viewport().right() - kMargin - row();
    if (figure_.standing) {
      // A narrow plot keeps its title, and only the symbol of its mark.
      const QString mark = standingName(*figure_.standing);
      const auto whole = layOut("<b>" + figure_.title + "</b>" + mark, mParentPlot->font(), 0);
      const bool fits = whole->size().width() + 2 * kMargin <= right;
      right -= kMargin + write(painter, fits ? mark : mark.left(1), {right, y}, 1,
                               standingColor(*figure_.standing, palette_));
    }
    painter.save();
    painter.setClipRect(QRectF(0, 0, right, 2 * y));
    const double width = write(painter, "<b>" + figure_.title + "</b>", {kMargin, y}, 0, ink());
    painter.restore();
    const QPointF at =
        noteWraps() ? QPointF(kMargin, y + row()) : QPointF(width + 2.5 * kMargin, y);
    write(painter, figure_.note, at, 0, dim());
  }

  /// One column, in a corner of the axes.
  void drawInsideLegend(QCPPainter& painter, const QRectF& area) {
    if (inside_.empty()) return;
    constexpr double kPadding = 4;
    const QRectF room = area.adjusted(2 * kPadding, 2 * kPadding, -2 * kPadding, -2 * kPadding);
    QRectF box(room.topLeft(), QSizeF(0, 0));
    for (Entry& entry : inside_) {
      entry.text = layOut(entry.html, mParentPlot->font(), room.width() - entry.keyWidth);
      entry.corner = {0, box.height()};
      box.setSize({std::max(box.width(), entry.keyWidth + entry.text->size().width()),
                   box.height() + entry.text->size().height()});
    }
    using enum LegendPlace;
    if (figure_.legend == TopRight || figure_.legend == BottomRight) box.moveRight(room.right());
    if (figure_.legend == BottomLeft || figure_.legend == BottomRight)
      box.moveBottom(room.bottom());
    painter.setPen(withAlpha(ink(), 0.25F));
    painter.setBrush(withAlpha(palette_.color(QPalette::Base), 0.85F));
    painter.drawRect(box.adjusted(-kPadding, -kPadding / 2, kPadding, kPadding / 2));
    for (Entry& entry : inside_) {
      entry.corner += box.topLeft();
      drawEntry(painter, entry);
    }
  }

  void drawLabel(QCPPainter& painter, const PointLabel& label, const QRectF& area) const {
    const QPointF at(mParentPlot->xAxis->coordToPixel(label.point.x),
                     mParentPlot->yAxis->coordToPixel(label.point.y));
    if (!area.contains(at)) return;
    // The nearer an edge, the more of the text lies on the other side.
    const double anchor = (at.x() - area.left()) / area.width();
    write(painter, label.text, at + QPointF(0, (label.above ? -1 : 1) * (0.5 * row() + 3)),
          std::abs(anchor - 0.5) > 0.4 ? anchor : 0.5, seriesColor(label.style, palette_));
  }

  void drawEntry(QCPPainter& painter, const Entry& entry) const {
    paint(painter, *entry.text, entry.corner + QPointF(entry.keyWidth, 0), ink());
    if (!entry.look) return;
    const Look& look = *entry.look;
    const QRectF key(entry.corner.x(), entry.corner.y() + 0.5 * row() - 1 - 4 * scale_,
                     scale_ * kKeyWidth, scale_ * 8);
    painter.setPen(look.line);
    painter.setBrush(look.fill);
    if (look.fill.style() == Qt::NoBrush) {
      painter.drawLine(QLineF(key.left(), key.center().y(), key.right(), key.center().y()));
    } else {
      painter.drawRect(key);
    }
    look.marker.applyTo(&painter, look.line);
    look.marker.drawShape(&painter, key.center());
  }

  Figure figure_;  ///< Without its series.
  std::vector<PointLabel> labels_;
  QPalette palette_;
  double scale_;
  bool hasData_;
  bool hasHeading_;
  double headingWidth_ = 0;
  std::vector<Entry> entries_;
  std::vector<Entry> inside_;
  std::size_t unlisted_ = 0;  ///< The last entries, for which there is no room.
};

}  // namespace

void setCaptions(QCustomPlot& plot, const Figure& figure, const QPalette& palette, Medium medium) {
  for (QObject* child : QObjectList(plot.children())) delete dynamic_cast<Captions*>(child);
  new Captions(plot, figure, palette, medium);
}

}  // namespace ligar

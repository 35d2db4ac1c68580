#pragma once

#include <QAbstractScrollArea>

#include "widgets/controls/network_blocks.h"
#include "widgets/plot/figure.h"

namespace ligar {

/// A network's layers in a row, with its skip connections above and each one's levels below. A
/// click or the arrow keys choose a layer.
class NetworkMap : public QAbstractScrollArea {
  Q_OBJECT

 public:
  explicit NetworkMap(QWidget* parent = nullptr);

  /// Null shows nothing.
  void setNetwork(const Network* network);
  /// A count for each layer, or none.
  void setLevels(std::vector<int> levels, Standing standing);
  /// It scrolls only to a layer that the user chose.
  void select(std::size_t layer, bool byUser);

  const std::vector<NetworkBlock>& blocks() const { return blocks_; }
  /// Empty while they are unknown.
  std::optional<int> levelsOf(const NetworkBlock& block) const;
  /// In the viewport's coordinates.
  QRect rectOf(std::size_t block) const;

 signals:
  void layerChosen(std::size_t layer);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void changeEvent(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  bool viewportEvent(QEvent* event) override;

 private:
  void layOut();
  const NetworkBlock* blockAt(QPoint position) const;
  void paintLinks(QPainter& painter) const;
  void paintBlock(QPainter& painter, std::size_t index) const;
  QString levelsText(int levels) const;

  std::vector<NetworkBlock> blocks_;
  std::vector<int> edges_;  ///< Where each block starts, and where one more would.
  int headroom_ = 0;        ///< For the skip connections.
  std::vector<int> levels_;
  Standing standing_ = Standing::OutOfDate;
  std::optional<std::size_t> selected_;
};

}  // namespace ligar

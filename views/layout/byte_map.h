#pragma once

#include "views/layout/byte_map_painter.h"

#include <QAbstractScrollArea>

namespace opwright::views {

/// A struct's bytes, a line for every 8, 32 or 64. A click or an arrow key picks a field.
class ByteMap : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit ByteMap(QWidget* parent = nullptr);

    /// `marked` is the key of the field that gets a mark.
    void setGrid(model::ByteGrid grid, const QString& title, const QString& marked);
    void setSelection(const QString& key);
    const QString& selection() const { return m_selection; }

    /// The whole map, for a picture file.
    QSize pictureSize() const;
    void paintPicture(QPainter& painter) const;

Q_SIGNALS:
    void picked(const QString& /*key*/);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    ByteMapPainter screenPainter() const;
    void paintMap(QPainter& painter, const ByteMapPainter& map, int first, int count,
                  std::optional<Range> selected) const;
    int visibleLines() const;
    void updateScrollBar();
    const model::ByteGrid::Block* blockAt(QPoint point) const;

    model::ByteGrid m_grid;
    QString m_title;
    QString m_selection;
    std::optional<Range> m_selected;
    std::optional<Range> m_marked;
};

} // namespace opwright::views

#pragma once

#include "model/tiling/sweep_model.h"
#include "views/tiling/tab_picture.h"

#include <QWidget>

class QLabel;

namespace opwright::views {

/// One view of the explorer. Its object name is what sessions and lessons call it.
class ExplorerTab : public QWidget
{
public:
    ExplorerTab(const char* name, const QString& title);

    /// False hides it, as for a function that cannot explain its steps.
    virtual bool applies() const { return true; }
    virtual TabPicture picture() { return pictureOf(*this); }
    virtual bool showsPinned() const { return false; }
    /// The sweep that it shows, if it shows one.
    virtual model::SweepModel* sweep() { return nullptr; }

protected:
    /// It came into sight or left it; work for it alone need only run meanwhile.
    virtual void setInSight(bool /*inSight*/) {}

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
};

/// For a picture, which is drawn on the colour of documents and not on that of controls.
void useBaseBackground(QWidget& widget);
/// A label to show in place of a picture, for why there is none.
QLabel* makeNotice(const QString& name);

} // namespace opwright::views

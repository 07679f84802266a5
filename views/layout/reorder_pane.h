#pragma once

#include "model/layout/layout_session.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace opwright::views {

class CodeEditor;

/// The current struct's source in a field order that is smaller, if there is one.
class ReorderPane : public QWidget
{
    Q_OBJECT

public:
    explicit ReorderPane(model::LayoutSession& session, QWidget* parent = nullptr);

private:
    void showStruct();

    model::LayoutSession& m_session;
    QLabel* m_summary;
    CodeEditor* m_source;
    QPushButton* m_reorder;
    QPushButton* m_copy;
};

} // namespace opwright::views

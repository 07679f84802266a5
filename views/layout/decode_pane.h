#pragma once

#include "model/layout/decode_model.h"
#include "model/layout/layout_session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QTreeView;

namespace opwright::views {

/// Tiling bytes, pasted or opened, as the current struct's fields.
class DecodePane : public QWidget
{
    Q_OBJECT

public:
    explicit DecodePane(model::LayoutSession& session, QWidget* parent = nullptr);

    void openFile(const QString& path);

private:
    QLayout* makeOptions();
    QWidget* makeMenuButton();
    void showStatus();

    model::DecodeModel m_decoded;
    QPlainTextEdit* m_actual;
    QPlainTextEdit* m_expected;
    QComboBox* m_form;
    QLabel* m_sign;
    QLabel* m_status;
    QTreeView* m_table;
};

} // namespace opwright::views

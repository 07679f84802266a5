#pragma once

#include "model/stub/evidence_model.h"
#include "model/stub/stub_session.h"

#include <QWidget>

class QLabel;
class QPlainTextEdit;
class QTreeView;

namespace opwright::views {

/// A kernel's channel, how it was reached, and the evidence; choosing a piece shows its line.
class ChannelPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ChannelPanel(model::StubSession& session, QWidget* parent = nullptr);

private:
    void showVerdict();
    void showEvidence(const QModelIndex& index);
    static QString factsOf(const channel::Verdict& verdict);

    model::StubSession& m_session;
    model::EvidenceModel m_evidence;
    QLabel* m_channel;
    QLabel* m_facts;
    QLabel* m_reason;
    QTreeView* m_table;
    QPlainTextEdit* m_error;
};

} // namespace opwright::views

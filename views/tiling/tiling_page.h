#pragma once

#include "model/operator/operator_model.h"
#include "views/common/page.h"

namespace opwright::views {

class ExplorerView;
class OperatorExplorer;

/// The explorer, with the actions that save and share what it shows.
class TilingPage : public Page
{
    Q_OBJECT

public:
    explicit TilingPage(model::Workspace& workspace, QWidget* parent = nullptr);
    ~TilingPage() override;

    model::Explorer& explorer() { return m_explorer; }

    /// Takes a saved session, a platform ini, or an operator's folder or source.
    void open(const model::Location& location) override;
    void reveal(const Diagnostic& diagnostic) override;
    void save() override;
    void saveAs() override;
    bool confirmClose() override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addActions();
    void publishHazards();
    Result<> openSession(const QString& path);
    /// The one in front, or else the charts'.
    model::SweepModel& shownSweep();
    void exportPicture(bool svg);
    void exportCsv();
    void copyCommand();

    model::Explorer m_explorer;
    model::OperatorModel m_operators;
    OperatorExplorer* m_content;
    ExplorerView* m_view;
    QString m_sessionPath;
};

} // namespace opwright::views

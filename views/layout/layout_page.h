#pragma once

#include "views/common/page.h"

class QTabWidget;

namespace opwright::header {
struct GeneratedHeader;
}

namespace opwright::model {
class LayoutSession;
}

namespace opwright::views {

class ComparePane;
class DecodePane;
class SourceTabs;
class StructList;

/// The project's tiling structs: their source, their layouts, and bytes decoded by them.
class LayoutPage : public Page
{
    Q_OBJECT

public:
    explicit LayoutPage(model::Workspace& workspace, QWidget* parent = nullptr);

    /// A header, or a `.bin` of tiling bytes.
    void open(const model::Location& location) override;
    void reveal(const Diagnostic& diagnostic) override;
    void save() override;
    void saveAs() override;
    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;
    QList<model::Symbol> symbols() const override;

private:
    void addMenuActions(const QList<QAction*>& exports);
    bool openHeader(const model::Location& location);
    void askForReadOptions();
    /// Asks where to put a generated header, or says why it cannot be used.
    void saveHeader(const header::GeneratedHeader& generated);
    void generateForFolder();

    model::LayoutSession* m_session;
    StructList* m_list;
    SourceTabs* m_sources;
    QTabWidget* m_details;
    ComparePane* m_compare;
    DecodePane* m_decode;
};

} // namespace opwright::views

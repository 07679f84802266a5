#pragma once

#include "model/common/open_files.h"
#include "views/common/page.h"

class QSplitter;

namespace opwright::views {

class DefinitionInspector;
class DocumentTabs;

/// Any text file in a tab, and beside a definition what it declares.
class FilesPage : public Page
{
    Q_OBJECT

public:
    explicit FilesPage(model::Workspace& workspace, QWidget* parent = nullptr);
    ~FilesPage() override;

    void open(const model::Location& location) override;
    QJsonObject state() const override;
    void restore(const QJsonObject& state) override;

private:
    model::OpenFiles m_files;
    DocumentTabs* m_tabs;
    DefinitionInspector* m_inspector;
    QSplitter* m_splitter;
};

} // namespace opwright::views

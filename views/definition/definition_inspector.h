#pragma once

#include "model/definition/combinations_model.h"

#include <QPointer>
#include <QTabWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace opwright::views {

class CodeEditor;
class EditorPane;

/// The Ports table, the ini and the JSON of the definition at an editor's cursor. It hides while
/// there is none. Its `actions()` add and remove combinations.
class DefinitionInspector : public QTabWidget
{
    Q_OBJECT

public:
    explicit DefinitionInspector(model::Workspace& workspace, QWidget* parent = nullptr);

    /// `pane` may be null. Call it again when its cursor or its definition changes.
    void follow(EditorPane* pane);

private:
    QWidget* makePortsTab();
    void showView();
    void showPreviews();
    void enableActions();
    void goToCell(const QModelIndex& cell);
    void addCombination();
    void removeCombination();

    model::Workspace& m_workspace;
    QPointer<EditorPane> m_pane;
    model::DefinitionDocument::View m_view;
    /// The chip that the user chose last.
    std::string m_family;
    model::CombinationsModel* m_ports;
    QTableView* m_table;
    QLabel* m_summary;
    QComboBox* m_chip;
    CodeEditor* m_ini;
    CodeEditor* m_json;
    QAction* m_add;
    QAction* m_remove;
    QAction* m_addBinaries;
    QWidget* m_binariesButton;
};

} // namespace opwright::views

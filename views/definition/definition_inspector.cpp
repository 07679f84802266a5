#include "views/definition/definition_inspector.h"

#include "model/common/strings.h"
#include "tree/definition/ini_text.h"
#include "views/common/dialogs.h"
#include "views/common/editor_pane.h"
#include "views/common/widgets.h"
#include "views/definition/combination_dialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QTableView>
#include <QToolButton>

namespace opwright::views {

DefinitionInspector::DefinitionInspector(model::Workspace& workspace, QWidget* parent)
    : QTabWidget(parent)
    , m_workspace(workspace)
    , m_ports(new model::CombinationsModel(this))
    , m_table(makePortsTable("definitionPorts", *m_ports))
    , m_summary(makeTextLabel("definitionSummary"))
    , m_chip(new QComboBox)
    , m_ini(new CodeEditor(QStringLiteral("Op-info")))
    , m_json(new CodeEditor(QStringLiteral("JSON")))
    , m_add(addAction(tr("&Add a Combination…"), this, &DefinitionInspector::addCombination))
    , m_remove(
          addAction(tr("&Remove the Combination"), this, &DefinitionInspector::removeCombination))
    , m_addBinaries(addAction(tr("Add the Missing Entries to &binary.json"), this,
                              [this] { m_pane->definition().addMissingBinaries(); }))
    , m_binariesButton(makeActionButton("addBinaries", m_addBinaries))
{
    setObjectName("definitionInspector");
    setDocumentMode(true);
    m_ini->setObjectName("definitionIni");
    m_ini->setAccessibleName(tr("The ini that the build generates from the definition"));
    m_json->setObjectName("definitionJson");
    m_json->setAccessibleName(tr("The JSON that the build generates from the definition"));
    addTab(makePortsTab(), tr("Ports"));
    addTab(m_ini, tr("Ini"));
    addTab(m_json, tr("JSON"));

    m_chip->setObjectName("definitionChip");
    m_chip->setAccessibleName(tr("Chip"));
    m_chip->setMinimumContentsLength(12);
    setCornerWidget(m_chip);
    connect(m_chip, &QComboBox::textActivated, this, [this](const QString& family) {
        m_family = family.toStdString();
        follow(m_pane);
    });
    connect(&workspace.problems(), &model::ProblemsModel::changed, this,
            &DefinitionInspector::enableActions);
    showView();
}

QWidget* DefinitionInspector::makePortsTab()
{
    m_table->setAccessibleName(tr("Dtypes and formats, a row for each combination"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    whenChosen(*m_table, [this](const QModelIndex& cell) { goToCell(cell); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &DefinitionInspector::enableActions);

    m_add->setIconText(tr("Add…"));
    m_addBinaries->setIconText(tr("Add the missing entries to binary.json"));
    m_remove->setIconText(tr("Remove"));
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 4, 4, 0);
    row->addWidget(m_summary, 1);
    row->addWidget(makeActionButton("addCombination", m_add));
    row->addWidget(makeActionButton("removeCombination", m_remove));
    auto* tab = new QWidget;
    auto* column = new QVBoxLayout(tab);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(m_binariesButton, 0, Qt::AlignHCenter);
    column->addWidget(m_table, 1);
    return tab;
}

void DefinitionInspector::follow(EditorPane* pane)
{
    m_pane = pane;
    model::DefinitionDocument::View view;
    if (pane != nullptr && !pane->definition().isEmpty())
        view = pane->definition().viewAt(pane->editor().cursorOffset(), m_family);
    if (view.definition != m_view.definition || view.config != m_view.config) {
        m_view = std::move(view);
        showView();
    }
}

void DefinitionInspector::showView()
{
    const tree::Definition* definition = m_view.definition;
    m_ports->setView(m_view);
    enableActions();
    setHidden(definition == nullptr);
    if (definition == nullptr)
        return;

    m_chip->clear();
    for (const tree::ChipConfig& config : definition->configs)
        m_chip->addItem(model::toQString(config.soc.text));
    m_chip->setVisible(m_view.config != nullptr);
    if (m_view.config != nullptr)
        m_chip->setCurrentText(model::toQString(m_view.config->soc.text));

    const QString name = model::toQString(definition->opType.text);
    const std::size_t count = m_ports->signature().combinations;
    m_summary->setText(count > 0
                           ? tr("Combinations of %1: %L2").arg(name).arg(count)
                           : tr("The lists of %1 cannot be read, or do not pair up.").arg(name));
    showPreviews();
}

void DefinitionInspector::showPreviews()
{
    const auto preview = [this](CodeEditor& editor, auto write) {
        const Result<std::string> text = m_view.config != nullptr
            ? write(*m_view.definition, *m_view.config)
            : inputError(Message::tr("the definition names no AI Core chip"));
        editor.showText(text.value_or(""));
        editor.setPlaceholderText(
            text ? QString()
                 : tr("There is no preview: %1.").arg(model::toQString(text.error().message)));
    };
    preview(*m_ini, tree::iniText);
    preview(*m_json, check::opInfoJson);
}

void DefinitionInspector::enableActions()
{
    const std::size_t count = m_ports->signature().combinations;
    m_add->setEnabled(count > 0);
    m_addBinaries->setEnabled(m_pane && m_pane->definition().lacksBinaries());
    m_binariesButton->setVisible(m_addBinaries->isEnabled());
    m_remove->setEnabled(count > 1 && m_table->selectionModel()->hasSelection());
}

void DefinitionInspector::goToCell(const QModelIndex& cell)
{
    const model::Location place = m_ports->placeOf(cell);
    if (place.path == m_pane->document()->path())
        m_pane->editor().goTo(place.position);
    else if (!place.path.isEmpty())
        m_workspace.show(model::PageId::Files, place);
}

void DefinitionInspector::addCombination()
{
    const std::vector<check::Combination> known = check::combinationsOf(m_ports->signature());
    const int row = std::max(m_table->currentIndex().row(), 0);
    CombinationDialog dialog(
        m_ports->portNames(), known[static_cast<std::size_t>(row)],
        [this, view = m_view](const check::Combination& added) {
            return m_pane->definition().addCombination(view, added);
        },
        this);
    // With the focus in the editor, Ctrl+Z takes the change back.
    if (dialog.exec() == QDialog::Accepted)
        m_pane->setFocus();
}

void DefinitionInspector::removeCombination()
{
    const auto row = static_cast<std::size_t>(m_table->currentIndex().row());
    showAnyError(this, m_pane->definition().removeCombination(m_view, row));
    m_pane->setFocus();
}

} // namespace opwright::views

#include "moc_definition_inspector.cpp"

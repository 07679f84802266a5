#include "views/ini/ini_inspector.h"

#include "ini/json_writer.h"
#include "views/common/code_editor.h"
#include "views/common/widgets.h"

#include <QTableView>

namespace opwright::views {

IniInspector::IniInspector(QWidget* parent)
    : QTabWidget(parent)
    , m_json(new CodeEditor(QStringLiteral("JSON")))
    , m_ports(new model::IniPortsModel(this))
{
    setDocumentMode(true);
    m_json->setObjectName("iniJson");
    m_json->setAccessibleName(tr("JSON of the operator at the cursor"));
    addTab(m_json, tr("JSON"));

    QTableView* grid = makePortsTable("iniPorts", *m_ports);
    grid->setAccessibleName(tr("Dtypes and formats, a column for each combination"));
    addTab(grid, tr("Ports"));
    whenChosen(*grid,
               [this](const QModelIndex& cell) { Q_EMIT placeChosen(m_ports->placeOf(cell)); });
}

void IniInspector::present(const std::shared_ptr<const ini::Analysis>& analysis,
                           const ini::Operator* op, int line)
{
    const bool converts = op != nullptr && analysis->file->dialect != ini::Dialect::SimplifiedKey;
    m_json->setPlaceholderText(op != nullptr && !converts
                                   ? tr("A simplified-key file has no JSON form.")
                                   : tr("The JSON of the operator at the cursor appears here."));
    if (op != m_operator) {
        m_analysis = analysis;
        m_operator = op;
        m_ports->setOperator(analysis, op);
        m_json->showText(converts ? ini::operatorsJson({&op, 1}) : std::string());
    }
    if (converts)
        followLine(*analysis->file, line);
}

void IniInspector::followLine(const ini::File& file, int line)
{
    std::vector<Range> tinted;
    if (const std::optional<int> jsonLine = ini::jsonLineOf(file, *m_operator, line)) {
        m_json->goTo({*jsonLine, 1});
        tinted.push_back(m_json->source()->line(*jsonLine));
    }
    m_json->setTinted(tinted);
}

} // namespace opwright::views

#include "moc_ini_inspector.cpp"

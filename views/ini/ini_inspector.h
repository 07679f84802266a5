#pragma once

#include "model/ini/ini_ports_model.h"

#include <QTabWidget>

namespace opwright::views {

class CodeEditor;

/// The JSON and the Ports grid of the operator at the cursor.
class IniInspector : public QTabWidget
{
    Q_OBJECT

public:
    explicit IniInspector(QWidget* parent = nullptr);

    /// `op` belongs to `analysis`, or is null; `line` is the cursor's.
    void present(const std::shared_ptr<const ini::Analysis>& analysis, const ini::Operator* op,
                 int line);

Q_SIGNALS:
    void placeChosen(opwright::Position position);

private:
    void followLine(const ini::File& file, int line);

    CodeEditor* m_json;
    model::IniPortsModel* m_ports;
    std::shared_ptr<const ini::Analysis> m_analysis;
    const ini::Operator* m_operator = nullptr;
};

} // namespace opwright::views

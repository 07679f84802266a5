#include "model/ini/ini_outline_model.h"

#include "core/text.h"
#include "model/common/strings.h"

namespace opwright::model {

void IniOutlineModel::setAnalysis(std::shared_ptr<const ini::Analysis> analysis)
{
    // Most edits keep the number of operators, and should not scroll the list.
    if (rowCount() > 0 && analysis && std::ssize(analysis->outline) == rowCount()) {
        m_analysis = std::move(analysis);
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_analysis = std::move(analysis);
    endResetModel();
}

QModelIndex IniOutlineModel::indexOf(const ini::Operator* op) const
{
    return op != nullptr ? index(static_cast<int>(op - m_analysis->file->operators.data()))
                         : QModelIndex();
}

int IniOutlineModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_analysis ? 0 : static_cast<int>(m_analysis->outline.size());
}

QVariant IniOutlineModel::data(const QModelIndex& index, int role) const
{
    const ini::OperatorSummary& summary =
        m_analysis->outline[static_cast<std::size_t>(index.row())];
    const QString name = toQString(abridged(summary.op->name));
    const int problems = summary.errors + summary.warnings;
    switch (role) {
    case Qt::DisplayRole:
        if (problems == 0)
            return QStringLiteral("✓ %1").arg(name);
        return QStringLiteral("%1 %2 (%3)")
            .arg(summary.errors > 0 ? QStringLiteral("✗") : QStringLiteral("⚠"), name,
                 QString::number(problems));
    case Qt::ToolTipRole:
    case Qt::AccessibleDescriptionRole:
        return tr("Line %1. Errors: %2. Warnings: %3.")
            .arg(summary.line)
            .arg(summary.errors)
            .arg(summary.warnings);
    case lineRole: return summary.line;
    default: return {};
    }
}

} // namespace opwright::model

#include "moc_ini_outline_model.cpp"

#include "model/operator/operator_source.h"

namespace opwright::model {

OperatorSource::OperatorSource(DocumentSet& documents, OperatorModel& operators, QObject* parent)
    : QObject(parent)
    , m_documents(documents)
    , m_operators(operators)
{
    connect(&operators, &OperatorModel::stateChanged, this, &OperatorSource::follow);
    connect(&operators, &OperatorModel::operatorLeft, this, [this] {
        const Document former = std::exchange(m_document, nullptr);
        m_path.clear();
        m_chosen = false;
        Q_EMIT changed();
    });
}

QStringList OperatorSource::files() const
{
    QStringList files = m_operators.files();
    if (m_document && !files.contains(m_path))
        files.append(m_path);
    return files;
}

Diagnostics OperatorSource::findings() const
{
    if (!m_document)
        return {};
    Diagnostics own = m_operators.findings();
    std::erase_if(own, [this](const Diagnostic& each) {
        return !each.range || !isSameFile(QString::fromStdString(each.file()), m_path);
    });
    std::ranges::stable_sort(own, {}, &Diagnostic::severity);
    return carriedOver(std::move(own), m_document->source());
}

Result<> OperatorSource::open(const QString& path)
{
    const Result<Document> opened = m_documents.open(path);
    if (opened) {
        m_document = *opened;
        m_path = path;
        m_chosen = true;
    }
    Q_EMIT changed();
    return opened.map([](const Document&) {});
}

void OperatorSource::follow()
{
    // The tiling function's source comes first.
    const QString first = m_operators.files().value(0);
    if (!first.isEmpty() && isUntouched()) {
        m_document = m_documents.open(first).value_or(nullptr);
        m_path = m_document ? first : QString();
    }
    Q_EMIT changed();
}

} // namespace opwright::model

#include "moc_operator_source.cpp"

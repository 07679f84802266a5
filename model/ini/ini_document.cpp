#include "model/ini/ini_document.h"

#include "ini/fixes.h"
#include "model/common/strings.h"

#include <QTextCursor>

namespace opwright::model {

IniDocument::IniDocument(Document text, Activity& activity, QObject* parent)
    : QObject(parent)
    , m_text(std::move(text))
    , m_check(activity, tr("Checking the ini file"))
    , m_fix(activity, tr("Fixing the ini file"))
    , m_export(activity, tr("Writing JSON"))
{
    connect(m_text.get(), &TextDocument::settled, this, &IniDocument::recheck);
    recheck();
}

void IniDocument::chooseDialect(std::optional<ini::Dialect> dialect)
{
    m_chosenDialect = dialect;
    recheck();
}

ini::Dialect IniDocument::dialect() const
{
    return m_chosenDialect.value_or(m_analysis->file ? m_analysis->file->dialect
                                                     : ini::Dialect::Aicpu);
}

void IniDocument::recheck()
{
    m_check.start([source = m_text->source(), chosen = m_chosenDialect](
                      const Progress&) { return ini::analyse(source, chosen); },
                  [this](std::shared_ptr<const ini::Analysis> analysis) {
                      m_analysis = std::move(analysis);
                      m_analysed = true;
                      Q_EMIT analysed();
                  });
}

ini::Completions IniDocument::complete(int line, const QString& lineStart) const
{
    return ini::complete(lineStart.toStdString(), vocabulary(), m_analysis->operatorAt(line));
}

QString IniDocument::helpAt(std::size_t offset) const
{
    const Source source = m_text->source();
    return toQString(
        ini::describeKey(source->slice(source->line(source->position(offset).line)), vocabulary()));
}

bool IniDocument::hasSafeFixes() const
{
    return ini::countSafeFixes(m_analysis->diagnostics) > 0;
}

void IniDocument::applySafeFixes()
{
    if (!m_analysis->file)
        return;
    const Source source = m_text->source();
    m_fix.start(
        [source, read = dialect(), config = m_analysis->config](const Progress&) {
            return ini::checkAndFix(source, read, *config, ini::FixLevel::Safe);
        },
        [this, source](const Result<ini::Fixed>& fixed) {
            if (!fixed)
                Q_EMIT failed(fixed.error());
            else if (source->bytes() != m_text->source()->bytes())
                applySafeFixes();
            else if (fixed->applied > 0)
                m_text->replaceBytes(fixed->file.source->bytes());
        });
}

Result<int> IniDocument::appendOperator(const QString& name)
{
    if (const Result<> free = m_analysis->checkNewName(name.toStdString()); !free)
        return Failure(free.error());
    QTextCursor cursor(m_text->text());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    if (!cursor.atStart())
        cursor.insertText(cursor.atBlockStart() ? QStringLiteral("\n") : QStringLiteral("\n\n"));
    const int line = cursor.blockNumber() + 1;
    cursor.insertText(toQString(ini::operatorTemplate(name.toStdString(), dialect())));
    cursor.endEditBlock();
    return line;
}

bool IniDocument::hasJsonForm() const
{
    return m_analysis->file && dialect() != ini::Dialect::SimplifiedKey;
}

void IniDocument::exportJson(const QString& path, bool mergeCustom)
{
    m_export.start(
        [source = m_text->source(), target = path.toStdString(),
         options = ini::ConversionOptions{m_chosenDialect, mergeCustom}](const Progress&) {
            ini::ConfigFinder configs;
            return ini::convert({&source, 1}, configs, options)
                .and_then([&](const ini::Conversion& conversion) {
                    return ini::writeConversion(conversion, target);
                });
        },
        [this](const Result<std::vector<ini::WrittenCatalogue>>& written) {
            if (!written) {
                Q_EMIT failed(written.error());
                return;
            }
            QStringList paths;
            for (const ini::WrittenCatalogue& catalogue : *written)
                paths.append(toQString(catalogue.path));
            Q_EMIT exported(paths);
        });
}

} // namespace opwright::model

#include "moc_ini_document.cpp"

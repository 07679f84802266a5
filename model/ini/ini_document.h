#pragma once

#include "ini/analysis.h"
#include "ini/assistance.h"
#include "ini/conversion.h"
#include "model/common/job.h"
#include "model/documents/text_document.h"

namespace opwright::model {

/// An ini file open for editing, and its analysis, which follows the text in the background.
class IniDocument : public QObject
{
    Q_OBJECT

public:
    IniDocument(Document text, Activity& activity, QObject* parent = nullptr);

    TextDocument& text() const { return *m_text; }
    /// Never null. While the user types, it is that of a slightly older text.
    const std::shared_ptr<const ini::Analysis>& analysis() const { return m_analysis; }
    /// False until the first analysis has come.
    bool isAnalysed() const { return m_analysed; }

    /// The dialect that the user picked; without one, the content decides.
    std::optional<ini::Dialect> chosenDialect() const { return m_chosenDialect; }
    void chooseDialect(std::optional<ini::Dialect> dialect);
    /// The one that the text was read in; AICPU where that is unclear.
    ini::Dialect dialect() const;
    void recheck();

    ini::Completions complete(int line, const QString& lineStart) const;
    QString helpAt(std::size_t offset) const;

    bool hasSafeFixes() const;
    /// As one step to undo.
    void applySafeFixes();
    /// Gives the line of its header. Refuses a name that is no operator type, or is taken.
    Result<int> appendOperator(const QString& name);
    /// Whether the text is of a dialect that has a JSON form.
    bool hasJsonForm() const;
    /// Writes the JSON of the text as it is now, and then emits `exported` or `failed`.
    void exportJson(const QString& path, bool mergeCustom);

Q_SIGNALS:
    void analysed();
    void exported(const QStringList& paths);
    void failed(const opwright::Error& error);

private:
    const ini::Vocabulary& vocabulary() const { return m_analysis->config->vocabulary(dialect()); }

    Document m_text;
    std::shared_ptr<const ini::Analysis> m_analysis = std::make_shared<ini::Analysis>();
    bool m_analysed = false;
    std::optional<ini::Dialect> m_chosenDialect;
    Job m_check;
    Job m_fix;
    Job m_export;
};

} // namespace opwright::model

#pragma once

#include "ini/tree_check.h"
#include "model/common/open_files.h"
#include "model/common/workspace.h"
#include "model/ini/ini_document.h"

namespace opwright::model {

/// The state of the Ini page: the files in its tabs, and the project's ini findings. An open file's
/// follow its text, and the others' come from a check of the whole project.
class IniSession : public QObject
{
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { All, Changed };

    explicit IniSession(Workspace& workspace, QObject* parent = nullptr);

    OpenFiles& files() { return m_files; }
    /// Of one of `files()`.
    IniDocument& iniOf(const TextDocument& text) const { return *m_inis.at(&text); }
    /// Of the file in front; null while there is none.
    IniDocument* current() const
    {
        return m_files.current() ? &iniOf(*m_files.current()) : nullptr;
    }
    Result<> open(const QString& path);

    void check(Scope scope);
    /// The operators of the checked files.
    const QList<Symbol>& symbols() const { return m_symbols; }

Q_SIGNALS:
    void failed(const opwright::Error& error);

private:
    void adopt(const Document& text);
    void recheckProject();
    void take(ini::TreeReport report);
    void listProblems();
    /// A file worth showing: one with findings, if there is any.
    QString firstFile() const;

    Workspace& m_workspace;
    OpenFiles m_files;
    std::map<const TextDocument*, std::unique_ptr<IniDocument>> m_inis;
    Scope m_scope = Scope::All;
    Diagnostics m_checked;
    QList<Symbol> m_symbols;
    /// The next check's counts go to the status bar.
    bool m_tells = false;
    /// No file was opened since the project was.
    bool m_wantsFile = false;
    Job m_job;
};

} // namespace opwright::model

#pragma once

#include "model/stub/kernel_file.h"
#include "model/stub/kernel_table.h"
#include "model/stub/stub_form.h"

namespace opwright::model {

/// The state of the Stub page: the project's kernels, the one that is open, and its stub. It lists
/// their warnings in Problems.
class StubSession : public QObject
{
    Q_OBJECT

public:
    explicit StubSession(Workspace& workspace, QObject* parent = nullptr);

    KernelTable& table() { return m_table; }
    KernelFile& kernel() { return m_kernel; }
    const KernelFile& kernel() const { return m_kernel; }
    StubForm& form() { return m_form; }
    QList<Symbol> symbols() const { return m_table.symbols(); }

    /// A kernel's source or object.
    void open(const Location& location);
    /// Opens a kernel without asking for its source to be brought up.
    void preview(const QString& path);
    /// Brings up the line of a piece of evidence.
    void showEvidence(const channel::Evidence& fact);
    /// Opens the kernel that has the finding, and shows its place.
    void reveal(const Diagnostic& diagnostic);

Q_SIGNALS:
    /// The user asked to see a kernel's source.
    void placeWanted();

private:
    void enterProject();
    void openKernel(const Location& location, const QString& include = {});
    void openFirstKernel();
    void noteChange(const QString& path);
    void listProblems();

    Workspace& m_workspace;
    KernelTable m_table;
    KernelFile m_kernel;
    StubForm m_form;
    /// The open kernel was edited since the survey.
    bool m_tableIsBehind = false;
};

} // namespace opwright::model

#pragma once

#include "model/stub/kernel_file.h"
#include "model/stub/kernel_table.h"
#include "model/stub/stub_form.h"

namespace opwright::model {

/// The state of the Stub page: the project's kernels, the one that is open, and its stub.
class StubSession : public QObject
{
    Q_OBJECT

public:
    explicit StubSession(Workspace& workspace, QObject* parent = nullptr);

    KernelTable& table() { return m_table; }
    KernelFile& kernel() { return m_kernel; }
    StubForm& form() { return m_form; }
    QList<Symbol> symbols() const { return m_table.symbols(); }

    /// A kernel's source or object, or a folder of them.
    void open(const Location& location);
    /// Opens a kernel without asking for its source to be brought up.
    void preview(const QString& path);
    /// Brings up the line of a piece of evidence.
    void showEvidence(const channel::Evidence& fact);
    /// Opens the kernel that has the problem, and shows its place.
    void reveal(const Diagnostic& diagnostic);

Q_SIGNALS:
    void folderOpened();
    /// The user asked to see a kernel's source.
    void placeWanted();

private:
    void surveyProject();
    void openFirstKernel();

    Workspace& m_workspace;
    KernelTable m_table;
    KernelFile m_kernel;
    StubForm m_form;
    /// No kernel was opened since the folder was.
    bool m_wantsKernel = false;
};

} // namespace opwright::model

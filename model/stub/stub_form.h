#pragma once

#include "model/common/job.h"
#include "stub/generator.h"
#include "stub/kernel_entry.h"

namespace opwright::model {

/// What the user asks of a stub, what is wrong with that, and the stub that follows from it.
class StubForm : public QObject
{
    Q_OBJECT

public:
    explicit StubForm(Activity& activity, QObject* parent = nullptr);

    const stub::StubRequest& request() const { return m_request; }
    void setRequest(stub::StubRequest request);
    /// Takes the name and the argument count from an entry function.
    void fillFrom(const stub::KernelEntry& entry);
    /// Takes a name and a number of arguments that are no kernel's.
    void forgetEntry();
    /// Null where the field is in order.
    const stub::FieldProblem* problemOf(stub::Field field) const;

    /// Absent while a field is refused.
    const std::optional<stub::Stub>& stub() const { return m_stub; }
    QString suggestedFileName() const;

    /// Counted from 0; -1 for none.
    int pickedBlock() const { return m_pickedBlock; }
    void pickBlock(int block);
    /// Null if no block is picked, or the stub has no such block.
    const stub::StubBlock* picked() const;

Q_SIGNALS:
    void requestChanged();
    void stubChanged();
    void pickedBlockChanged();

private:
    void fill(const std::string& name, std::int64_t arguments);

    stub::StubRequest m_request;
    std::vector<stub::FieldProblem> m_problems;
    std::optional<stub::Stub> m_stub;
    int m_pickedBlock = -1;
    Job m_job;
};

} // namespace opwright::model

#include "model/stub/stub_form.h"

#include "model/common/strings.h"

#include <algorithm>

namespace opwright::model {

StubForm::StubForm(Activity& activity, QObject* parent)
    : QObject(parent)
    , m_job(activity, tr("Writing the stub"))
{
    forgetEntry();
}

void StubForm::forgetEntry()
{
    fill("my_kernel", 3);
}

void StubForm::setRequest(stub::StubRequest request)
{
    if (request == m_request)
        return;
    m_request = std::move(request);
    m_problems = stub::checkRequest(m_request);
    Q_EMIT requestChanged();
    m_job.start([request = m_request](const Progress&) { return stub::generateStub(request); },
                [this](Result<stub::Stub> stub) {
                    m_stub = stub ? std::optional(std::move(*stub)) : std::nullopt;
                    Q_EMIT stubChanged();
                });
}

void StubForm::fillFrom(const stub::KernelEntry& entry)
{
    fill(entry.name, static_cast<std::int64_t>(entry.stubArguments()));
}

void StubForm::fill(const std::string& name, std::int64_t arguments)
{
    stub::StubRequest request = m_request;
    request.name = name;
    request.arguments = arguments;
    setRequest(std::move(request));
}

const stub::FieldProblem* StubForm::problemOf(stub::Field field) const
{
    const auto problem = std::ranges::find(m_problems, field, &stub::FieldProblem::field);
    return problem != m_problems.end() ? &*problem : nullptr;
}

QString StubForm::suggestedFileName() const
{
    return toQString(m_request.name + "_entry.cce");
}

void StubForm::pickBlock(int block)
{
    if (std::exchange(m_pickedBlock, block) != block)
        Q_EMIT pickedBlockChanged();
}

const stub::StubBlock* StubForm::picked() const
{
    if (!m_stub || m_pickedBlock < 0 || m_pickedBlock >= std::ssize(m_stub->blocks))
        return nullptr;
    return &m_stub->blocks[static_cast<std::size_t>(m_pickedBlock)];
}

} // namespace opwright::model

#include "moc_stub_form.cpp"

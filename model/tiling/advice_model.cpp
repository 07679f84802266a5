#include "model/tiling/advice_model.h"

namespace opwright::model {

AdviceModel::AdviceModel(const Explorer& explorer, Activity& activity, QObject* parent)
    : QObject(parent)
    , m_explorer(explorer)
    , m_job(activity, tr("Simulating"))
{
    connect(&explorer, &Explorer::functionChanged, this, &AdviceModel::refresh);
    connect(&explorer, &Explorer::planChanged, this, &AdviceModel::refresh);
    connect(&m_job, &Job::cancelled, this, [this] {
        m_verification = inputError(Message::tr("the simulation was cancelled"));
        Q_EMIT verificationChanged();
    });
    refresh();
}

const kernel::Trace* AdviceModel::suggestedTrace() const
{
    return m_suggestion && m_suggestion->plan ? &m_suggestion->trace : nullptr;
}

void AdviceModel::setVerifying(bool verifying)
{
    m_verifying = verifying;
    if (!m_verification && !m_job.isBusy())
        verify();
}

void AdviceModel::refresh()
{
    m_job.cancel();
    m_verification.reset();
    m_calculation = {};
    m_suggestion.reset();
    const CaseResult& result = m_explorer.result();
    if (const tiling::Adviser* adviser = result.function ? result.function->adviser() : nullptr) {
        m_calculation = adviser->calculation(result.request);
        m_suggestion = adviser->suggestion(result.request);
    }
    verify();
    Q_EMIT changed();
}

void AdviceModel::verify()
{
    if (!m_verifying || !m_suggestion)
        return;
    const CaseResult& result = m_explorer.result();
    m_job.start(
        [function = result.function, request = result.request](const Progress& progress) {
            return function->adviser()->verify(request, progress);
        },
        [this](Result<tiling::Verification> verification) {
            m_verification = std::move(verification);
            Q_EMIT verificationChanged();
        },
        std::chrono::milliseconds(100));
}

} // namespace opwright::model

#include "moc_advice_model.cpp"

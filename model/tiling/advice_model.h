#pragma once

#include "model/tiling/explorer.h"
#include "tiling/adviser.h"

namespace opwright::model {

/// What the function's adviser says of the explorer's case. All is empty without an adviser.
class AdviceModel : public QObject
{
    Q_OBJECT

public:
    AdviceModel(const Explorer& explorer, Activity& activity, QObject* parent = nullptr);

    const Explorer& explorer() const { return m_explorer; }
    bool hasAdviser() const { return m_explorer.function()->adviser() != nullptr; }
    const tiling::Calculation& calculation() const { return m_calculation; }
    const std::optional<tiling::Suggestion>& suggestion() const { return m_suggestion; }
    /// Null where no other plan is better.
    const kernel::Trace* suggestedTrace() const;

    /// Absent until it has run.
    const std::optional<Result<tiling::Verification>>& verification() const
    {
        return m_verification;
    }
    /// Verifying follows the case only while someone looks.
    void setVerifying(bool verifying);

Q_SIGNALS:
    /// After each change of the explorer's plan.
    void changed();
    void verificationChanged();

private:
    void refresh();
    void verify();

    const Explorer& m_explorer;
    tiling::Calculation m_calculation;
    std::optional<tiling::Suggestion> m_suggestion;
    std::optional<Result<tiling::Verification>> m_verification;
    bool m_verifying = false;
    Job m_job;
};

} // namespace opwright::model

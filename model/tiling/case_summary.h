#pragma once

#include "model/tiling/explorer.h"

#include <QCoreApplication>

namespace opwright::model {

/// The explorer's case at a glance: its main numbers and its gravest hazard.
struct CaseSummary
{
    Q_DECLARE_TR_FUNCTIONS(opwright::model::CaseSummary)

public:
    struct Figure
    {
        QString label;
        QString value;
        /// What to hold it against: the pinned case's other value, or the most it can be.
        QString aside;
        /// Of the hazard that says that it is bad.
        std::optional<Severity> severity;
    };

    explicit CaseSummary(const Explorer& explorer);

    /// All of it, a line for each figure.
    QString plainText() const;

    std::vector<Figure> figures;
    QString status;
    /// Absent only where the tiling function and the kernel were both checked, and passed.
    std::optional<Severity> severity;
    /// Says how many hazards there are, if `status` cannot name them all.
    QString hazardCount;
};

/// "Error", "Warning" or "Note", in the user's language.
QString severityWord(Severity severity);

} // namespace opwright::model

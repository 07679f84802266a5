#pragma once

#include "model/operator/operator_model.h"

namespace opwright::model {

/// What the project's `.opwright.json` adds to the build of the open operator. Each change is
/// written at once, and builds the operator again.
class BuildSettings
{
public:
    enum class List : std::uint8_t { Includes, Defines, Libraries };

    BuildSettings(OperatorModel& operators, const Explorer& explorer);

    /// The entries as the file has them, separated by semicolons.
    Result<QString> text(List list) const;
    Result<> setText(List list, const QString& text);
    /// Appends a folder, named relative to the file if it lies below that.
    Result<> addFolder(List list, const QString& folder);
    /// Makes the explorer's case the one that this operator starts from.
    Result<> keepCase();

private:
    OperatorModel& m_operators;
    const Explorer& m_explorer;
};

} // namespace opwright::model

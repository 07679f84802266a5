#include "tiling/cross/csv_columns.h"

#include "core/text.h"

#include <algorithm>

namespace opwright::tiling::cross {
namespace {

std::string plainHeading(std::string_view heading)
{
    std::string plain = lowered(heading);
    std::erase_if(plain, [](char c) { return c == ' ' || c == '_' || c == '-'; });
    return plain;
}

bool isResultOrRemark(const std::string& plain)
{
    const std::string names =
        lowered(resultColumns) + ",id,no,#,index,case,name,note,notes,comment,remark,description";
    return std::ranges::count(split(names, ','), plain) > 0;
}

/// As "coers" is for "cores", or "UB (KB)" for "ub".
bool resemblesColumn(const std::string& plain, std::string_view name)
{
    const std::array<std::string, 1> candidate = {std::string(name)};
    return plain.starts_with(name.substr(0, 4))
        || (name.size() > 3 && closestWord(plain, candidate));
}

Result<> requireSpeltRight(const Columns& columns, Column column)
{
    const std::string_view name = columnNames[static_cast<std::size_t>(column)];
    for (const std::string& heading : columns.unknown) {
        if (resemblesColumn(plainHeading(heading), name))
            return inputError(
                Message::tr("unknown column '{}'; did you mean '{}'?", heading, name));
    }
    if (column <= Column::Dtype)
        return inputError(Message::tr(
            "the header has no column '{}'; it should read shape,dim,dtype,ub,cores", name));
    return {};
}

} // namespace

std::optional<Column> columnNamed(std::string_view heading)
{
    using enum Column;
    constexpr std::array<std::pair<std::string_view, Column>, 12> spellings = {{
        {"shape", Shape},
        {"dim", Dim},
        {"dtype", Dtype},
        {"datatype", Dtype},
        {"ub", Ub},
        {"ubsize", Ub},
        {"cores", Cores},
        {"core", Cores},
        {"corenum", Cores},
        {"soc", Soc},
        {"socversion", Soc},
        {"chip", Soc},
    }};
    const std::string plain = plainHeading(heading);
    for (const auto& [spelling, column] : spellings) {
        if (plain == spelling)
            return column;
    }
    return std::nullopt;
}

Result<Columns> readColumns(std::span<const std::string_view> headings)
{
    Columns columns{.count = headings.size()};
    for (std::size_t place = 0; place < headings.size(); ++place) {
        if (const std::optional<Column> column = columnNamed(headings[place])) {
            const auto index = static_cast<std::size_t>(*column);
            if (std::exchange(columns.places[index], place))
                return inputError(
                    Message::tr("the header names the column '{}' twice", columnNames[index]));
        } else if (const std::string plain = plainHeading(headings[place]);
                   !plain.empty() && !isResultOrRemark(plain)) {
            columns.unknown.push_back(abridged(headings[place]));
        }
    }
    for (std::size_t index = 0; index < columnNames.size(); ++index) {
        if (columns.places[index])
            continue;
        if (const Result<> right = requireSpeltRight(columns, static_cast<Column>(index)); !right)
            return Failure(right.error());
    }
    return columns;
}

} // namespace opwright::tiling::cross

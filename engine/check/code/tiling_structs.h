#pragma once

#include "check/code/code_base.h"
#include "layout/scan.h"

namespace opwright::check {

/// The layouts of an operator's tiling structs. Get it from `Subject::get`.
class TilingStructs
{
public:
    explicit TilingStructs(Subject& subject);

    /// Those of the layout rules. That a layout is incomplete is only a note here, since a sound
    /// operator has such structs wherever the SDK is absent.
    const Diagnostics& findings() const { return m_scan.diagnostics; }
    /// All but the copies in unit tests.
    const std::vector<layout::StructPtr>& all() const { return m_scan.structs; }
    /// Those that `files` define under `name`.
    std::vector<const layout::Struct*> definedIn(const CodeFiles& files,
                                                 std::string_view name) const;

    /// A struct that the host registers or asks the context for.
    struct Sent : Use
    {
        const layout::Struct* layout = nullptr;
    };

    /// `layout` is null for one that is not the operator's own.
    const std::vector<Sent>& sent() const { return m_sent; }

private:
    layout::Scan m_scan;
    std::vector<Sent> m_sent;
};

tree::Place placeOf(const layout::Struct& target);
tree::Place placeOf(const layout::Field& field);
/// The last name in a type, as `T` in `ns::T`; null for an instance of a template.
const Token* plainTypeName(Tokens type);

} // namespace opwright::check
